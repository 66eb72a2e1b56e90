import type { Entrant } from '@jev-arena/fighter';
import type { SiteIndex } from '@jev-arena/match';
import { fetchJson } from './load.ts';

const fetched = new Map<string, Promise<unknown>>();

/** Fetched once for each visit, and again after a failure. */
function loadOnce<T>(file: string): Promise<T> {
  if (!fetched.has(file)) {
    const content = fetchJson(file);
    fetched.set(file, content);
    content.catch(() => fetched.delete(file));
  }
  return fetched.get(file) as Promise<T>;
}

export function loadSite(): Promise<SiteIndex> {
  return loadOnce('site.json');
}

/** The whole field or, given some ids, a part of it that has them. */
export async function loadFighters(wanted?: (string | null)[]): Promise<Entrant[]> {
  const { fighters, batches } = await loadSite();
  const needed = batches.filter(({ ids }) => !wanted || ids.some((id) => wanted.includes(id)));
  return fighters.concat(...(await Promise.all(needed.map(({ file }) => loadOnce<Entrant[]>(file)))));
}
