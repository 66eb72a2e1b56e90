import { Clause, type Frame, PEOPLE, WEAK } from './clause.ts';
import { all, any, type Condition, keyOf, not } from './condition.ts';
import { completions, type Context, GAUGES, remember, subjectOf, THINGS, whoIsMeant } from './context.ts';
import { ABILITY_FRAMES, ABILITY_TAGS } from './frames/abilities.ts';
import { GAUGE_FRAMES } from './frames/gauges.ts';
import { PLACE_FRAMES } from './frames/places.ts';
import { shots } from './frames/shots.ts';
import { STATE_FRAMES } from './frames/states.ts';
import { ZONE_FRAMES } from './frames/zone.ts';
import { isAdverb, type Item } from './lexicon.ts';
import { has, is, tags } from './tags.ts';

const FRAMES: Frame[] = [
  ...STATE_FRAMES,
  ...GAUGE_FRAMES,
  ...PLACE_FRAMES,
  ...ZONE_FRAMES,
  shots,
  ...ABILITY_FRAMES,
];

/** What can open a second statement with no joint before it. */
const ASIDES = tags(
  'in to from near far very reach within hidden exposed outside inside empty un still foe me fight',
);
/** These colour a statement that makes sense without them. */
const COLOUR = tags('bold careful calm like usually always again slightly points side spawn keep just start');
const DEEDS = tags('shoot charge shield dash melee attack recharge retreat advance');
const NEGATIONS = tags('not un never quit');

/** No statement is longer, and the cap keeps the search for a split short. */
const LONGEST = 20;

/** Reads a statement that has no "and" or "or" in it, and notes in `context` what it was about. */
export function readStatement(said: readonly Item[], context: Context, splits = 2): Condition | undefined {
  if (
    said.length === 0 ||
    said.length > LONGEST ||
    said.some((item) => item.tag === 'unknown' && !isAdverb(item))
  )
    return undefined;
  // "Still" is mostly just emphasis: "the enemy is still charging".
  const emphatic = (item: Item, i: number): boolean =>
    item.word === 'still' &&
    said.some((other, j) => j > i && !WEAK.has(other.tag) && other.tag !== 'recharge');
  // "I have the enemy against a wall" is about the enemy.
  const holds = +is(said[0], 'me');
  const captive =
    (is(said[holds], 'have') || said[holds]?.word === 'got') &&
    is(said[holds + 1], 'foe') &&
    (!is(said[holds + 2], GAUGES) || said[holds + 2].start === said[holds + 3]?.start);
  // And "they have me cornered" is about me.
  const held =
    is(said[0], 'foe') &&
    is(said[1], 'have') &&
    /^(?:me|you)$/.test(said[2]?.word) &&
    is(said[3], 'corner stunned');
  const items = said
    .slice(captive ? holds + 1 : held ? 2 : 0)
    .filter((item, i) => !emphatic(item, i) && !isAdverb(item));
  if (items.length === 0) return undefined;
  // "Cornered with the enemy nearby" is two statements, though one frame could take all its words.
  const absolute = items.findIndex(
    (item, i) =>
      i > 0 &&
      item.tag === 'with' &&
      ((is(items[i + 1], 'overdrive') && has(items, 'near far')) ||
        (is(items[i + 1], 'me foe it') && (is(items[i + 2], ASIDES) || is(items[i + 3], 'ready up un')))),
  );
  const two = absolute > 0 && splits > 0 && readRunOn(items, context, splits, [absolute]);
  if (two) return two;
  for (const attempt of completions(items, context)) {
    const condition = readClause(attempt, context);
    if (condition) return condition;
  }
  const bare = withoutPurpose(items).filter(({ tag, word }) => !COLOUR.includes(tag) && word !== 'ish');
  if (bare.length < items.length) return readStatement(bare, context, splits);
  return splits > 0 ? readRunOn(items, context, splits) : undefined;
}

/** What a thing is for adds nothing: "a pillar to hide behind", "30 energy to spend". */
function withoutPurpose(items: readonly Item[]): readonly Item[] {
  const at = items.findIndex(
    (item, i) =>
      item.word === 'to' &&
      is(items[i - 1], [...THINGS, ...GAUGES]) &&
      (is(items[i + 1], 'hidden grab spent use attack') || (has(items, 'high') && is(items[i + 1], DEEDS))),
  );
  const enough = items.findIndex(
    (item, i) =>
      is(item, 'enough') &&
      (is(items[i - 1], 'near far') || /^(?:healthy|strong)$/.test(items[i - 1]?.word)) &&
      is(items[i + 1], 'to for'),
  );
  if (enough > 0) return items.slice(0, enough);
  return at < 0 ? items : items.toSpliced(at, is(items[at + 2], 'behind in with') ? 3 : 2);
}

/** Two statements with no joint: "the enemy is charging nearby", "in cover with low energy". */
function readRunOn(
  items: readonly Item[],
  context: Context,
  splits: number,
  cuts = items.map((_, i) => i).slice(1),
): Condition | undefined {
  const natural = (i: number): number =>
    items[i].tag === 'with' || items[i].word === 'without'
      ? 2
      : +(WEAK.has(items[i].tag) && !WEAK.has(items[i - 1].tag));
  const rest =
    items.filter(({ tag }) => GAUGES.includes(tag)).length > 1 && is(items[1], 'be have')
      ? items.slice(2)
      : items;
  const terse = rest.length <= 5 && !rest.some((item) => is(item, 'be have use for to from'));
  const opensAside = (i: number): boolean =>
    natural(i) === 2 ||
    ASIDES.includes(items[i].tag) ||
    items[i].amount?.unit === 'm' ||
    items[i].amount?.cue === 'after' ||
    items[i].form === 'ing' ||
    items[i].form === 'ed';
  for (const cut of cuts.filter((i) => terse || opensAside(i)).sort((a, b) => natural(b) - natural(a))) {
    // One phrase may be several tags, and is never cut; nor is a word from the one that it qualifies.
    if (
      items[cut].start === items[cut - 1].start ||
      is(items[cut - 1], 'not very soon almost to from than just') ||
      (is(items[cut], 'to from') && is(items[cut - 1], 'amount near far away closer farther'))
    )
      continue;
    // An infinitive states nothing: "time to dodge" is not dodging.
    if (
      items[cut].word === 'to' &&
      items[cut + 1]?.form === 'plain' &&
      is(items[cut + 1], DEEDS) &&
      !items[cut + 1].noun
    )
      continue;
    const head = items.slice(0, cut);
    // Alone, "low" or "30" is about health; as a scrap of a longer statement it is not.
    if (
      [head, items.slice(cut)].some((half) =>
        half.every(
          (item) => WEAK.has(item.tag) || is(item, 'empty outside left right') || item.amount?.unit === null,
        ),
      )
    )
      continue;
    // A denial may cover the second half too, unless that plainly starts afresh.
    if (head.some(({ tag }) => tag === 'not') && natural(cut) < 2 && !PEOPLE.includes(items[cut].tag))
      continue;
    // In "stunned enemy nearby" the subject comes second.
    const trial = { ...context, subject: (natural(cut) < 2 && subjectOf(items)?.tag) || context.subject };
    const first = readStatement(head, trial, 0);
    const second = first && readStatement(items.slice(cut), { ...trial, thing: undefined }, splits - 1);
    if (first && second && keyOf(first) !== keyOf(not(second))) {
      Object.assign(context, trial);
      return all(first, second);
    }
  }
  return undefined;
}

function readClause(items: readonly Item[], context: Context): Condition | undefined {
  const subject = subjectOf(items);
  const tag = whoIsMeant(items, context);
  // To stop doing a thing denies it; to stop to do it does not.
  const denies = (item: Item, i: number): boolean =>
    NEGATIONS.includes(item.tag) && !(item.tag === 'quit' && items[i + 1]?.word === 'to');
  const negated = items.filter(denies).length % 2 === 1;

  for (const frame of FRAMES) {
    const read = (enemy: boolean): Condition | undefined => {
      const clause = new Clause(
        items,
        enemy,
        subject !== undefined || (tag !== undefined && frame !== shots),
        negated,
      );
      const condition = frame(clause);
      return condition && clause.complete ? (negated ? not(condition) : condition) : undefined;
    };
    let condition = read(tag === 'foe');
    if (condition && (tag === 'both' || tag === 'anyone')) {
      const theirs = read(true);
      const shared = has(items, 'ahead behind level same hidden gap');
      if (!shared) condition = theirs && (tag === 'both' ? all : any)(condition, theirs);
    }
    // "Only the enemy has overdrive".
    if (condition && items[0].tag === 'only' && items[1] === subject && (tag === 'me' || tag === 'foe')) {
      const theirs = read(tag === 'me');
      if (theirs && keyOf(theirs) !== keyOf(condition) && !is(items[2], [...GAUGES, ...ABILITY_TAGS]))
        condition = all(condition, not(theirs));
    }
    if (!condition) continue;
    remember(items, tag, frame === shots, context);
    return condition;
  }
  return undefined;
}
