import { type ArenaPlan, randomStream, RULES, type Side, SIDES } from '@jev-arena/engine';
import { type Entrant, playedText } from '@jev-arena/fighter';
import { shortDigest } from '@jev-arena/ladder';
import { type Corner, type Mode, type Setup } from '@jev-arena/match';
import { type Aids, type Brain, isRemote, LOOK_AHEAD, temperatureOf, WORDING } from '@jev-arena/mind';
import type { Experiment, Latency } from './file.ts';

export const MOST_CELLS = 200;
export const MOST_FIGHTS = 200_000;

/** How one side is piloted. */
export interface Pilotage<B> {
  brain: B;
  latency: Latency;
  aids: Aids;
}

/** One combination of what an experiment varies. */
export interface Variant<B = string> extends Pilotage<B> {
  mode: Mode;
}

export interface Cell extends Variant<Brain> {
  /** A digest of all but the fighters and the seed, so results are reused only where nothing else has changed. */
  key: string;
  /** Whether either side has a remote brain. */
  paid: boolean;
}

export interface Pairing {
  fighter: Entrant;
  opponent: Entrant;
  /** A digest of the words that both play by. */
  key: string;
}

export interface Bout {
  cell: Cell;
  pairing: Pairing;
  seed: number;
  /** The side under test. */
  side: Side;
}

/** An experiment with its files and brains looked up. */
export interface Ingredients {
  variants: Variant<Brain>[];
  opponent: Pilotage<Brain>;
  fighters: Entrant[];
  opponents: Entrant[];
  arena: ArenaPlan;
  seed: number;
  seeds: number;
}

function distinct<T>(items: readonly T[], keyOf: (item: T) => string = (item) => JSON.stringify(item)): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** Every combination, or null if there are too many. Latency has no effect in lockstep, so it makes no cells there. */
export function variantsOf(experiment: Experiment): Variant[] | null {
  const brains = distinct(experiment.brains);
  const timings = distinct(
    experiment.modes.flatMap((mode) =>
      experiment.latencies.map((latency) => ({
        mode,
        latency: mode === 'lockstep' ? ('own' as const) : latency,
      })),
    ),
  );
  const aids = distinct(
    experiment.aids.flatMap((given) => experiment.hide.map((hide) => ({ ...given, hide }))),
  );
  if (brains.length * timings.length * aids.length > MOST_CELLS) return null;
  return brains.flatMap((brain) =>
    timings.flatMap((timing) => aids.map((given) => ({ brain, ...timing, aids: given }))),
  );
}

function identity({ brain, latency, aids }: Pilotage<Brain>): unknown {
  return [brain.id, brain.kind, brain.model, temperatureOf(brain), latency, aids];
}

export class Plan {
  readonly cells: Cell[];
  readonly pairings: Pairing[];

  constructor(readonly ingredients: Ingredients) {
    const { variants, opponent, fighters, opponents, arena } = ingredients;
    const shared = [RULES, WORDING, arena, identity(opponent)];
    const cells = variants.map((variant) => {
      const looksAhead = [variant, opponent].some(({ aids }) => aids.assist || aids.guard);
      return {
        ...variant,
        paid: isRemote(variant.brain) || isRemote(opponent.brain),
        key: shortDigest([shared, looksAhead && LOOK_AHEAD, variant.mode, identity(variant)]),
      };
    });
    const texts = (entrants: Entrant[]): [Entrant, string][] =>
      entrants.map((entrant) => [entrant, shortDigest(playedText(entrant.fighter))]);
    const theirs = texts(opponents);
    const pairings = texts(fighters).flatMap(([fighter, mine]) =>
      theirs.map(([other, text]) => ({ fighter, opponent: other, key: `${mine}-${text}` })),
    );
    this.cells = distinct(cells, ({ key }) => key);
    this.pairings = distinct(pairings, ({ key }) => key);
  }

  get fightsInCell(): number {
    return this.pairings.length * this.ingredients.seeds * SIDES.length;
  }

  /** The cells take turns, so that a run cut short has played about the same fights in each. */
  *bouts(): Generator<Bout> {
    const { seed: first, seeds } = this.ingredients;
    for (let n = 0; n < seeds; n++) {
      for (const pairing of this.pairings) {
        // A seed shared by all pairings would give them all one start, and the intervals would be too narrow.
        const seed = Math.floor(
          randomStream(first + n, `${pairing.fighter.id}/${pairing.opponent.id}`)() * 2 ** 32,
        );
        for (const cell of this.cells) for (const side of SIDES) yield { cell, pairing, seed, side };
      }
    }
  }

  setupOf({ cell, pairing, seed, side }: Bout): Setup {
    const corner = (entrant: Entrant, { brain, latency, aids }: Pilotage<Brain>): Corner => ({
      ...entrant,
      brain,
      aids,
      latencyMs: latency === 'own' ? undefined : latency,
    });
    const own = corner(pairing.fighter, cell);
    const other = corner(pairing.opponent, this.ingredients.opponent);
    const [red, blue] = side === 'red' ? [own, other] : [other, own];
    return { rules: RULES, arena: this.ingredients.arena, seed, mode: cell.mode, latencyMs: null, red, blue };
  }
}
