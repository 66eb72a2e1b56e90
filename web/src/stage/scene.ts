import { type BySide, clamp, type Point, type Side, type World, type WorldEvent } from '@jev-arena/engine';
import { METRE, TILT } from '../art/art.ts';
import type { Dressed, Look } from '../art/look.ts';

/** What the stage draws. In a live fight the lists grow. */
export interface Scene {
  /** The world at each tick, from 0. */
  frames: readonly World[];
  /** In order of tick. */
  events: readonly WorldEvent[];
  fighters: BySide<Dressed>;
  /** Who pilots each, as it is to be shown. */
  pilots: BySide<string>;
}

/** The ticks that the stage plays on for after a fight's last: the fall and the verdict. */
export const OUTRO = 60;

/** One instant of a scene. All that is drawn is a function of this, so any instant can be drawn at any time. */
export interface Moment {
  scene: Scene;
  looks: BySide<Look>;
  /** In ticks, with a fraction. It runs on through the outro. */
  time: number;
  world: World;
  next: World;
  /** How far it is from `world` to `next`. */
  blend: number;
  /** The events that may still be showing, oldest first, each with its age in ticks. */
  recent: { event: WorldEvent; age: number }[];
  /** Ticks since the fight ended; negative until then. */
  over: number;
  /** No shaking, flashing or moving camera. */
  calm: boolean;
  /** The stage is shown small, so it has fewer and larger words. */
  small: boolean;
}

/** These start as their tick does. The rest are the tick's results, and show at its end. */
const DEEDS = new Set<WorldEvent['type']>(['bolt', 'heavy', 'charge', 'shield', 'dash', 'melee']);
const MEMORY = 30;

export function shownAt(event: WorldEvent): number {
  return event.tick + (DEEDS.has(event.type) ? 0 : 1);
}

export function momentOf(
  scene: Scene,
  tick: number,
  manner: Pick<Moment, 'looks' | 'calm' | 'small'>,
): Moment {
  const { frames, events } = scene;
  const last = frames.length - 1;
  const ended = frames[last].ending !== null;
  const time = clamp(tick, 0, ended ? last + OUTRO : last);
  const index = Math.min(last, Math.floor(time));
  const recent: Moment['recent'] = [];
  for (let i = events.findLastIndex((event) => event.tick <= time); i >= 0; i--) {
    const event = events[i];
    if (event.tick < time - MEMORY) break;
    const age = time - shownAt(event);
    if (age >= 0) recent.unshift({ event, age });
  }
  const [world, next] = [frames[index], frames[Math.min(last, index + 1)]];
  return {
    ...manner,
    scene,
    time,
    world,
    next,
    blend: time - index,
    recent,
    over: ended ? time - last : -1,
  };
}

/** Ticks since a side's latest event of one of these types, or Infinity. The zone's steady harm is no event here. */
export function since(moment: Moment, side: Side, ...types: WorldEvent['type'][]): number {
  const found = moment.recent.findLast(
    ({ event }) => types.includes(event.type) && 'side' in event && event.side === side && !isBurn(event),
  );
  return found?.age ?? Infinity;
}

export function isBurn(event: WorldEvent): boolean {
  return event.type === 'hit' && event.source === 'zone';
}

/** From metres, y up, to the floor as drawn. */
export function onFloor({ x, y }: Point): Point {
  return { x: x * METRE, y: -y * METRE * TILT };
}

export function placeAt({ frames }: Scene, side: Side, time: number): Point {
  const at = clamp(time, 0, frames.length - 1);
  const [from, to] = [frames[Math.floor(at)][side], frames[Math.ceil(at)][side]];
  return onFloor({ x: lerp(from.x, to.x, at % 1), y: lerp(from.y, to.y, at % 1) });
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Falls from 1 to 0 over `span`. */
export function waning(age: number, span: number): number {
  return clamp(1 - age / span, 0, 1);
}

/** Rises from 0 to 1 over `span`, fast at first. */
export function easing(age: number, span: number): number {
  return 1 - waning(age, span) ** 3;
}
