import { type BySide, bySide, clamp, type Side, TICK_MS, type WorldEvent } from '@jev-arena/engine';
import { type TurningPoint, turningPoints } from '@jev-arena/insight';
import { Film, type Header, type Recording, type Replay } from '@jev-arena/match';
import { batch, computed, signal } from '@preact/signals';
import type { Progress } from '../play/messages.ts';
import { OUTRO, shownAt } from '../stage/scene.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 20] as const;

export interface PlayerOptions {
  /** Opens paused at this tick, instead of playing from the start. */
  at?: number;
  /** Keeps what has not been watched yet off the timeline. */
  suspense?: boolean;
}

/** A live picture runs this many ticks behind the fight, so that it always has two frames to blend. */
const LIVE_LAG = 1.2;
/** Dragging the slider is a run of seeks with a little play between them, none of which is to be heard. */
const HUSH_MS = 200;
const FASTEST_HEARD = 2;

/** A place in a fight and the way it moves. It draws nothing, and time passes only through `advance`. */
export class Player {
  readonly film: Film;
  /** In ticks, with a fraction. */
  readonly time = signal(0);
  readonly tick = computed(() => Math.min(Math.floor(this.time.value), this.lastTick.value));
  readonly playing = signal(true);
  readonly speed = signal<number>(1);
  readonly lastTick = signal(0);
  /** Null while the fight is still being played. */
  readonly replay = signal<Replay | null>(null);
  /** The furthest time that the timeline may give away. */
  readonly revealed = signal(Infinity);
  private readonly waiting = signal<BySide<boolean>>(bySide(() => false));
  /** Whether it keeps up with a live fight, as it does until the user takes it elsewhere. */
  private following = false;
  private sinceSeekMs = Infinity;
  /** Told of each event as it comes into view, but not while seeking or playing fast. */
  onEvent: ((event: WorldEvent) => void) | null = null;

  private constructor(recording: Recording, ticks: number) {
    this.film = new Film(recording, ticks);
    this.lastTick.value = this.film.lastTick;
  }

  static of(replay: Replay, { at, suspense }: PlayerOptions = {}): Player {
    const player = new Player(replay, replay.result.ticks);
    player.replay.value = replay;
    if (suspense) player.revealed.value = 0;
    if (at !== undefined) player.pauseAt(at);
    return player;
  }

  static live(header: Header): Player {
    const player = new Player({ ...header, decisions: bySide(() => []) }, 0);
    player.revealed.value = 0;
    player.following = true;
    return player;
  }

  extend({ tick, landed, thinking }: Progress): void {
    for (const decision of landed) this.film.recording.decisions[decision.side].push(decision);
    this.film.extendTo(tick);
    batch(() => {
      this.lastTick.value = this.film.lastTick;
      this.waiting.value = thinking;
    });
  }

  finish(replay: Replay): void {
    // Only now is it known which version of a model answered, and the inspector reads that from the film.
    Object.assign(
      this.film.recording,
      bySide((side) => replay[side]),
    );
    this.following = false;
    this.replay.value = replay;
  }

  /** The last time that there is a picture of. */
  get end(): number {
    const last = this.lastTick.value;
    return this.film.frames[last].ending ? last + OUTRO : last;
  }

  get atEnd(): boolean {
    return this.replay.value !== null && this.time.value >= this.end;
  }

  get turningPoint(): TurningPoint | undefined {
    return turningPoints(this.film).find(({ decisive }) => decisive);
  }

  isThinking(side: Side): boolean {
    const tick = this.tick.value;
    const next = this.film.recording.decisions[side].find((d) => d.tick > tick && d.offered !== 0);
    return next ? next.askedTick <= tick : this.replay.value === null && this.waiting.value[side];
  }

  advance(ms: number): void {
    if (!this.playing.value) return;
    const from = this.time.value;
    let time = from + (ms / TICK_MS) * this.speed.value;
    if (this.following) time += (Math.max(0, this.lastTick.value - LIVE_LAG) - time) * Math.min(1, ms / 200);
    this.moveTo(Math.max(time, from));
    this.sinceSeekMs += ms;
    this.announce(from, this.time.value);
    if (this.atEnd) {
      this.playing.value = false;
      this.revealed.value = Infinity;
    }
    if (this.replay.value === null && time >= this.end) this.following = true;
  }

  seek(time: number): void {
    if (time !== this.time.value) this.sinceSeekMs = 0;
    this.following = false;
    this.moveTo(time);
  }

  pauseAt(time: number): void {
    this.playing.value = false;
    this.seek(time);
  }

  toggle(): void {
    this.seek(this.atEnd ? 0 : this.time.value);
    this.playing.value = !this.playing.value;
  }

  stepTick(direction: 1 | -1): void {
    const time = this.time.value;
    this.pauseAt(direction > 0 ? Math.floor(time) + 1 : Math.ceil(time) - 1);
  }

  stepDecision(direction: 1 | -1): void {
    const time = this.time.value;
    const ticks = this.film.decisions().map(({ tick }) => tick);
    this.pauseAt(
      direction > 0
        ? (ticks.find((tick) => tick > time) ?? this.end)
        : (ticks.findLast((tick) => tick < time) ?? 0),
    );
  }

  stepSpeed(direction: 1 | -1): void {
    const index = SPEEDS.findIndex((speed) => speed === this.speed.value);
    this.speed.value = SPEEDS[clamp(index + direction, 0, SPEEDS.length - 1)];
  }

  private announce(from: number, to: number): void {
    if (!this.onEvent || this.sinceSeekMs < HUSH_MS || this.speed.value > FASTEST_HEARD) return;
    for (const event of this.film.events)
      if (from <= shownAt(event) && shownAt(event) < to) this.onEvent(event);
  }

  private moveTo(time: number): void {
    batch(() => {
      this.time.value = clamp(time, 0, this.end);
      this.revealed.value = Math.max(this.revealed.value, this.time.value);
    });
  }
}
