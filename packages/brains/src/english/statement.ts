import { Clause, type Frame, PEOPLE, WEAK } from './clause.ts';
import { all, any, type Condition, keyOf, not } from './condition.ts';
import { ABILITY_FRAMES, ABILITY_TAGS } from './frames/abilities.ts';
import { GAUGE_FRAMES } from './frames/gauges.ts';
import { PLACE_FRAMES } from './frames/places.ts';
import { shots } from './frames/shots.ts';
import { STATE_FRAMES } from './frames/states.ts';
import { ZONE_FRAMES } from './frames/zone.ts';
import { isAdverb, type Item } from './lexicon.ts';
import { is, type Tag, tags } from './tags.ts';

const FRAMES: Frame[] = [
  ...STATE_FRAMES,
  ...GAUGE_FRAMES,
  ...PLACE_FRAMES,
  ...ZONE_FRAMES,
  shots,
  ...ABILITY_FRAMES,
];

export const GAUGES = tags('health energy');
export const THINGS = tags('powerup repair battery overdrive cover wall centre zone storm');
const SHOTS = tags('heavy bolt shot');
/** Nouns and words that tie a number to something other than health or energy. */
const MEASURES = tags('distance away room speed time fight edge');
const TAKES_OBJECT = tags(
  'to from by than see hit near closer reach amount advance melee shoot less more atMost atLeast same equals minus',
);
const OBJECTS = ['me', 'them', 'him', 'us', 'em', 'both'];
/** What can open a second statement with no joint before it. */
const ASIDES = tags(
  'in to from near far very reach within hidden exposed outside inside empty un still foe me',
);
/** These colour a statement that makes sense without them. */
const COLOUR = tags(
  'bold careful calm like usually always again slightly points side spawn keep just start about',
);
const NEGATIONS = tags('not un never quit');

/** No statement is longer, and the cap keeps the search for a split short. */
const LONGEST = 20;

/** What earlier statements leave for "it", and for words left out, to mean. */
export interface Context {
  subject?: Tag;
  gauge?: Item;
  /** A distance, a speed or the clock, named as such. */
  measure?: Item[];
  thing?: Item;
  /** A thing that was not the subject, which only an "it" can bring back. */
  object?: Item;
  ability?: Item;
  /** The ability was named as ready or not. */
  listing?: boolean;
  /** The last statement borrowed its words from the next, which so has the same subject. */
  shared?: boolean;
}

export function subjectOf(items: readonly Item[]): Item | undefined {
  return items.find((item, i) => {
    if (!PEOPLE.includes(item.tag)) return false;
    const before = items[i - 1] as Item | undefined;
    const owner =
      before?.word === 'of' && GAUGES.concat(ABILITY_TAGS, 'speed', 'act').includes(items[i - 2]?.tag);
    // The "it" of "it is 2 s since I was hit" is nobody.
    if (item.tag === 'it' && items.some(({ tag }) => tag === 'since')) return false;
    if (item.word === 'it' && is(before, 'in outside inside behind empty')) return false;
    if (items.slice(1, i).some(({ word }) => word === 'than')) return false;
    if (
      OBJECTS.includes(item.word) &&
      items.slice(0, i).some(({ tag }) => tag !== 'not' && (tag !== 'with' || i > 1))
    )
      return false;
    return !before || owner || !TAKES_OBJECT.includes(before.tag);
  });
}

/** Whether it opens with a noun of its own: "cover is near", unlike "near cover". */
export function opensWithNoun(items: readonly Item[]): boolean {
  const first = items.find(({ tag }) => !['not', 'amount', 'many', 'nearest', 'either'].includes(tag));
  if (!first || first.form === 'ing' || first.form === 'ed') return false;
  if (
    [...THINGS, ...SHOTS, 'exist', 'time', 'fight', 'fact', 'distance', 'room', 'eclipse'].includes(first.tag)
  )
    return true;
  return (
    first === items[0] &&
    items.length > 1 &&
    first.form === 'plain' &&
    [...GAUGES, ...ABILITY_TAGS].includes(first.tag)
  );
}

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
    !is(said[holds + 2], GAUGES);
  const items = said
    .slice(captive ? holds + 1 : 0)
    .filter((item, i) => !emphatic(item, i) && !isAdverb(item));
  if (items.length === 0) return undefined;
  const subject = subjectOf(items);
  const has = (some: readonly Tag[]): Item | undefined => items.find(({ tag }) => some.includes(tag));

  // "There is one nearby".
  const stands = (item: Item, i: number): boolean =>
    item.tag === 'it' || (item.word === 'one' && has(['exist']) !== undefined && !is(items[i + 1], THINGS));
  const plain = items.filter((item, i) => !stands(item, i));
  const tries: (readonly Item[])[] = [items];
  const pronoun = plain.length < items.length;
  // After the zone, "the edge" and "safe" are the zone's.
  const zonal = is(context.object, 'zone storm') && has(['edge', 'danger']);
  const thing = context.thing ?? ((pronoun && subject?.tag !== 'it') || zonal ? context.object : undefined);
  if (thing && !has([...THINGS, ...SHOTS])) {
    const filled = [thing, ...plain];
    tries.splice(
      pronoun || zonal || !(subject || items[0].noun || has(['see', 'hidden'])) ? 0 : 1,
      0,
      filled,
    );
  }
  if (
    context.ability &&
    !has([...ABILITY_TAGS, ...THINGS]) &&
    (has(['ready']) || (has(['can']) && has(['up', 'use'])) || (pronoun && has(['recharge', 'up'])))
  )
    tries.unshift([context.ability, ...plain]);
  if (
    context.gauge &&
    !has([...GAUGES, ...THINGS, ...SHOTS, ...MEASURES, 'hurt']) &&
    (subject?.tag === 'me' || context.object?.tag !== 'battery') &&
    has(['amount', 'low', 'high', 'full', 'empty', 'more', 'less'])
  )
    tries.unshift([...plain, context.gauge]);
  // "The distance is under 9 and shrinking".
  if (
    context.measure?.length &&
    (!subject || subject.tag === 'it') &&
    !opensWithNoun(items) &&
    !has([...GAUGES, ...MEASURES])
  )
    tries.splice(subject ? 1 : 0, 0, [...context.measure, ...plain]);
  // "Cornered with the enemy nearby" is two statements, though one frame could take all its words.
  const absolute = items.findIndex(
    (item, i) => i > 0 && item.tag === 'with' && is(items[i + 1], 'me foe') && is(items[i + 2], ASIDES),
  );
  const two = absolute > 0 && splits > 0 && readRunOn(items, context, splits, [absolute]);
  if (two) return two;
  for (const attempt of tries) {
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
      is(items[i + 1], 'hidden grab spent use attack'),
  );
  const enough = items.findIndex(
    (item, i) => is(item, 'enough') && is(items[i - 1], 'near far') && is(items[i + 1], 'to for'),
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
  const find = (some: readonly Tag[]): Item | undefined => items.find(({ tag }) => some.includes(tag));
  const subject = subjectOf(items);
  const gauge = find(GAUGES);
  const ability = find(ABILITY_TAGS);
  // "Enemy close and energy over 30" turns to me; "enemy health low and energy low" does not.
  const goesOn =
    context.shared ||
    !opensWithNoun(items) ||
    (items[0] === context.object && !context.thing) ||
    (gauge && context.gauge && find(['be'])) ||
    (ability &&
      (context.listing || ability === context.ability || (ability.tag === 'shield' && find(['up']))));
  // A plain "we" is the author and the robot.
  const royal =
    subject?.word === 'we' && subject.end === subject.start + subject.raw.length && !find(['mutual', 'same']);
  const tag = royal
    ? 'me'
    : subject?.tag === 'it'
      ? 'foe'
      : (subject?.tag ??
        (find(['advance', 'retreat', 'strafe'])?.atMe ? 'foe' : goesOn ? context.subject : undefined));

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
      const shared = find(['ahead', 'behind', 'level', 'same', 'hidden', 'gap']);
      if (!shared) condition = theirs && (tag === 'both' ? all : any)(condition, theirs);
    }
    // "Only the enemy has overdrive".
    if (condition && items[0].tag === 'only' && items[1] === subject && (tag === 'me' || tag === 'foe')) {
      const theirs = read(tag === 'me');
      if (theirs && keyOf(theirs) !== keyOf(condition) && !is(items[2], [...GAUGES, ...ABILITY_TAGS]))
        condition = all(condition, not(theirs));
    }
    if (!condition) continue;
    const thing = frame === shots || (!subject && items[0].tag === 'heavy') ? find(SHOTS) : find(THINGS);
    const leads = thing && (!subject || frame === shots || find(['see', 'have']));
    Object.assign(context, {
      subject: leads && !subject ? undefined : (tag ?? (find(['lethal']) && find(['foe'])?.tag)),
      // After a battery, "I am low" is about energy.
      gauge: gauge ?? (thing?.tag === 'battery' ? { ...thing, tag: 'energy' } : undefined),
      measure:
        thing || !find(['distance', 'gap', 'speed', 'time', 'late'])
          ? []
          : items.filter((item) => is(item, 'distance gap speed time fight left elapsed')),
      thing: leads ? thing : undefined,
      object: thing,
      shared: false,
      ability,
      listing: ability !== undefined && find(['ready', 'can']) !== undefined,
    });
    return condition;
  }
  return undefined;
}
