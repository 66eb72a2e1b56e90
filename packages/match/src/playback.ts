import {
  type BySide,
  cloneWorld,
  command,
  createDice,
  createWorld,
  type Dice,
  type Side,
  SIDES,
  step,
  type World,
  type WorldEvent,
} from '@jev-arena/engine';
import type { Decision, Recording } from './replay.ts';

/** Re-simulates a recording, a tick at a time. Its lists of decisions may still be growing. */
export class Playback {
  readonly world: World;
  private readonly dice: Dice;
  private readonly next: BySide<number> = { red: 0, blue: 0 };

  /** `onLand` sees each decision land, and whether its action fizzled. */
  constructor(
    private readonly recording: Recording,
    private readonly onLand?: (decision: Decision, fizzled: boolean) => void,
  ) {
    this.world = createWorld(recording.rules, recording.arena, recording.seed);
    this.dice = createDice(recording.seed);
  }

  advance(): void {
    const { world, next } = this;
    const { red, blue } = this.recording.decisions;
    while (next.red < red.length && red[next.red].tick <= world.tick) this.land(red[next.red++]);
    while (next.blue < blue.length && blue[next.blue].tick <= world.tick) this.land(blue[next.blue++]);
    step(world, this.dice);
  }

  private land(decision: Decision): void {
    const { world } = this;
    const done = command(
      world,
      decision.side === 'red' ? world.red : world.blue,
      decision.move,
      decision.action,
    );
    this.onLand?.(decision, !done);
  }
}

/** Every tick of a fight, kept for seeking and study. */
export class Film {
  /** `frames[t]` is the world that a brain asked at tick t saw. */
  readonly frames: World[];
  /** In order. An event of tick t happened between frames t and t + 1. */
  readonly events: WorldEvent[] = [];
  private readonly playback: Playback;

  /** For a finished replay, pass `result.ticks`. For a live fight, push decisions and call `extendTo`. */
  constructor(
    readonly recording: Recording,
    ticks = 0,
  ) {
    this.playback = new Playback(recording);
    this.playback.world.events = this.events;
    this.frames = [cloneWorld(this.playback.world)];
    this.extendTo(ticks);
  }

  get lastTick(): number {
    return this.frames.length - 1;
  }

  extendTo(tick: number): void {
    const { world } = this.playback;
    while (world.tick < tick && !world.ending) {
      this.playback.advance();
      this.frames.push(cloneWorld(world));
    }
  }

  /** The last decision of `side` to have landed on or before `tick`, the guard's overrides aside. */
  decisionAt(side: Side, tick: number): Decision | undefined {
    return this.recording.decisions[side].findLast((d) => d.tick <= tick && d.moveSource !== 'guard');
  }

  /** Both sides' decisions, in the order in which they landed. */
  decisions(): Decision[] {
    return SIDES.flatMap((side) => this.recording.decisions[side]).sort((a, b) => a.tick - b.tick);
  }
}
