/** What follows the verb of an order. */
import { Fact, Opt, optsIn } from '@jev-arena/engine';
import { WEAK } from '../clause.ts';
import { any, type Condition, not, test, yes } from '../condition.ts';

import { upTo } from '../frames/vague.ts';
import { parseCondition } from '../grammar.ts';
import { isAdverb, type Item } from '../lexicon.ts';
import { has, is } from '../tags.ts';
import { threatIn } from './reasons.ts';
import { isRangeWord, rangeOf } from './range.ts';
import {
  ATTACKS,
  bits,
  FOOTWORK,
  isNoun,
  isPlace,
  isShot,
  isState,
  isVerb,
  matters,
  optionsOf,
  STRAFE,
} from './verbs.ts';
import { deniesOrder, isAgainst, type Wish } from './wish.ts';

const TRAVEL = FOOTWORK | bits(Opt.take_cover, Opt.go_center);

/** Lets later words sharpen the verb ("fire a heavy shot", "run to cover", "circle left"), and returns the others. */
export function sharpen(head: Item, after: Item[], wish: Wish): Item[] {
  // In "never recharge with bolts in the air", the bolts are no tool.
  const tool = has(after, 'incoming ready') ? -1 : after.findIndex((item) => is(item, 'with by use'));
  const measured = has(after, 'low amount');
  return after.filter((item, i) => {
    const before = after[i - 1] as Item | undefined;
    if (is(item, 'left right')) {
      if (wish.options & STRAFE)
        wish.options = bits(item.tag === 'left' ? Opt.strafe_left : Opt.strafe_right);
      return false;
    }
    if (is(item, 'health energy') && !measured && (wish.kind || wish.options === bits(Opt.recharge)))
      return false;
    if (head.tag === 'moving' && item.tag === 'away') wish.options = bits(Opt.retreat);
    if (head.tag === 'moving' && item.tag === 'foe' && is(before, 'to in')) wish.options = bits(Opt.advance);

    const options = item.tag === 'closer' && head.tag === 'grab' ? 0 : optionsOf(item);
    // In "never chase anyone with overdrive" and "never charge with bolts in the air", it is no part of the verb.
    const theirs =
      is(before, 'have') ||
      (is(before, 'with') && tool < 0) ||
      (is(before, 'foe') && before?.word !== 'them' && before?.word !== 'him');
    if (
      options === 0 ||
      theirs ||
      (i < tool && (wish.options & ATTACKS) === ATTACKS && item.start > head.start)
    )
      return true;
    const isTool = tool >= 0 && i > tool;
    const next = isTool || !after.slice(0, i).some(matters);
    const vague = (wish.options & ATTACKS) === ATTACKS || is(head, 'moving grab');
    if (item.start === head.start) wish.options |= options;
    else if (next && (is(head, 'shoot charge') || isNoun(head)) && (isShot(item) || item.tag === 'shoot')) {
      if (item.tag === 'heavy') wish.options = options;
    } else if (isPlace(item) && (wish.options & TRAVEL || is(head, 'grab still'))) wish.options = options;
    else if (vague && (isTool || head.tag === 'grab' || (i === 0 && isVerb(item) && item.form === 'plain')))
      wish.options = options;
    else if (isTool || (i === 0 && head.tag === 'dash' && item.tag === 'advance')) wish.options |= options;
    else
      return (options & wish.options) === 0 || is(after[i + 1], 'foe') || isShot(item) || item.form === 'ing';
    return false;
  });
}

/** Reads the rest of an order as a condition, a purpose or a distance to keep. */
export function withObject(words: Item[], wish: Wish): Wish | undefined {
  const { options } = wish;
  const strict = wish.only || isAgainst(wish);
  if (strict && words.some(({ tag, word }) => word === 'twice' || (tag === 'again' && word !== 'spam'))) {
    return { ...wish, when: any(...optsIn(options).map((opt) => test(Fact.myLastAction, '=', opt))) };
  }
  const count = strict ? undefined : words.find(({ amount }) => amount?.unit === 'times');
  if (count)
    return withObject(
      words.filter(({ amount }) => amount?.unit !== 'times'),
      { ...wish, times: count.amount?.value },
    );
  const said = words.filter(
    (item, at) =>
      bearsOn(item, words) &&
      !(item.tag === 'early' && options === bits(Opt.go_center)) &&
      !deniesOrder(words, at),
  );
  const rest = said.filter(matters);
  // "Dash at the last moment".
  if (
    options === bits(Opt.dash) &&
    !strict &&
    rest.length === 0 &&
    words.some(({ word }) => word === 'at') &&
    has(words, 'soon')
  )
    return { ...wish, when: any(upTo(Fact.boltImpact, 'impact', 0), upTo(Fact.heavyImpact, 'impact', 0)) };
  // A ban on part of something must not become a ban on all of it.
  if (rest.length === 0) return wish.mood === 'never' && has(words, 'first fast soon') ? undefined : wish;

  const answered = threatIn(words, options);
  if (answered && (options & ~ATTACKS || rest.length === 1))
    return { ...wish, when: answered, rest: rest.filter(({ tag }) => tag === 'unknown') };

  if (!strict && options !== 0) {
    const range = rest.every(isRangeWord) ? rangeOf(said, false) : undefined;
    if (range && (options & ~FOOTWORK) === 0) return { ...wish, options: options & STRAFE, range };
    if ((options & ~TRAVEL) === 0 && rest.every((item) => is(item, 'near behind'))) return wish;
    if (range && has(said, 'from')) return { ...wish, range };
  }
  const when = rest.every(isAdverb) ? undefined : circumstance(said, wish);
  // Words about the state of the fight are a condition, and an order must not outlive it.
  const limited = rest.some(isState) || words.some(({ word }) => ['against', 'vs', 'versus'].includes(word));
  return when ? { ...wish, when } : strict || limited ? undefined : { ...wish, rest };
}

function bearsOn(item: Item, words: Item[]): boolean {
  if (is(item, 'never only quit it') || item.word === 'against') return false;
  if (is(item, 'outside empty full') && words.every((other) => other === item || !matters(other)))
    return false;
  // "Chase down", "gun down".
  if (item.word === 'down' && !has(words, 'shield')) return false;
  if (item.tag === 'high') return has(words, 'health energy');
  if (is(item, 'first fight')) return has(words, 'amount');
  return matters(item) || WEAK.has(item.tag) || is(item, 'away many');
}

/** "Punch shielded enemies", "recharge from behind a pillar". */
function circumstance(said: Item[], { options, kind }: Wish): Condition | undefined {
  if (options === bits(Opt.retreat) && has(said, 'wall corner') && has(said, 'in to') && !has(said, 'foe'))
    return any(upTo(Fact.roomBehind, 'edge', 0), yes(Fact.myCornered));
  if (options & ATTACKS && is(said.at(-1), 'cover') && (said.length === 1 || is(said.at(-2), 'to in')))
    return not(yes(Fact.lineOfSight));
  if (has(said, 'from') && has(said, 'cover') && !has(said, 'near')) return yes(Fact.inCover);
  const atEnemy =
    (options & (ATTACKS | bits(Opt.advance, Opt.shield, Opt.dash))) !== 0 &&
    !has(said, 'energy cover hidden danger') &&
    (!has(said, 'health hurt corner wall') || (options & bits(Opt.shield, Opt.dash)) === 0);
  // In "answer a charge with the shield", the charge is the enemy's.
  const whose: Item[] =
    atEnemy && (isVerb(said[0]) || (is(said.at(-1), 'foe') && has(said, 'more less or')))
      ? [{ ...said[0], tag: 'foe', word: 'enemy' }]
      : [];
  return parseCondition(
    [...whose, ...said.filter(({ tag }) => tag !== 'use' && !(tag === 'foe' && whose.length > 0))],
    {
      subject: atEnemy ? 'foe' : undefined,
      gauge: options === bits(Opt.recharge) ? { ...said[0], tag: 'energy', amount: undefined } : undefined,
      thing: options === bits(Opt.grab_powerup) ? { ...said[0], tag: kind ?? 'powerup' } : undefined,
    },
  );
}
