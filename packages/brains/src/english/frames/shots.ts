import { Fact, NONE, RULES } from '@jev-arena/engine';
import { bound, type Clause, type Frame } from '../clause.ts';
import { all, any, type Condition, not, test, yes } from '../condition.ts';
import type { Item } from '../lexicon.ts';
import { past, upTo } from './vague.ts';

const BOLT = { flying: test(Fact.boltsIncoming, '>', 0), impact: Fact.boltImpact, rule: 'shoot' } as const;
const HEAVY = { flying: yes(Fact.heavyIncoming), impact: Fact.heavyImpact, rule: 'charge' } as const;

export const UNDER_FIRE: Condition = any(BOLT.flying, HEAVY.flying);

/** Whether the clause is about a shot in the air, and not about firing one or having been hit by one. */
function isInFlight(c: Clause, noun: Item | undefined): boolean {
  const coming = c.has('incoming onTarget soon advance danger');
  const strikes = c.has('hit struck');
  if (c.has('charge') || c.find('miss')?.form === 'ed' || (c.has('can') && c.has('shoot use'))) return false;
  if (c.has('shoot') && !strikes && (c.has('soon') || (!coming && c.has('amount')))) return false;
  if (c.enemy && !noun && !strikes && !c.has('shoot onTarget')) return false;
  if (coming) return noun !== undefined || c.has('incoming onTarget') || (strikes && !c.has('since'));
  if (c.has('just ago lately last') || c.find('use')?.form === 'ing') return false;
  if (!noun) {
    const timed =
      c.has('until time') || c.find('hit')?.word === 'impact' || (c.has('amount') && !c.has('be have for'));
    return strikes && timed && c.find('not')?.word !== 'without' && !c.named && !c.has('since');
  }
  if (strikes)
    return (
      !c.has('by') || c.has('amount') || !c.items.some(({ form, word }) => form === 'ed' || word === 'was')
    );
  if (!c.named || c.has('exist see')) return true;
  // My own shots are not in the facts, and "the enemy shot" with no more said is in the past.
  return c.enemy
    ? noun.tag !== 'shot' && (c.has('shoot') || !c.has('have use'))
    : c.has('near amount') && !c.has('shoot');
}

/** "A heavy shot will hit within half a second", "two bolts are flying at me", "I am about to be hit". */
export const shots: Frame = (c) => {
  const noun = c.take('heavy') ?? c.take('bolt') ?? c.take('shot');
  // Shots at the enemy are not in the facts.
  if (
    !isInFlight(c, noun) ||
    (c.personAfter('hit incoming')?.tag === 'foe' && c.items.at(-1)?.tag === 'foe' && !c.has('from by'))
  )
    return undefined;
  c.allow('shot incoming advance shoot hit struck see can moving fast just attack');
  if (c.has('un')) c.allow('danger');
  c.allow('time until before left away nearest first distance right');

  const kinds = noun?.tag === 'heavy' ? [HEAVY] : noun?.tag === 'bolt' ? [BOLT] : [BOLT, HEAVY];
  const either = (say: (kind: typeof BOLT | typeof HEAVY) => Condition): Condition => any(...kinds.map(say));
  const flying = either((kind) => kind.flying);
  const parts: Condition[] = [];
  const timed = c.has('time') || c.find('hit')?.word === 'impact';
  const time = c.amount('s', 'm') ?? (timed ? c.amount(null) : undefined);
  const count = c.amount(null);
  const many = c.take('many high');
  if ((count && (count.value !== 1 || count.op !== null)) || many) {
    if (noun?.tag === 'heavy') {
      if (count?.value !== 1 || count.op === '>') return undefined;
    } else
      parts.push(
        count
          ? bound(Fact.boltsIncoming, count, count.value === 0 ? '=' : '>=')
          : test(Fact.boltsIncoming, '>=', 2),
      );
  }
  const very = c.take('very');
  if (time) {
    c.allow('soon near within outside');
    parts.push(
      either((kind) => {
        const value = time.unit === 'm' ? time.value / RULES[kind.rule].speed : time.value;
        const inTime = bound(kind.impact, { ...time, value }, '<=');
        return time.op?.startsWith('>') ? all(inTime, test(kind.impact, '<', NONE)) : inTime;
      }),
    );
  } else if (c.items.at(-2)?.tag !== 'from' && c.take('soon near almost reach')) {
    c.allow('soon near almost');
    parts.push(either((kind) => (very ? test(kind.impact, '<', 0.4, 0.1) : upTo(kind.impact, 'impact', 0))));
  } else if (c.items.at(-2)?.tag !== 'from' && c.take('far'))
    parts.push(either((kind) => all(kind.flying, past(kind.impact, 'impact', 0))));

  if (c.take('miss')) return all(flying, ...parts, not(yes(Fact.shotOnTarget)));
  if (c.take('onTarget') || (c.has('hit struck') && parts.length === 0)) {
    return all(...(kinds.length === 1 ? [flying] : []), ...parts, yes(Fact.shotOnTarget));
  }
  return parts.length > 0 ? all(...parts) : flying;
};
