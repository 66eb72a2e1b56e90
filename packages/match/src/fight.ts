import {
  type BySide,
  createDice,
  createWorld,
  type Dice,
  hashWorld,
  step,
  TICKS_PER_SECOND,
  type World,
} from '@jev-arena/engine';
import type { OfflineBrain } from '@jev-arena/mind';
import type { Decision, FightResult, Replay, Unlanded } from './replay.ts';
import { Seat } from './seat.ts';
import { type Header, headerOf, type Setup } from './setup.ts';
import { resultOf } from './tally.ts';

/** The scheduler. A tick is `ask` and then `advance`; between them a driver may wait for remote answers. */
export class Fight {
  readonly header: Header;
  readonly world: World;
  readonly red: Seat;
  readonly blue: Seat;
  /** Filled only when recording. */
  readonly decisions: BySide<Decision[]> = { red: [], blue: [] };
  private readonly hashes: string[] = [];
  private readonly dice: Dice;

  constructor(
    setup: Setup,
    private readonly recording: boolean,
  ) {
    const header = (this.header = headerOf(setup));
    const world = (this.world = createWorld(header.rules, header.arena, header.seed));
    this.dice = createDice(header.seed);
    this.red = new Seat(header, world, 'red', setup.red.brain, recording ? this.decisions.red : null);
    this.blue = new Seat(header, world, 'blue', setup.blue.brain, recording ? this.decisions.blue : null);
  }

  ask(): void {
    const { red, blue, world } = this;
    if (world.tick >= red.askAt) red.question(null);
    if (world.tick >= blue.askAt) blue.question(red.observed);
  }

  advance(): void {
    const { red, blue, world } = this;
    if (this.recording && world.tick % TICKS_PER_SECOND === 0) this.hashes.push(hashWorld(world));
    if (red.aids.guard) red.watch();
    if (blue.aids.guard) blue.watch();
    if (world.tick === red.landAt) red.land();
    if (world.tick === blue.landAt) blue.land();
    if (red.override) red.apply(red.override);
    if (blue.override) blue.apply(blue.override);
    step(world, this.dice);
  }

  result(): FightResult {
    return resultOf(this.world, { red: this.red.tally, blue: this.blue.tally });
  }

  replay(unlanded: BySide<Unlanded>): Replay {
    this.red.tally.close(unlanded.red);
    this.blue.tally.close(unlanded.blue);
    return {
      ...this.header,
      decisions: this.decisions,
      unlanded,
      hashes: this.hashes,
      result: this.result(),
    };
  }
}

function run(setup: Setup<OfflineBrain>, recording: boolean): Fight {
  const fight = new Fight(setup, recording);
  while (!fight.world.ending) {
    fight.ask();
    fight.advance();
  }
  return fight;
}

/** Plays a fight between offline brains on a virtual clock, keeping only the result. */
export function playFight(setup: Setup<OfflineBrain>): FightResult {
  return run(setup, false).result();
}

export function recordFight(setup: Setup<OfflineBrain>): Replay {
  const nothing = { inputTokens: 0, nanoUsd: 0 };
  return run(setup, true).replay({ red: nothing, blue: nothing });
}
