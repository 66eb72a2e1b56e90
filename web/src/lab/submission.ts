import { type Entrant, type Fighter, idFor, nameKey } from '@jev-arena/fighter';

/** GitHub refuses an address much longer than this, and signing in makes it longer. */
const LONGEST_URL = 6000;

export interface Submission {
  /** In the repository. */
  path: string;
  /** The fighter that already has this name or this file. */
  holder?: Entrant;
  /** Null where the site names no repository. */
  url: string | null;
  /** Whether the page at `url` opens with the text in it. */
  filled: boolean;
}

function holderOf(name: string, field: Entrant[]): Entrant | undefined {
  const [key, id] = [nameKey(name), idFor(name)];
  return field.find((entrant) => nameKey(entrant.fighter.name) === key || entrant.id.toLowerCase() === id);
}

export function submissionOf(
  text: string,
  fighter: Fighter,
  field: Entrant[],
  repository: string | null,
): Submission {
  const holder = holderOf(fighter.name, field);
  const path = `fighters/${holder?.id ?? idFor(fighter.name)}.yaml`;
  if (!repository) return { path, holder, url: null, filled: false };
  const home = `https://github.com/${repository}`;
  if (holder)
    return {
      path,
      holder,
      url: `${home}/edit/main/fighters/${encodeURIComponent(holder.id)}.yaml`,
      filled: false,
    };
  const blank = `${home}/new/main?${new URLSearchParams({ filename: path }).toString()}`;
  const full = `${blank}&${new URLSearchParams({ value: text }).toString()}`;
  const filled = full.length <= LONGEST_URL;
  return { path, url: filled ? full : blank, filled };
}
