import { existsSync } from 'node:fs';
import { type Entrant, playedText } from '@jev-arena/fighter';
import { rivalsOf } from '@jev-arena/insight';
import { UsageError } from '../exit.ts';
import { DEFAULT_FOLDER, loadFighter, loadOpponents } from '../fighters.ts';
import { packagePath } from '../files.ts';
import { plural, tell } from '../terminal.ts';

/** Fewer opponents than this say little about a fighter. */
const FEW = 4;

/** Those named by `--against`, or else the field without any version of the fighters under test. */
export function opponentsOf(
  tested: Entrant[],
  options: { against?: string[]; fighters?: string; quiet?: boolean },
): Entrant[] {
  if (options.against) return chosen(options.against, options.fighters);
  const ids = tested.map(({ id }) => id);
  const rivalsIn = (folder?: string): Entrant[] => rivalsOf(loadOpponents(folder, ids), tested);
  const rivals = rivalsIn(options.fighters);
  if (rivals.length === 0) return rivalsIn(packagePath('fighters'));
  if (rivals.length < FEW && options.fighters === undefined && !options.quiet) {
    const builtIn = rivalsIn(packagePath('fighters'));
    tell(
      `The field is your ${DEFAULT_FOLDER} folder, which has only ${plural(rivals.length, 'opponent')}. ` +
        `To meet the built-in fighters, add: --against ${builtIn.map(({ id }) => id).join()}`,
    );
  }
  return rivals;
}

function chosen(names: string[], folder: string | undefined): Entrant[] {
  const opponents = new Map<string, Entrant>();
  for (const name of names.flatMap((list) => (existsSync(list) ? list : list.split(',')))) {
    if (name.trim() === '') continue;
    const entrant = loadFighter(name.trim(), folder);
    const namesake = opponents.get(entrant.id);
    if (namesake && playedText(namesake.fighter) !== playedText(entrant.fighter))
      throw new UsageError(`--against names two fighters whose id is ${entrant.id}. Rename one file.`);
    opponents.set(entrant.id, entrant);
  }
  if (opponents.size === 0) throw new UsageError("--against names nobody. Give it a fighter's id or file.");
  return [...opponents.values()];
}
