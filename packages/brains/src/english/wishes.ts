import { Fact, Opt, type OptionSet, type PowerupKind, POWERUPS, RULES } from '@jev-arena/engine';
import { Clause, WEAK } from './clause.ts';
import { any, type Condition, test, yes } from './condition.ts';
import { takeAbility } from './frames/abilities.ts';
import { UNDER_FIRE } from './frames/shots.ts';
import { edgeOf, upTo } from './frames/vague.ts';
import { parseCondition } from './grammar.ts';
import type { Item, Tag } from './lexicon.ts';
import { ATTACKS, bits, isSpeaker, MANNER, NOUNS, PLACING, STRAFE, VERBS } from './verbs.ts';

export type Mood = 'always' | 'like' | 'plain' | 'sometimes' | 'rarely' | 'never';

/** What the words of one order ask for, before its conditions are applied. */
export interface Wish {
  mood: Mood;
  only: boolean;
  options: OptionSet;
  /** A condition inside the order itself: "dodge heavy shots", "punch up close". */
  when?: Condition;
  kind?: PowerupKind;
  range?: [near: number, far: number];
  reserve?: number;
  aggression?: number;
  /** Words that were not understood. */
  rest: Item[];
}

const FARTHEST = 14;
const DEFENCES = bits(Opt.shield, Opt.dash, Opt.take_cover, Opt.retreat) | STRAFE;
const SHOTS: Tag[] = ['heavy', 'bolt', 'shot'];
/** Beside an order, these change nothing. */
const IDLE: Tag[] = [
  ...MANNER,
  'fight',
  'away',
  'up',
  'rear',
  'again',
  'about',
  'high',
  'many',
  'side',
  'slightly',
  'can',
  'act',
  'nearest',
  'bold',
  'careful',
  'calm',
];
const matters = ({ tag }: Item): boolean => !WEAK.has(tag) && !IDLE.includes(tag);
const isAdverb = ({ tag, word }: Item): boolean => tag === 'unknown' && word.endsWith('ly');

function moodOf(c: Clause, head: number): Mood {
  const opening = c.items.findIndex(matters);
  const negative =
    c.has('never') ||
    c.items.some(
      ({ tag }, i) =>
        tag === 'not' && (opening < 0 || i < Math.min(head, opening) || c.items[i - 1]?.tag === 'be'),
    );
  const denials = +negative + +c.has('quit');
  const against = c.has('avoid', 'rarely', 'dislike');
  if (denials % 2 === 1)
    return against
      ? 'plain'
      : c.has('always', 'usually', 'like', 'very', 'high') && !c.has('never')
        ? 'rarely'
        : 'never';
  if (against) return c.has('always') && c.has('avoid') ? 'never' : 'rarely';
  if (c.has('sometimes')) return 'sometimes';
  if (c.has('always') || denials > 0) return 'always';
  return c.has('like', 'usually') ? 'like' : 'plain';
}

/** `note` is the option that a note is on, which it need not name. */
export function readWish(items: Item[], note: OptionSet, guarded = false): Wish | undefined {
  const c = new Clause(items, false, false, false);
  const at = items.findIndex(({ tag }) => tag in VERBS || tag in NOUNS);
  const wish: Wish = {
    mood: moodOf(c, at < 0 ? items.length : at),
    only: c.has('only'),
    options: 0,
    rest: [],
  };
  const opening = items.find(({ tag }) => !MANNER.includes(tag));
  if (note !== 0 && items.length === 2 && items[1].word === 'disabled')
    return { ...wish, mood: 'never', options: note };
  if (opening?.tag === 'foe' && opening === items[0] && note === 0) return undefined;
  return (
    reserve(c, wish) ??
    keepOut(c, wish) ??
    order(items, at, wish, note) ??
    (c.has('keep', 'bold', 'careful') || note === 0 ? stance(c, wish) : undefined) ??
    onNote(items, wish, note, guarded)
  );
}

/** "Keep 30 energy for a dash", "never let my energy drop below 20". */
function reserve(c: Clause, wish: Wish): Wish | undefined {
  const floor = wish.mood === 'never' && c.has('amount', 'empty', 'low', 'spent');
  const thrifty =
    c.has('save', 'keep', 'left', 'avoid') ||
    c.find('rarely')?.word === 'not' ||
    c.find('rarely')?.word === 'never' ||
    (c.has('have') && c.has('always'));
  const first = c.find(...(Object.keys(VERBS) as Tag[]), 'energy');
  if (first?.tag !== 'energy' || !(floor || thrifty)) return undefined;
  const ability = takeAbility(c);
  const energy =
    c.amount(null, '%', 'points')?.value ??
    (ability ? RULES[ability].energy : c.has('high', 'full') ? edgeOf('energy', 2) : edgeOf('energy', 1));
  return {
    ...wish,
    mood: 'plain',
    reserve: Math.min(Math.max(energy, 0), RULES.body.energy),
    rest: c.items.filter(({ tag }) => tag === 'unknown'),
  };
}

/** "Stay inside the zone", "avoid corners", "break line of sight". */
function keepOut(c: Clause, wish: Wish): Wish | undefined {
  const first = c.items.find((item) => matters(item) && item.tag !== 'moving' && item.tag !== 'retreat');
  const go = (options: OptionSet, when?: Condition): Wish => ({
    ...wish,
    mood: 'always',
    only: false,
    options,
    when,
  });
  if (first?.tag === 'see' && c.has('un')) return { ...wish, options: bits(Opt.take_cover) };
  if (
    !first ||
    !['zone', 'storm', 'outside', 'inside', 'wall', 'corner', 'edge', 'stuck', 'far'].includes(first.tag)
  )
    return undefined;
  if (c.has('zone', 'storm'))
    return go(bits(Opt.go_center), any(yes(Fact.outsideZone), upTo(Fact.myZoneMargin, 'edge', 0)));
  const shuns = wish.mood === 'never' || wish.mood === 'rarely' || c.has('far', 'away');
  if (!shuns || !c.has('wall', 'corner', 'edge')) return undefined;
  return go(
    STRAFE | bits(Opt.go_center),
    c.has('corner') ? yes(Fact.myCornered) : upTo(Fact.myWallDistance, 'edge', 0),
  );
}

function rangeOf(c: Clause, shuns: boolean): Wish['range'] {
  const [reach, close, long] = [0, 1, 2].map((band) => edgeOf('range', band));
  const amount = c.amount('m') ?? (c.has('distance', 'away') ? c.amount(null) : undefined);
  if (amount) {
    const { value, upTo: top, op } = amount;
    if (top !== null) return shuns ? undefined : [value, top];
    if (!shuns && (op === null || op === '=')) return [Math.max(0, value - 1), value + 1];
    return (op?.startsWith('>') ?? false) === shuns ? [0, value] : [value, Math.max(FARTHEST, value + 3)];
  }
  const away = shuns !== c.has('empty', 'outside');
  if (c.has('medium')) return away ? undefined : [close, long];
  if (c.has('reach')) return away ? [reach + 1, FARTHEST] : [0, reach];
  if (c.has('near')) return away ? [close + 1, FARTHEST] : [0, c.has('very') ? reach : close - 1];
  if (c.has('far') || (c.has('distance') && c.has('full', 'keep', 'high')))
    return away ? [0, long - 2] : [long, FARTHEST];
  return undefined;
}

/** "I fight at medium range", "never let them get close", "I am reckless". */
function stance(c: Clause, wish: Wish): Wish | undefined {
  const shuns = wish.mood === 'never' || wish.mood === 'rarely';
  const unknown = c.items.filter(({ tag }) => tag === 'unknown');
  const elsewhere = c.has('wall', 'edge', 'corner', 'zone', 'health', 'energy');
  const range =
    elsewhere || unknown.length > 2 || c.items.some(({ tag }) => tag in NOUNS || tag in VERBS)
      ? undefined
      : rangeOf(c, shuns);
  const spirit = c.find('bold', 'careful', 'calm');
  if (!range && !spirit) return undefined;
  const size = c.has('slightly') ? 0.4 : c.has('very', 'always') ? 1 : 0.7;
  const aggression = spirit && (spirit.tag === 'calm' ? 0 : (spirit.tag === 'bold') === shuns ? -size : size);
  const others = c.items.filter(
    ({ tag }) =>
      !(
        range &&
        ['near', 'far', 'medium', 'reach', 'distance', 'amount', 'empty', 'outside', 'full'].includes(tag)
      ),
  );
  const found = withObject(
    others.filter(({ tag }) => tag !== 'unknown'),
    { ...wish, mood: 'plain', only: false, range, aggression },
  );
  return found && { ...found, rest: [...found.rest, ...unknown] };
}

/** A note with no verb of its own: "my favourite move", "only up close", "good against shields". */
function onNote(items: Item[], wish: Wish, note: OptionSet, guarded: boolean): Wish | undefined {
  if (note === 0) return undefined;
  // In "free damage when they are stunned" the condition is what counts.
  if (
    guarded &&
    wish.mood !== 'never' &&
    wish.mood !== 'rarely' &&
    !items.some(({ tag }) => tag === 'low' || tag === 'danger')
  ) {
    return withObject(items, { ...wish, only: false, options: note })?.when
      ? withObject(items, { ...wish, options: note })
      : { ...wish, options: note, rest: items.filter(matters) };
  }
  const found = withObject(items, { ...wish, options: note });
  return found?.rest.length === 0 || (found && (wish.mood === 'like' || items[0].tag === 'use'))
    ? found
    : undefined;
}

function order(items: Item[], at: number, wish: Wish, note: OptionSet): Wish | undefined {
  if (at < 0) return undefined;
  const head = items[at];
  const before = items.slice(0, at);
  let after = items.slice(at + 1);
  const means =
    ['with', 'by'].includes(before.at(-1)?.tag ?? '') || ['with', 'by'].includes(before.at(-2)?.tag ?? '');
  const place = head.tag in NOUNS && !SHOTS.includes(head.tag);
  const theirs = !place && ['foe', 'incoming'].includes(before.at(-1)?.tag ?? '');

  // "Avoid heavy shots" is about the enemy's, and so is "save it for heavy shots" in a note on the shield.
  if (
    SHOTS.includes(head.tag) &&
    before.some(({ tag }) => tag === 'avoid') &&
    !before.some(({ tag }) => tag === 'use') &&
    (theirs || head.tag === 'shot')
  ) {
    return withObject(items.slice(at), { ...wish, mood: 'plain', options: STRAFE | bits(Opt.dash) });
  }
  const opinion = items.some(({ tag }) => tag === 'like' || tag === 'dislike');
  const options = VERBS[head.tag] ?? NOUNS[head.tag] ?? 0;
  if (
    note !== 0 &&
    (theirs ||
      ((options & note) === 0 &&
        head.tag !== 'shoot' &&
        items
          .slice(0, at + 1)
          .some(
            ({ tag, word }) =>
              tag === 'for' ||
              tag === 'only' ||
              PLACING.includes(word) ||
              word === 'against' ||
              word === 'to',
          )) ||
      (head.tag in NOUNS && (options & note) === 0 && SHOTS.includes(head.tag)))
  )
    return undefined;
  const strange = before.filter(
    (item) =>
      matters(item) &&
      !isAdverb(item) &&
      !(head.tag in NOUNS && ['near', 'inside', 'behind', 'empty', 'incoming'].includes(item.tag)),
  );
  if (
    theirs ||
    (strange.length > 0 &&
      !means &&
      !(
        place &&
        before.some(
          (item) => isSpeaker(item) || item.tag === 'to' || item.tag === 'for' || item.tag === 'always',
        ) &&
        wish.mood !== 'never'
      ) &&
      !opinion &&
      !parseCondition(strange))
  )
    return undefined;
  if (strange.length > 0 && !means && !place && !opinion && head.form !== 'plain') return undefined;
  // "Melee breaks shields" and "bolts are cheap" explain; they do not order.
  const verb = after.find(({ tag }) => tag !== 'shot' && tag !== 'powerup');
  const subject = !before.some(isSpeaker) && before.every(({ tag }) => tag === 'me') && verb;
  const explains =
    subject &&
    (verb.tag === 'be' ||
      verb.tag === 'have' ||
      (verb.tag === 'unknown' && verb.form === 's') ||
      (verb.form === 's' && verb.tag === 'ahead') ||
      (head.tag in NOUNS && (verb.tag === 'unknown' || verb.tag in VERBS)));
  if (explains) {
    if (opinion || wish.mood === 'never' || after.some(({ tag }) => tag === 'high'))
      return { ...wish, mood: wish.mood === 'plain' ? 'like' : wish.mood, options, kind: kindOf(items) };
    if (!after.some(({ tag }) => tag === 'for')) return undefined;
  }

  const found: Wish = { ...wish, options, kind: kindOf(items) };
  if (before.some(({ tag }) => tag === 'save') && after.some(({ tag }) => tag === 'for')) found.only = true;
  else if (before.some(({ tag }) => tag === 'save') && wish.mood === 'plain') found.mood = 'rarely';
  if (before.some(({ tag }) => tag === 'empty') && place) found.mood = 'rarely';
  after = narrow(head, after, found);
  if (note !== 0 && (found.options & note) !== 0) found.options &= note;
  else if (note === bits(Opt.charge) && head.tag === 'shoot') found.options = note;
  if (
    head.tag === 'grab' &&
    !items.some(({ tag }) => tag in NOUNS || tag === 'it' || tag === 'health' || tag === 'energy') &&
    note === 0 &&
    after.some(matters)
  )
    return undefined;
  if (head.tag === 'hit' && before.some(({ tag }) => tag === 'be')) return undefined;
  const spirit = items.find(({ tag }) => tag === 'bold' || tag === 'careful');
  if (spirit && wish.mood !== 'never' && wish.mood !== 'rarely')
    found.aggression = spirit.tag === 'bold' ? 0.5 : -0.5;
  return withObject(
    [
      ...(strange.length > 0 ? before.filter((item) => !isSpeaker(item) && item.tag !== 'with') : []),
      ...after,
    ],
    found,
  );
}

function kindOf(items: Item[]): PowerupKind | undefined {
  const grabs = items.some(({ tag }) => tag === 'grab');
  const named = POWERUPS.find((kind) => items.some(({ tag }) => tag === kind));
  return (
    named ??
    (grabs && items.at(-1)?.tag === 'health'
      ? 'repair'
      : grabs && items.at(-1)?.tag === 'energy'
        ? 'battery'
        : undefined)
  );
}

/** Lets later words sharpen the verb ("fire a heavy shot", "run to cover", "circle left"), and returns the others. */
function narrow(head: Item, after: Item[], wish: Wish): Item[] {
  const tool = after.findIndex(({ tag }) => tag === 'with' || tag === 'by' || tag === 'use');
  return after.filter((item, i) => {
    const { tag } = item;
    const options = VERBS[tag] ?? NOUNS[tag] ?? 0;
    const vague = wish.options === ATTACKS || head.tag === 'moving' || head.tag === 'grab';
    if (tag === 'left' || tag === 'right') {
      if ((wish.options & STRAFE) !== 0)
        wish.options = bits(tag === 'left' ? Opt.strafe_left : Opt.strafe_right);
      return false;
    }
    if (
      wish.kind &&
      (tag === 'health' || tag === 'energy') &&
      i === after.length - 1 &&
      !after.some((other) => other.tag === 'low')
    )
      return false;
    if (
      tag === 'energy' &&
      wish.options === bits(Opt.recharge) &&
      !after.some((other) => other.tag === 'low' || other.tag === 'amount')
    )
      return false;
    if (head.tag === 'moving' && (tag === 'away' || (tag === 'foe' && after[i - 1]?.tag === 'to')))
      wish.options = bits(tag === 'away' ? Opt.retreat : Opt.advance);
    if (
      options === 0 ||
      (after[i - 1]?.tag === 'foe' &&
        item.start > head.start &&
        after[i - 1].word !== 'them' &&
        after[i - 1].word !== 'him')
    )
      return true;
    const owned = tool >= 0 && i > tool;
    const place = tag in NOUNS && !SHOTS.includes(tag);
    const travels =
      (wish.options & (bits(Opt.advance, Opt.retreat, Opt.take_cover) | STRAFE)) !== 0 ||
      head.tag === 'grab' ||
      head.tag === 'still';
    const weapon =
      (owned || after.slice(0, i).every((other) => !matters(other))) &&
      (head.tag === 'shoot' || head.tag === 'charge' || head.tag in NOUNS) &&
      (SHOTS.includes(tag) || tag === 'shoot');
    if (item.start === head.start) wish.options |= options;
    else if (weapon) wish.options = tag === 'heavy' ? options : wish.options;
    else if (
      (place && travels) ||
      (vague &&
        (owned || (i === 0 && tag in VERBS && item.form === 'plain') || (tool < 0 && head.tag === 'grab')))
    )
      wish.options = options;
    else if (owned || (tag === 'advance' && head.tag === 'dash' && i === 0)) wish.options |= options;
    else
      return (
        (options & wish.options) === 0 ||
        after[i + 1]?.tag === 'foe' ||
        SHOTS.includes(tag) ||
        item.form === 'ing'
      );
    return false;
  });
}

/** Reads what follows the verb as a condition, a purpose or a distance to keep. */
function withObject(words: Item[], wish: Wish): Wish | undefined {
  const said = words.filter(
    (item, i) =>
      (matters(item) ||
        WEAK.has(item.tag) ||
        item.tag === 'away' ||
        (item.tag === 'high' && words.some(({ tag }) => tag === 'health' || tag === 'energy')) ||
        item.tag === 'many') &&
      item.tag !== 'never' &&
      item.tag !== 'only' &&
      !(
        item.tag === 'not' &&
        item.word !== 'without' &&
        words.slice(0, i).every((before) => !matters(before) && before.tag !== 'with')
      ) &&
      item.word !== 'against' &&
      item.tag !== 'it',
  );
  const rest = said.filter(matters);
  if (rest.length === 0) return wish;
  const c = new Clause(said, false, false, false);
  const strict = wish.only || wish.mood === 'never' || wish.mood === 'rarely';
  const purpose =
    said[said.indexOf(rest[0]) - 1]?.word === 'to' && rest[0].tag in VERBS ? rest[0] : undefined;

  if (purpose?.tag === 'recharge') return { ...wish, when: test(Fact.myEnergy, '<', 45, 5) };
  if (purpose?.word === 'finish') return { ...wish, when: upTo(Fact.enemyHealth, 'health', 1) };
  const shot = c.find(...SHOTS);
  if (
    (wish.options & DEFENCES) !== 0 &&
    (shot || c.has('incoming') || (c.has('shoot', 'attack') && !purpose))
  ) {
    const threat = words.filter(
      ({ tag }) => SHOTS.includes(tag) || ['soon', 'many', 'amount', 'incoming'].includes(tag),
    );
    return {
      ...wish,
      when: parseCondition(threat) ?? UNDER_FIRE,
      rest: rest.filter(({ tag }) => tag === 'unknown'),
    };
  }
  if ((wish.options & DEFENCES) !== 0 && c.has('melee') && !purpose)
    return { ...wish, when: yes(Fact.inMeleeRange) };
  if (wish.options !== 0 && (wish.options & ~ATTACKS) === 0 && rest.length === 1 && c.has('heavy', 'charge'))
    return { ...wish, when: yes(Fact.enemyCharging) };
  const range = rest.every(({ tag }) =>
    ['near', 'far', 'medium', 'reach', 'distance', 'amount'].includes(tag),
  )
    ? rangeOf(c, false)
    : undefined;
  const moves = (wish.options & (ATTACKS | bits(Opt.shield, Opt.dash, Opt.recharge, Opt.wait))) === 0;
  if (
    range &&
    !strict &&
    wish.options !== 0 &&
    (wish.options & ~(STRAFE | bits(Opt.advance, Opt.retreat))) === 0
  )
    return { ...wish, options: wish.options & STRAFE, range };
  if (
    moves &&
    wish.options !== 0 &&
    rest.every(({ tag }) => tag === 'near' || tag === 'behind') &&
    !strict &&
    wish.options !== bits(Opt.grab_powerup)
  )
    return wish;
  if (range && !strict && c.has('from')) return { ...wish, range };

  const about =
    (wish.options & (ATTACKS | bits(Opt.advance, Opt.shield, Opt.dash))) !== 0 &&
    !c.has('energy', 'cover', 'hidden')
      ? 'foe'
      : undefined;
  const thing =
    wish.options === bits(Opt.grab_powerup)
      ? { ...rest[0], tag: wish.kind ?? ('powerup' as const) }
      : undefined;
  const inCover = c.has('from') && c.has('cover') && !c.has('near') ? yes(Fact.inCover) : undefined;
  const when = purpose
    ? undefined
    : (inCover ??
      parseCondition(
        said.filter(({ tag }) => tag !== 'use'),
        { subject: about, thing },
      ));
  if (when) return { ...wish, when };
  // A ban on part of something must not become a ban on all of it.
  return strict ? undefined : { ...wish, rest };
}
