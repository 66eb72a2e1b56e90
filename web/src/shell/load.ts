import { useEffect, useState } from 'preact/hooks';
import { words } from './words.ts';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Fetches one of the site's files by relative URL. A failure's message is fit to show. */
export async function fetchFile(url: string): Promise<Response> {
  try {
    const response = await fetch(url, { cache: 'no-cache' });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response;
  } catch (error) {
    throw new Error(words().unreachable(url, messageOf(error)), { cause: error });
  }
}

export async function fetchJson<T>(url: string): Promise<T> {
  return (await fetchFile(url)).json() as Promise<T>;
}

/** Neither is set while it loads. */
export interface Loaded<T> {
  value?: T;
  error?: string;
}

/** Runs `load` whenever `key` changes, and never gives the result of an earlier key. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown = null): Loaded<T> {
  const [state, setState] = useState<Loaded<T> & { key?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ key, value }),
      (error: unknown) => wanted && setState({ key, error: messageOf(error) }),
    );
    return () => void (wanted = false);
  }, [key]);
  return state.key === key ? state : {};
}
