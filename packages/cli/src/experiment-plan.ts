import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Entrant } from '@jev-arena/fighter';
import { type Experiment, MOST_CELLS, MOST_FIGHTS, Plan, type Variant, variantsOf } from '@jev-arena/insight';
import type { Brain } from '@jev-arena/mind';
import { UsageError } from './exit.ts';
import { isPathLike, loadFighter } from './fighters.ts';
import { loadArena } from './play/arenas.ts';
import type { BrainPool } from './play/brain-pool.ts';
import type { PlayOptions } from './program/options.ts';

/** A flag takes the place of the file's list. */
function withFlags(experiment: Experiment, options: PlayOptions): Experiment {
  if (options.red ?? options.blue ?? options.redAids ?? options.blueAids) {
    throw new UsageError(
      'An experiment plays both sides, so --red, --blue and their aids have no meaning. Use --brain, or "opponent" in the file.',
    );
  }
  const { brain, mode, latency, seed, assist = false, guard = false, danger = false } = options;
  const aids = assist || guard ? [{ assist, guard, danger }] : experiment.aids;
  const modes = mode ? [mode] : experiment.modes;
  if (!modes.includes('realtime') && latency !== undefined)
    throw new UsageError(
      '--latency has no effect in lockstep, where the world waits. Leave it out, or add --mode realtime.',
    );
  return {
    ...experiment,
    brains: brain === undefined ? experiment.brains : [brain],
    modes,
    latencies: latency === undefined ? experiment.latencies : [latency],
    aids: aids.map((given) => ({ ...given, danger: given.danger || danger })),
    seed: seed ?? experiment.seed,
  };
}

/** Looks up all that the experiment in `file` names. Its paths start from its own folder. */
export async function planExperiment(
  file: string,
  written: Experiment,
  options: PlayOptions & { dryRun?: boolean },
  pool: BrainPool,
): Promise<Plan> {
  const experiment = withFlags(written, options);
  const { opponent, seed, seeds } = experiment;
  const beside = (name: string): string => {
    const path = isAbsolute(name) ? name : join(dirname(file), name);
    return isPathLike(name) || (name.includes('.') && existsSync(path)) ? path : name;
  };
  const load = (names: string[]): Entrant[] =>
    names.map((name) => loadFighter(beside(name), options.fighters));
  const brainOf = (id: string): Promise<Brain> =>
    pool.get(id, { fromFile: id === options.brain ? undefined : file, dryRun: options.dryRun });

  const named = variantsOf(experiment);
  if (!named)
    throw new UsageError(
      `${file} makes more than ${MOST_CELLS} cells. Vary fewer things, or split it in two.`,
    );
  const variants: Variant<Brain>[] = [];
  for (const variant of named) variants.push({ ...variant, brain: await brainOf(variant.brain) });
  const fighters = load(experiment.fighters);
  const plan = new Plan({
    variants,
    opponent: {
      brain: await brainOf(opponent.brain),
      latency: opponent.latency,
      aids: { ...opponent.aids, hide: [] },
    },
    fighters,
    opponents: opponent.fighters ? load(opponent.fighters) : fighters,
    arena: loadArena(options.arena ?? (experiment.arena && beside(experiment.arena))),
    seed,
    seeds,
  });
  const fights = plan.cells.length * plan.fightsInCell;
  if (fights > MOST_FIGHTS)
    throw new UsageError(
      `${file} makes ${fights} fights, over the limit of ${MOST_FIGHTS}. Give it fewer seeds, fighters or cells.`,
    );
  return plan;
}
