import { Fact, type FactName, firstOpt, NONE, Opt, OPTIONS, optsIn, RULES } from '@jev-arena/engine';
import { FACTS } from '@jev-arena/mind';
import { type Amount, OPERATORS } from '../amounts.ts';
import { bound, type Clause, type Frame } from '../clause.ts';
import { all, any, type Condition, not, test, yes } from '../condition.ts';
import { optionsOf } from '../orders/verbs.ts';
import { JUST } from './abilities.ts';
import { UNDER_FIRE } from './shots.ts';
import { edgeOf, inBand, past, upTo } from './vague.ts';

const status: Frame = (c) => {
  c.allow('just start keep');
  if (c.take('stunned')) {
    if (c.has('by from with')) c.allow('melee heavy hit last');
    return yes(c.actsOnOther('stunned') ? c.other(Fact.myStunned) : c.own(Fact.myStunned));
  }
  if (c.take('stuck') ?? (c.has('wall cover') && !c.has('by') ? undefined : c.take('blocked')))
    return (
      c.allow('wall cover near shot still moving'),
      c.enemy ? upTo(Fact.enemySpeed, 'speed', 0) : yes(Fact.stuck)
    );
  if (c.has('energy') && !c.has('to') && c.find('recharge')?.form === 'ed' && c.has('have')) return undefined;
  if (c.take('recharge')) {
    c.allow('energy still');
    return yes(c.own(Fact.myRecharging));
  }
  if (c.take('leaking')) {
    c.allow('fast');
    return any(yes(Fact.outsideZone + +c.enemy), test(c.own(Fact.sinceIWasHit), '<', JUST, 0.3));
  }
  const open = c.take('vulnerable opening');
  if (open) {
    const of = (fact: Fact): Fact => (open.tag === 'opening' ? c.other(fact) : c.own(fact));
    return any(yes(of(Fact.myStunned)), yes(of(Fact.myRecharging)), upTo(of(Fact.myEnergy), 'energy', 0));
  }
  if (!c.take('danger') || (c.enemy && !c.has('it'))) return undefined;
  c.allow('very');
  return any(UNDER_FIRE, yes(Fact.enemyCharging), yes(Fact.outsideZone), upTo(Fact.myHealth, 'health', 1));
};

/** "The gap is shrinking": between them, the two are closing in or drawing apart. */
const gapChange: Frame = (c) => {
  const change = c.take('distance gap') && c.take('shrink advance growing');
  c.allow('fast slow');
  if (!change || c.has('have')) return undefined;
  const speed = edgeOf('approach', 1);
  const [op, value] = change.tag === 'growing' ? (['<', -speed] as const) : (['>', speed] as const);
  return { ...test(Fact.myApproach, op, value, 0.4, Fact.enemyApproach), times: -1 };
};

const motion: Frame = (c) => {
  const speed = c.own(Fact.mySpeed);
  // "I am being chased" is about the enemy.
  const verb =
    c.take('advance retreat strafe') ??
    (c.named && c.find('shrink')?.word.startsWith('clos') ? c.take('shrink') : undefined);
  const passive = verb?.form === 'ed' && c.has('be');
  const approach = passive ? c.other(Fact.myApproach) : c.own(Fact.myApproach);
  const amount = c.amount('m/s') ?? (c.has('speed advance') ? c.amount(null) : undefined);
  c.allow('moving speed start keep just want very');
  const side = c.take('left right');
  if (
    side &&
    !c.has('blocked clear') &&
    verb?.tag !== 'advance' &&
    (verb || c.has('moving side') || (c.named && !c.has('in')))
  ) {
    c.allow('side last');
    return c.enemy
      ? undefined
      : test(Fact.myMove, '=', side.tag === 'left' ? Opt.strafe_left : Opt.strafe_right);
  }
  const toward =
    verb?.tag === 'advance' ||
    verb?.tag === 'shrink' ||
    (!verb && c.has('to') && (c.personAfter('to') || c.has('mutual')) && c.has('speed moving fast')) ||
    (!verb &&
      c.enemy &&
      (c.has('to') || /^(?:com|in|on|head)/.test(c.find('incoming')?.word ?? '')) &&
      c.take('incoming'));
  const away =
    verb?.tag === 'retreat' ||
    (!verb &&
      c.has('moving') &&
      (c.take('away') || (c.find('moving')?.word.startsWith('run') && !c.has('fast amount to'))));
  if (toward || away) {
    c.allow('fast away slow full high incoming before');
    if (!amount) return toward ? past(approach, 'approach', 1) : upTo(approach, 'approach', 0);
    return toward
      ? bound(approach, amount, '>=')
      : not(bound(approach, { ...amount, value: -amount.value }, '>='));
  }
  if (verb) {
    c.allow('about');
    return all(inBand(approach, 'approach', 1), past(speed, 'speed', 0));
  }
  if (amount)
    return amount.value === 0 && !amount.op?.startsWith('>')
      ? upTo(speed, 'speed', 0)
      : bound(speed, amount, '>=');
  if ((c.has('moving') && c.take('rarely')) || (c.find('still') && !c.has('moving') && c.take('still'))) {
    c.allow('almost still');
    return upTo(speed, 'speed', 0);
  }
  if (c.take('slow') || (c.has('speed') && c.take('low'))) return upTo(speed, 'speed', 1);
  if (c.take('fast') || (c.has('speed') && c.take('high full'))) return past(speed, 'speed', 1);
  return c.has('moving') ? past(speed, 'speed', 0) : undefined;
};

const sight: Frame = (c) => {
  const seen = yes(Fact.lineOfSight);
  if (
    c.take('eclipse') ??
    (c.has('hidden') || (c.has('see') && c.has('blocked')) ? c.take('soon') : undefined)
  ) {
    c.allow('hidden cover see blocked moving');
    return yes(Fact.losingSight);
  }
  if (c.take('exposed')) return c.enemy ? seen : all(seen, not(yes(Fact.inCover)));
  if (!c.take('see')) return undefined;
  c.allow('can clear within full high ready just distance onTarget keep');
  // "Hiding out of sight" says one thing twice.
  if (c.has('un') && c.take('hidden')) c.allow('cover');
  if (!c.take('blocked lost empty outside') && (c.has('un') || !c.take('hidden'))) return seen;
  c.allow('cover');
  return not(seen);
};

/** With no word for the clock, a time is the fight's age only in "after 30 s", "30 s in" and "it has been 30 s". */
function isAge(c: Clause, amount: Amount): boolean {
  const impersonal = !c.has('me foe for') && (c.has('be') || amount.op === '>');
  return amount.cue === 'after' || c.items.at(-1)?.tag === 'in' || impersonal;
}

/** "Under 10 s left", "after 30 seconds", "late in the fight". */
const clock: Frame = (c) => {
  const noun = c.take('time fight');
  c.allow('time fight');
  const said =
    c.amount('s') ??
    (noun || (c.has('left elapsed seconds') && c.take('seconds')) ? c.amount(null, '%') : undefined);
  c.allow('seconds');
  if (said) {
    const amount = said.unit === '%' ? { ...said, value: (said.value / 100) * RULES.duration } : said;
    if (
      c.take('left last end lost') ||
      (c.has('to') && c.take('moving')) ||
      (amount.cue !== 'after' &&
        noun?.word !== 'time' &&
        noun?.word !== 't' &&
        noun?.tag === 'time' &&
        !c.has('elapsed since')) ||
      c.items.some(({ word }) => word.startsWith('remain'))
    ) {
      c.allow('left end until before while more');
      return bound(Fact.secondsLeft, amount, '<=');
    }
    // "Under 10 s" and "the time is under 10 s" count down.
    if (
      c.items.every(
        ({ tag }) => tag === 'amount' || tag === 'be' || (tag === 'time' && noun?.word === 'time'),
      ) &&
      amount.op === '<' &&
      amount.value >= 3
    )
      return bound(Fact.secondsLeft, amount, '<');
    if (c.has('since') && !c.has('start fight')) return undefined;
    const early = c.take('first early before') && !(c.has('first') && c.has('elapsed end'));
    if (!early && !noun && !c.has('elapsed since start') && !isAge(c, said)) return undefined;
    c.allow('elapsed since start ago while moving more early empty spent');
    return bound(Fact.secondsElapsed, amount, early ? '<=' : '>=');
  }
  if (c.has('first last') && c.find('amount')?.amount?.unit === '%') {
    const share = ((c.amount('%')?.value ?? 0) / 100) * RULES.duration;
    return test(c.take('first last')?.tag === 'first' ? Fact.secondsElapsed : Fact.secondsLeft, '<=', share);
  }
  if (!noun && (!c.has('start end early late') || c.has('it foe'))) return undefined;
  c.allow('very left just while');
  if (c.take('early start')) {
    c.allow('start near');
    return c.has('early') || !c.has('just')
      ? past(Fact.secondsLeft, 'clock', 2)
      : test(Fact.secondsElapsed, '<', 6, 1.5);
  }
  if (c.take('late')) return upTo(Fact.secondsLeft, 'clock', c.has('very') ? 0 : 1);
  if (c.take('medium centre')) {
    c.allow('elapsed points');
    return c.take('after more')
      ? test(Fact.secondsElapsed, '>', RULES.duration / 2)
      : inBand(Fact.secondsLeft, 'clock', 2);
  }
  if (c.take('high')) return past(Fact.secondsLeft, 'clock', 1);
  if (!c.take('end low empty up near more spent')) return undefined;
  c.allow('almost soon near advance end');
  return upTo(Fact.secondsLeft, 'clock', 0);
};

/** The clause names the option that a fact holds. */
function isOption(c: Clause, fact: Fact): Condition | undefined {
  const side = c.take('left right');
  const names = c.items.filter((item) => optionsOf(item) !== 0);
  c.allow([...names.map(({ tag }) => tag), 'same']);
  const options = names.reduce((set, item) => set & optionsOf(item), names.length > 0 ? -1 : 0);
  const opts = optsIn(options).filter((opt) => !side || OPTIONS[opt].endsWith(side.tag));
  return opts.length > 0 ? any(...opts.map((opt) => test(fact, '=', opt))) : undefined;
}

/** "My current move is retreat", "I am on my way to cover". */
const currentMove: Frame = (c) => {
  const heading =
    !c.enemy &&
    c.has('cover centre powerup') &&
    c.has('to for incoming') &&
    c.take('moving incoming advance retreat');
  if (heading) return test(Fact.myMove, '=', firstOpt(optionsOf(c.take('cover centre powerup'))));
  return c.take('myMove') && isOption(c, Fact.myMove);
};

/** A fact by its own name: "enemyShieldUp", "boltImpact < 0.3", "myEnergy > enemyEnergy". */
const named: Frame = (c) => {
  const [fact, other] = c.items.flatMap((item) => item.fact ?? []);
  if (!c.take('fact')) return undefined;
  const { unit } = FACTS[Fact[fact] as FactName];
  const amount = c.amount(null, 'm', 's', 'm/s', '%', 'points');
  const word = c.take('less more atMost atLeast same equals');
  if (other !== undefined) {
    if (amount && !word && c.take('minus')) return bound(fact, amount, '=', other);
    const offset = amount && c.take('plus') ? amount.value : amount && c.take('minus') ? -amount.value : 0;
    return word && (!amount || offset !== 0)
      ? test(fact, OPERATORS[word.tag] ?? '=', offset, 0, other)
      : undefined;
  }
  if (amount) return bound(fact, amount, '=');
  if (unit === 'yes/no') return yes(fact);
  if (unit !== 'option') return c.has('exist') ? test(fact, '<', NONE) : undefined;
  return isOption(c, fact);
};

export const STATE_FRAMES: Frame[] = [named, currentMove, status, gapChange, motion, sight, clock];
