import { type ArenaPlan, layOut } from './arena-plan.ts';
import { MOST_PILLARS, type Pillar, type Point } from './arena.ts';
import { gapToPoint, gapToStart, twinOf } from './clearance.ts';
import { length } from './geometry.ts';
import { canWalk } from './reach.ts';
import { RULES } from './rules.ts';

/** Something that makes an arena unfair or unplayable, and the part of its file that is to blame. */
export interface Flaw {
  path: (string | number)[];
  code: string;
  message: string;
}

const RADIUS = RULES.body.radius;
/** The narrowest gap that a fighter steers through. */
export const PASSAGE = 2 * RADIUS + 0.1;
/** Lets a figure that is exactly on a limit pass, however it rounds. */
const SLACK = 1e-9;
const LEAST_START_DISTANCE = 4;
const TRIAL_SEEDS = [0, 1, 2, 3, 4, 5, 6, 7];
const CENTRE: Point = { x: 0, y: 0 };

export function flawsOf(plan: ArenaPlan): Flaw[] {
  const flaws = [...unpaired(plan, 'pillars'), ...unpaired(plan, 'pads'), ...misplaced(plan)];
  // Walking and scattering mean little until everything stands on open ground.
  return flaws.length > 0 ? flaws : [...cutOff(plan), ...crowded(plan)];
}

function show(thing: Point | Pillar): string {
  return `{x: ${thing.x}, y: ${thing.y}${'r' in thing ? `, r: ${thing.r}` : ''}}`;
}

function* unpaired(plan: ArenaPlan, list: 'pillars' | 'pads'): Generator<Flaw> {
  const shown = plan[list].map(show);
  for (const [i, thing] of plan[list].entries()) {
    const twin = show(twinOf(thing));
    if (shown.indexOf(shown[i]) < i) {
      yield { path: [list, i], code: 'duplicate', message: `${shown[i]} is listed twice. Remove one.` };
    } else if (!shown.includes(twin)) {
      const message = `${shown[i]} has no twin across the centre, which would favour one side. Add ${twin}.`;
      yield { path: [list, i], code: 'not-symmetric', message };
    }
  }
}

function* misplaced({ width, height, start, pillars, pads }: ArenaPlan): Generator<Flaw> {
  const fits = (x: number, y: number, margin: number): boolean =>
    Math.abs(x) + margin <= width / 2 + SLACK && Math.abs(y) + margin <= height / 2 + SLACK;
  const within = (margin: number): string =>
    `Keep x within ±${width / 2 - margin} and y within ±${height / 2 - margin}`;
  const blocks = (gap: number): boolean => gap < RADIUS - SLACK;

  if (!fits(Math.abs(start.x) + start.dx, Math.abs(start.y) + start.dy, RADIUS)) {
    yield {
      path: ['start'],
      code: 'outside',
      message: `A fighter could start in a wall. ${within(RADIUS)}, counting dx and dy.`,
    };
  }
  if (2 * gapToStart({ ...CENTRE, r: 0 }, start) < LEAST_START_DISTANCE) {
    const message = `The fighters could start under ${LEAST_START_DISTANCE} m apart. Move it away from the centre, or lessen dx and dy.`;
    yield { path: ['start'], code: 'starts-too-close', message };
  }
  for (const [i, pillar] of pillars.entries()) {
    const flaw = (code: string, words: string): Flaw => ({
      path: ['pillars', i],
      code,
      message: `${show(pillar)} ${words}`,
    });
    if (!fits(pillar.x, pillar.y, 0)) yield flaw('outside', `is outside the walls. ${within(0)}.`);
    if (blocks(gapToStart(pillar, start)))
      yield flaw('blocked', `is where a fighter could start. Keep its edge ${RADIUS} m from the start area.`);
    if (blocks(length(pillar.x, pillar.y) - pillar.r)) {
      yield flaw(
        'blocked',
        `blocks the centre, where the zone drives both fighters. Keep its edge ${RADIUS} m from (0, 0).`,
      );
    }
  }
  for (const [i, pad] of pads.entries()) {
    const flaw = (code: string, words: string): Flaw => ({
      path: ['pads', i],
      code,
      message: `${show(pad)} ${words}`,
    });
    const pillar = pillars.find((each) => blocks(gapToPoint(each, pad)));
    if (!fits(pad.x, pad.y, RADIUS)) yield flaw('outside', `is in or beyond a wall. ${within(RADIUS)}.`);
    if (pillar)
      yield flaw(
        'blocked',
        `is blocked by the pillar ${show(pillar)}. Keep it ${RADIUS} m from the pillar's edge.`,
      );
  }
}

function* cutOff(plan: ArenaPlan): Generator<Flaw> {
  const fix = `Open a gap of at least ${PASSAGE} m between the pillars, or between a pillar and the wall.`;
  if (!canWalk(plan, PASSAGE - SLACK, plan.start, CENTRE)) {
    yield { path: ['start'], code: 'unreachable', message: `No way leads from here to the centre. ${fix}` };
    return;
  }
  for (const [i, pad] of plan.pads.entries()) {
    if (canWalk(plan, PASSAGE - SLACK, pad, CENTRE)) continue;
    yield { path: ['pads', i], code: 'unreachable', message: `No way leads to ${show(pad)}. ${fix}` };
  }
}

function* crowded(plan: ArenaPlan): Generator<Flaw> {
  if (!plan.scatter) return;
  const { pairs, smallest, largest } = plan.scatter;
  const wanted = plan.pillars.length + 2 * pairs;
  const flaw = (key: string, message: string): Flaw => ({
    path: ['scatter', key],
    code: 'bad-scatter',
    message,
  });
  if (smallest > largest) {
    yield flaw('smallest', `${smallest} is more than largest, ${largest}. Swap them.`);
  } else if (wanted > MOST_PILLARS) {
    yield flaw('pairs', `This makes ${wanted} pillars, and the limit is ${MOST_PILLARS}. Ask for fewer.`);
  } else {
    const fewest = Math.min(...TRIAL_SEEDS.map((seed) => layOut(plan, seed).pillars.length));
    const room = (fewest - plan.pillars.length) / 2;
    if (fewest < wanted)
      yield flaw(
        'pairs',
        `Some seeds find room for only ${room}. Ask for fewer or smaller pillars, or a smaller gap.`,
      );
  }
}
