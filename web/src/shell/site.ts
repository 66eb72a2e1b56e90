import type { Site } from '@jev-arena/match';
import { fetchFile } from './load.ts';

let site: Promise<Site> | undefined;

/** Fetched once for each visit, and again after a failure. */
export function loadSite(): Promise<Site> {
  site ??= fetchFile('site.json').then((response) => response.json() as Promise<Site>);
  site.catch(() => (site = undefined));
  return site;
}
