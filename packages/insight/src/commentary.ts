import { type Option, type Side, SIDES, toTicks } from '@jev-arena/engine';
import { type Film, type Thought, thoughtOf } from '@jev-arena/match';
import { type TurningPoint, turningPoints } from './turning-points.ts';

/** Something worth saying about a fight, as figures, so that it can be said in any language. */
export type Remark = { tick: number; side: Side } & (
  | { type: 'reflex'; option: Option; when: string; p: number }
  /** The two likeliest moves are close. */
  | { type: 'torn'; option: Option; p: number; rival: Option; rivalP: number }
  /** A new move, or an action that is rarer than a bolt. */
  | { type: 'sure' | 'pick'; option: Option; p: number }
  | { type: 'unsure'; option: Option; confidence: number }
  | { type: 'failed'; option: Option }
  | { type: 'swing'; swing: number; cause: TurningPoint['cause'] }
);

/** The time to read a remark. */
const GAP = toTicks(2.5);
const INTEREST: Record<Remark['type'], number> = {
  swing: 9,
  reflex: 6,
  failed: 5,
  unsure: 4,
  torn: 4,
  sure: 3,
  pick: 2,
};

function remarksOn(film: Film, thought: Thought, before: Thought | undefined): Remark[] {
  const { tick, side, move, action, probabilities } = thought;
  const at = { tick, side };
  if (thought.error) return [{ ...at, type: 'failed', option: move }];
  const remarks = thought.reflexes.flatMap(({ p, fired }, i): Remark[] => {
    const { when, do: option } = film.recording[side].fighter.reflexes[i];
    return fired && !before?.reflexes[i].fired ? [{ ...at, type: 'reflex', option, when, p: p! }] : [];
  });
  const picked = (option: Option, p: number): Remark => ({
    ...at,
    type: p >= 0.8 ? 'sure' : 'pick',
    option,
    p,
  });
  if (thought.actionSource === 'strategy' && action !== 'wait' && action !== 'shoot')
    remarks.push(picked(action, probabilities.act[action]!));
  if (move === before?.move) return remarks;
  if (thought.moveSource === 'fallback')
    remarks.push({ ...at, type: 'unsure', option: move, confidence: thought.confidence.move ?? 0 });
  if (thought.moveSource === 'strategy') {
    const p = probabilities.move[move]!;
    const others = Object.entries(probabilities.move).filter(([option]) => option !== move);
    const [rival, rivalP] = others.reduce((a, b) => (b[1] > a[1] ? b : a)) as [Option, number];
    remarks.push(
      rivalP >= 0.7 * p ? { ...at, type: 'torn', option: move, p, rival, rivalP } : picked(move, p),
    );
  }
  return remarks;
}

/** The most telling remarks that leave each other time to be read, in order. None gives away what is to come. */
export function commentary(film: Film): Remark[] {
  const decided = SIDES.flatMap((side) => {
    const thoughts = film.recording.decisions[side].map((decision) => thoughtOf(film.recording, decision));
    return thoughts.flatMap((thought, i) => remarksOn(film, thought, thoughts[i - 1]));
  });
  const swings = turningPoints(film).map(({ endTick, side, swing, cause }): Remark => ({
    tick: endTick,
    side,
    type: 'swing',
    swing,
    cause,
  }));
  let open = [...swings, ...decided].filter(({ tick }) => tick < film.lastTick);
  const chosen: Remark[] = [];
  const topic = (remark: Remark): string =>
    `${remark.side} ${remark.type} ${'option' in remark && remark.option}`;
  // Each time that a thing has been said, it is half as interesting.
  const interest = (remark: Remark): number =>
    chosen.reduce((left, said) => (topic(said) === topic(remark) ? left / 2 : left), INTEREST[remark.type]);
  while (open.length > 0) {
    const best = open.reduce((a, b) => (interest(b) > interest(a) ? b : a));
    chosen.push(best);
    open = open.filter(({ tick }) => Math.abs(tick - best.tick) >= GAP);
  }
  return chosen.sort((a, b) => a.tick - b.tick);
}
