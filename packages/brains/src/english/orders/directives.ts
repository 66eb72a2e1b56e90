import { ALL_ACTIONS, ALL_MOVES, Fact, Opt, type OptionSet, POWERUPS } from '@jev-arena/engine';
import { all, type Condition, not } from '../condition.ts';
import { isNearest } from '../frames/places.ts';
import type { Directive } from '../reading.ts';
import type { Guard } from './guards.ts';
import { ATTACKS, bits, FOOTWORK } from './verbs.ts';
import { isAgainst, type Mood, type Wish } from './wish.ts';

const STRENGTH: Record<Mood, number> = {
  always: 1,
  like: 0.8,
  plain: 0.6,
  sometimes: 0.3,
  rarely: 0.7,
  sparing: 0.7,
  never: 1,
};

/** An order's conditions, by the job that they do. */
interface Terms {
  /** All must hold. */
  holds: Condition[];
  /** From "only when": without them it is banned. */
  limits: Condition[];
  /** From "unless". */
  exceptions: Condition[];
  /** From "especially when". */
  stresses: Condition[];
}

function termsOf(wish: Wish, guards: Guard[]): Terms | undefined {
  const own = wish.when ? [wish.when] : [];
  const terms: Terms = { holds: [...own], limits: wish.only ? [...own] : [], exceptions: [], stresses: [] };
  for (const guard of guards) {
    const { kind } = guard;
    const condition =
      kind === 'until' && guard.condition ? reaching(guard.condition, wish.options) : guard.condition;
    // An order whose condition was not understood must not become an order for all times.
    if (!condition) return undefined;
    if (kind === 'especially') terms.stresses.push(condition);
    else terms.holds.push(kind === 'unless' || kind === 'until' ? not(condition) : condition);
    if (kind === 'unless' || (kind === 'until' && (isAgainst(wish) || guard.only)))
      terms.exceptions.push(condition);
    const narrowed = wish.only && !wish.when && guard === guards.at(-1) && !guard.leads;
    if (kind === 'if' && (guard.only || narrowed)) terms.limits.push(condition);
  }
  return terms;
}

/** "Retreat until I am 7 m away" is over at 8 m too. */
function reaching(goal: Condition, options: OptionSet): Condition {
  if (goal.type !== 'test' || goal.op !== '=' || goal.fact !== Fact.distance) return goal;
  return { ...goal, op: options & bits(Opt.retreat) ? '>=' : '<=' };
}

/** `exempt` is all that the sentence asks for, which its "only" leaves alone. */
export function directivesOf(wish: Wish, guards: Guard[], exempt: OptionSet): Directive[] {
  const terms = termsOf(wish, guards);
  if (!terms) return [];
  const when = terms.holds.length > 0 ? all(...terms.holds) : null;
  const { options, kind, range, reserve, aggression } = wish;
  const made: Directive[] = [];
  if (range) made.push({ type: 'range', near: range[0], far: range[1], when });
  if (reserve !== undefined) made.push({ type: 'reserve', energy: reserve, when });
  if (aggression !== undefined) made.push({ type: 'temperament', aggression, when });
  if (options === 0) return made;

  const orders = isAgainst(wish) ? forbid(wish, terms, when) : command(wish, terms, when, exempt);
  if (!kind || options !== bits(Opt.grab_powerup)) return [...made, ...orders];
  if (when) {
    // The move walks to the nearest power-up, so an order about one kind holds while that kind is nearest.
    const nearest = isNearest(Fact[`${kind}Distance`]);
    return [...made, ...orders.map((order) => ({ ...order, when: all(order.when ?? all(), nearest) }))];
  }
  const strength = isAgainst(wish) ? -STRENGTH[wish.mood] : Math.min(1, STRENGTH[wish.mood] + 0.2);
  const others = wish.only ? POWERUPS.filter((other) => other !== kind) : [];
  return [
    ...made,
    { type: 'powerup', kind, strength },
    ...others.map((other): Directive => ({ type: 'powerup', kind: other, strength: -1 })),
  ];
}

type OptionDirective = Extract<Directive, { options: OptionSet }>;

function forbid(
  { options, mood }: Wish,
  { holds, exceptions }: Terms,
  when: Condition | null,
): OptionDirective[] {
  const made: OptionDirective[] = [
    mood === 'never' || (mood === 'sparing' && when)
      ? { type: 'ban', options, when }
      : { type: 'avoid', options, when, strength: STRENGTH.rarely },
  ];
  // "Never charge unless they are stunned" says when to.
  if (when && exceptions.length === holds.length)
    made.unshift({ type: 'do', options, when: not(when), strength: STRENGTH.plain });
  return made;
}

function command(wish: Wish, terms: Terms, when: Condition | null, exempt: OptionSet): OptionDirective[] {
  const { options, mood } = wish;
  const { holds, limits, exceptions, stresses } = terms;
  // "Shoot unless…" is a habit with a limit, not an order that overrides all others.
  const ordered = holds.length > exceptions.length;
  const mild =
    mood === 'sometimes' || (limits.length > 0 && limits.length === holds.length && limits.every(isThrift));
  const made: OptionDirective[] = [
    {
      type: 'do',
      options,
      when: ordered ? when : null,
      strength: mild ? STRENGTH.sometimes : ordered ? 1 : STRENGTH[mood],
    },
    ...stresses.map((stress): OptionDirective => ({
      type: 'do',
      options,
      when: all(...holds, stress),
      strength: 1,
    })),
    ...exceptions.map((exception): OptionDirective => ({ type: 'ban', options, when: exception })),
  ];
  if (limits.length > 0) return [...made, { type: 'ban', options, when: not(all(...limits)) }];
  const rivals = wish.only ? kinOf(wish) & ~exempt : 0;
  return rivals === 0 ? made : [...made, { type: 'ban', options: rivals, when }];
}

/** The options among which an "only" chooses. */
function kinOf({ options, sole }: Wish): OptionSet {
  if (options & ATTACKS) return ATTACKS;
  if (sole) return options & ALL_MOVES ? ALL_MOVES : ALL_ACTIONS & ~bits(Opt.wait);
  return options & ~FOOTWORK ? 0 : FOOTWORK;
}

/** "Dash only when my energy is over 40" permits the dash; it does not call for one whenever it can be paid for. */
function isThrift(limit: Condition): boolean {
  return limit.type === 'test' && limit.fact === Fact.myEnergy && limit.op.startsWith('>');
}
