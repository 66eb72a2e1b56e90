import { compare, COMPARE_GAMES } from '@jev-arena/insight';
import { loadCommitted } from '../author/committed.ts';
import { opponentsOf } from '../author/opponents.ts';
import { type AuthorOptions, measure } from '../author/session.ts';
import type { ExitStatus } from '../exit.ts';
import { findFighter, loadFighter } from '../fighters.ts';
import { print, printJson } from '../terminal.ts';
import { describeComparison } from '../views/comparison.ts';

export function run(first: string, second: string | undefined, options: AuthorOptions): Promise<ExitStatus> {
  const after = loadFighter(second ?? first, options.fighters);
  const before =
    second === undefined
      ? loadCommitted(findFighter(first, options.fighters))
      : loadFighter(first, options.fighters);
  const field = opponentsOf([before, after], options);
  const labels =
    second === undefined ? { before: "git's HEAD", after: first } : { before: first, after: second };
  return measure(
    options,
    COMPARE_GAMES,
    (ground) => compare(ground, before, after, field, options),
    (found) => {
      if (options.json) printJson(found);
      else if (found.games > 0 || found.same) print(describeComparison(found, labels));
    },
  );
}
