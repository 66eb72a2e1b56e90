import { signal } from '@preact/signals';

/** `#/replays/a/b?t=3` is the view `replays`, the path `['a', 'b']` and the parameter `t`. */
export interface Route {
  view: string;
  path: string[];
  params: URLSearchParams;
}

/** Those that are undefined or empty are left out. */
export type Params = Record<string, string | number | undefined>;

function readRoute(): Route {
  const [, where, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash)!;
  // Unlike decodeURIComponent, this survives a link that was cut in the middle of an escape.
  const decode = (part: string): string => new URLSearchParams(`part=${part}`).get('part')!;
  const [view = '', ...path] = where.split('/').filter(Boolean).map(decode);
  return { view, path, params: new URLSearchParams(query) };
}

/** Changes when the user follows a link or goes back, and not on `amendLink`. */
export const route = signal<Route>(readRoute());

addEventListener('hashchange', () => (route.value = readRoute()));

/** `link(['ladder', id], { season })`, for an `href` or for `location.hash`. */
export function link(path: readonly string[], params: Params = {}): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== '');
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return `#/${path.map(encodeURIComponent).join('/')}${query && `?${query}`}`;
}

/** Keeps the address true to what is on screen, without a new step in the history. */
export function amendLink(hash: string): void {
  history.replaceState(null, '', hash);
}
