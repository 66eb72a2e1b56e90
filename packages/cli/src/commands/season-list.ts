import { printable } from '@jev-arena/document';
import { labelTerms } from '@jev-arena/ladder';
import { loadSeasons } from '../ladder/seasons.ts';
import { print, printJson, table, tell } from '../terminal.ts';

export function run(options: { ladder: string; json?: boolean }): void {
  const seasons = loadSeasons(options.ladder);
  if (options.json) return seasons.forEach(printJson);
  if (seasons.length === 0)
    return tell(printable(`${options.ladder} has no seasons. Freeze one with: jev-arena season archive ID`));
  const rows = seasons.map(({ id, name, date, podium, terms }) => {
    const champions = podium.filter(({ rank }) => rank === 1).map((each) => `${each.name} by ${each.author}`);
    return [id, name, date, champions.join(', '), labelTerms(terms)].map(printable);
  });
  print(table([['id', 'name', 'archived', 'champion', 'played by'], ...rows], 'l'));
}
