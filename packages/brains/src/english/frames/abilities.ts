import { Fact, NONE, Opt, RULES } from '@jev-arena/engine';
import type { Amount } from '../amounts.ts';
import { bound, type Clause, type Frame } from '../clause.ts';
import { all, any, type Condition, MIRRORED, not, test, yes } from '../condition.ts';
import type { Tag } from '../tags.ts';
import { upTo } from './vague.ts';

type Ability = 'shoot' | 'charge' | 'shield' | 'dash' | 'melee';
const ABILITIES: Ability[] = ['shoot', 'charge', 'shield', 'dash', 'melee'];

export const ABILITY_TAGS: Tag[] = [...ABILITIES, 'bolt', 'shot', 'heavy'];

export function takeAbility(c: Clause): Ability | undefined {
  // In "blocking a heavy shot" the shot is the other's.
  const [first, second] = c.items.filter(({ tag }) => ABILITY_TAGS.includes(tag));
  if (
    second &&
    (first.tag === 'shield' || first.tag === 'dash') &&
    (first.form === 'ing' || first.form === 'ed' || c.has('after'))
  ) {
    c.allow([first.tag, second.tag]);
    return first.tag;
  }
  if (c.has('heavy charge')) {
    c.allow('heavy charge shot shoot attack');
    if (c.find('bolt')?.word.match(/^(?:laser|gun|beam|blaster)$/)) c.allow('bolt');
    return 'charge';
  }
  if (c.has('shoot bolt shot')) {
    c.allow('shoot bolt shot');
    return 'shoot';
  }
  return c.take('shield dash melee')?.tag as Ability | undefined;
}

const isReady = (c: Clause, ability: Ability): Condition =>
  yes(c.own(Fact.myShootReady + Opt[ability] - Opt.shoot));

/** How long ago "just" is, in seconds. */
export const JUST = 1.2;

/** What the clause says of the time since something happened, if anything. */
function elapsed(c: Clause, since: Fact, delay = 0): Condition | undefined {
  const amount = c.amount('s') ?? (c.has('since') ? c.amount(null) : undefined);
  if (amount) {
    // "Not for at least 3 s" denies "within 3 s".
    const lasting =
      !c.has('since') || c.items[c.items.findIndex(({ tag }) => tag === 'since') + 1]?.tag === 'amount';
    const span = c.negated && !c.has('ago elapsed') && lasting && amount.op !== '<';
    const bare = c.has('since elapsed') ? '>=' : '<=';
    c.allow('ago since last within inside time elapsed just lately while');
    return bound(since, span ? ({ ...amount, op: '<' } satisfies Amount) : amount, bare);
  }
  if (c.has('awhile') && c.take('since') && c.take('awhile')) return test(since, '>', 3, 0.5);
  if (c.take('lately awhile')) {
    c.allow('just very');
    return test(since, '<', 3 + delay, 0.5);
  }
  if (!c.take('just after')) return undefined;
  c.allow('just end after before');
  return test(since, '<', JUST + delay, 0.3);
}

/** "My dash is ready", "the enemy cannot shoot", "shield on cooldown". */
const readiness: Frame = (c) => {
  const ability = takeAbility(c);
  if (!ability) {
    const every = c.take('act attack');
    if ((!every && c.find('not')?.word !== 'nothing') || !c.take('ready can')) return undefined;
    const kinds: Ability[] = every?.tag === 'attack' ? ['shoot', 'charge'] : ABILITIES;
    return ((every?.tag === 'attack' && every.form !== 's') || c.negated ? any : all)(
      ...kinds.map((kind) => isReady(c, kind)),
    );
  }
  c.allow('again rear');
  if (c.take('recharge')) return not(isReady(c, ability));
  if (c.has('ready can')) {
    c.allow('ready can up empty just');
    if (c.has('un') && c.find('ready')?.word !== c.find('un')?.word && !c.has('can')) c.allow('same');
    const lands = ability === 'melee' && c.personAfter('melee');
    return lands ? all(isReady(c, ability), yes(Fact.inMeleeRange)) : isReady(c, ability);
  }
  const noun = c.items.every(
    ({ form, tag }) => !ABILITY_TAGS.includes(tag) || form === 'plain' || form === 's',
  );
  if (
    noun &&
    (c.take('empty') ?? (c.items.at(-1)?.tag === 'spent' && c.has('be') ? c.take('spent') : undefined))
  )
    return not(isReady(c, ability));
  // To have no shield is, for me, to be unable to raise one; for the enemy, to be open to a shot.
  const lacking =
    !c.enemy && (c.has('have') || c.items.length === 2) && c.find('not')?.word === 'no' && !c.has('up');
  if ((ability === 'shield' && !lacking) || !noun) return undefined;
  if (c.find('not')?.word === 'no' && !c.has('be')) return isReady(c, ability);
  return c.take('up left save') || (c.has('have') && !c.has('use shot be')) ? isReady(c, ability) : undefined;
};

/** "The heavy shot fires in 0.3 s", "they are about to punch". */
const impending: Frame = (c) => {
  if (
    c.has('ago since last') ||
    (c.find('shoot charge dash melee')?.form === 'ed' && !c.has('almost') && c.find('be')?.word !== 'be')
  )
    return undefined;
  const ability = takeAbility(c) ?? (c.has('soon') && c.take('attack') ? 'charge' : undefined);
  const left = c.named || c.enemy ? c.own(Fact.myChargeLeft) : Fact.enemyChargeLeft;
  const amount =
    c.negated && c.has('have for') ? undefined : c.amount('s', ...(c.has('left time') ? [null] : []));
  if (!ability || (!amount && !c.take('soon almost'))) return undefined;
  if (ability === 'melee') return amount ? undefined : all(yes(Fact.inMeleeRange), isReady(c, ability));
  if (ability !== 'charge' && ability !== 'shoot') return undefined;
  c.allow('time left until before end ready away full soon very');
  if (!amount) return upTo(left, 'impact', 0);
  if (c.has('for') && amount.op) {
    return all(test(left, MIRRORED[amount.op], RULES.charge.duration - amount.value), test(left, '<', NONE));
  }
  return all(bound(left, amount, '<='), ...(amount.op?.startsWith('>') ? [test(left, '<', NONE)] : []));
};

/** That `count` or more of the last `span` actions were the one named. Only three are remembered. */
function atLeast(count: number, span: number, did: (back: number) => Condition): Condition | undefined {
  if (![1, 2, 3].includes(count) || ![1, 2, 3].includes(span) || count > span) return undefined;
  const each = [0, 1, 2].slice(0, span).map(did);
  if (count === span) return all(...each);
  return count === 1 ? any(...each) : any(...each.map((_, left) => all(...each.toSpliced(left, 1))));
}

/** "The enemy's last action was a dash", "I just shot", "they punched twice in a row". */
const history: Frame = (c) => {
  const ability = takeAbility(c);
  const general = ability ? undefined : c.take('attack wait act');
  if (!ability && !general) return undefined;
  c.allow('act moving attack up start grab');
  const kinds: Ability[] = ability
    ? [ability]
    : general?.tag === 'attack'
      ? ['shoot', 'charge', 'melee']
      : [];
  const did = (back: number): Condition =>
    kinds.length === 0
      ? all()
      : any(...kinds.map((kind) => test(c.own(Fact.myLastAction + back), '=', Opt[kind])));
  const since = c.own(Fact.sinceMyAction);

  if (general?.tag === 'wait') {
    const amount = c.amount('s');
    c.allow('awhile last since still');
    return amount ? bound(since, amount, '>=') : test(since, '>', 2, 0.5);
  }
  const back = c.take('secondLast thirdLast');
  if (back) return kinds.length > 0 ? did(back.tag === 'secondLast' ? 1 : 2) : undefined;
  const count =
    c.has('since') || (c.find('amount')?.word === 'one' && !c.has('last'))
      ? undefined
      : (c.amount('times', null)?.value ?? (c.has('again keep') ? 2 : undefined));
  if (count !== undefined && kinds.length > 0) {
    c.allow('again keep last just');
    // "Twice in its last three actions", "in the last two actions", "twice".
    const span = c.has('last') ? c.amount(null)?.value : undefined;
    const among = span === undefined && c.has('in either') && c.has('last') && !c.has('again');
    return atLeast(among ? 1 : count, span ?? count, did);
  }
  const delay = ability === 'charge' && !c.has('start') ? 1 : 0;
  const when =
    elapsed(c, since, delay) ??
    (general?.tag === 'act' && c.negated && general.form !== 's' ? test(since, '<', 2, 0.5) : undefined);
  const spent = c.take('spent miss');
  if (spent) c.allow('energy');
  if (!when && c.take('last')) return kinds.length > 0 ? did(0) : undefined;
  const done =
    spent || c.find(['use', ...ABILITIES, 'attack'])?.form === 'ed' || (c.has('shot') && !c.has('be'));
  if (!when && (!done || (ability === 'shield' && !spent && !c.has('use')))) return undefined;
  // "Over 2 s since I shot" holds too if I have not shot at all.
  if (c.has('since') && when?.type === 'test' && when.op.startsWith('>') && kinds.length > 0)
    return any(not(did(0)), when);
  const recent = all(did(0), when ?? test(since, '<', 2.5, 0.5));
  if (ability === 'charge' && c.has('start')) return yes(c.own(Fact.myCharging));
  if (ability === 'shield' && c.has('un')) return yes(c.own(Fact.myShieldUp));
  if (ability === 'charge' && c.has('shoot') && c.enemy && !spent && !c.has('amount')) {
    return any(yes(Fact.heavyIncoming), all(recent, not(yes(Fact.enemyCharging))));
  }
  return ability && !when && (spent || c.has('use')) && ability !== 'shoot'
    ? any(
        recent,
        not(isReady(c, ability)),
        ...(ability === 'shield' && !spent ? [yes(c.own(Fact.myShieldUp))] : []),
      )
    : recent;
};

/** "The enemy shot and then dashed". */
const sequence: Frame = (c) => {
  const steps = c.items.filter(({ tag }) => ABILITY_TAGS.includes(tag)).reverse();
  if (!c.take('thereafter') || steps.length < 2 || steps.length > 3) return undefined;
  c.allow([...ABILITY_TAGS, 'just', 'last', 'act', 'amount', 'first']);
  const optOf = (tag: Tag): Opt =>
    tag === 'heavy' ? Opt.charge : tag === 'bolt' || tag === 'shot' ? Opt.shoot : Opt[tag as Ability];
  return all(...steps.map(({ tag }, back) => test(c.own(Fact.myLastAction + back), '=', optOf(tag))));
};

export function justDid(opt: Opt, enemy: boolean, within: number = JUST): Condition {
  return all(
    test(enemy ? Fact.enemyLastAction : Fact.myLastAction, '=', opt),
    test(enemy ? Fact.sinceEnemyAction : Fact.sinceMyAction, '<', within, 0.3),
  );
}

/** "The enemy is charging", "my shield is up", "they shoot at me". */
const doing: Frame = (c) => {
  const ability = takeAbility(c) ?? c.take('attack')?.tag;
  c.allow('start medium centre keep');
  if (c.find('amount')?.word === 'one') c.amount(null);
  const shooting = any(justDid(Opt.shoot, c.enemy), ...(c.enemy ? [test(Fact.boltsIncoming, '>', 0)] : []));
  if (ability === 'shield') {
    if (c.take('away empty')) return not(yes(c.own(Fact.myShieldUp)));
    c.allow('up hidden');
    return yes(c.own(Fact.myShieldUp));
  }
  if (ability === 'charge') {
    c.allow('up');
    if (c.has('shoot') && !c.has('charge'))
      return c.enemy ? yes(Fact.heavyIncoming) : justDid(Opt.charge, false, 2);
    return yes(c.named || !c.has('heavy') ? c.own(Fact.myCharging) : Fact.enemyCharging);
  }
  if (ability === 'dash') return yes(c.own(Fact.myDashing));
  if (ability === 'melee') return justDid(Opt.melee, c.enemy);
  if (ability === 'shoot') return c.has('in') ? undefined : shooting;
  if (ability !== 'attack') return undefined;
  return any(
    shooting,
    yes(c.own(Fact.myCharging)),
    justDid(Opt.melee, c.enemy),
    ...(c.enemy ? [yes(Fact.heavyIncoming)] : []),
  );
};

/** "I was just hit", "I landed a shot", "the enemy has not been hit for 3 s". */
const wounded: Frame = (c) => {
  const timed = c.has('just lately ago since') || c.items.some((item) => item.amount?.unit === 's');
  const verb = c.take('struck landed hit') ?? (timed ? c.take('hurt') : undefined);
  if (!verb) return undefined;
  c.allow('hit struck grab');
  // "I have gone 5 s without being hit".
  if (c.negated && c.has('amount')) c.allow('empty');
  const object = c.has('by from') ? undefined : c.personAfter(verb.tag);
  if (c.has('by from') || object) c.allow('shot bolt');
  const active = verb.tag === 'landed' || c.find('hit')?.word.startsWith('land');
  const enemy = object && verb.tag !== 'struck' ? object.tag !== 'me' : active ? !c.enemy : c.enemy;
  const since = enemy ? Fact.sinceEnemyWasHit : Fact.sinceIWasHit;
  const ever = c.has('never') || c.find('not')?.word === 'yet' || (c.negated && c.has('have'));
  return elapsed(c, since) ?? (ever ? test(since, '<', NONE) : test(since, '<', JUST, 0.3));
};

export const ABILITY_FRAMES: Frame[] = [sequence, impending, readiness, wounded, history, doing];
