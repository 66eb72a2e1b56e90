import { PEOPLE } from './clause.ts';
import { ABILITY_TAGS } from './frames/abilities.ts';
import type { Item } from './lexicon.ts';
import { has, is, type Tag, tags } from './tags.ts';

export const GAUGES = tags('health energy');
export const THINGS = tags('powerup repair battery overdrive cover wall centre zone storm');
const SHOTS = tags('heavy bolt shot');
/** Nouns and words that tie a number to something other than health or energy. */
const MEASURES = tags('distance away room speed time fight edge');
const TAKES_OBJECT = tags(
  'to from by than see hit near closer reach amount advance melee shoot less more atMost atLeast same equals minus',
);
const OBJECTS = ['me', 'them', 'him', 'us', 'em', 'both'];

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
  // "Weak" is tagged as low health, but is no noun.
  if (is(first, GAUGES) && items[1]?.start === first.start && first.word !== first.tag) return false;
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

/** Whom a statement is about, whether it says so or goes on from the one before. Undefined is me, by default. */
export function whoIsMeant(items: readonly Item[], context: Context): Tag | undefined {
  const subject = subjectOf(items);
  if (subject) {
    // A plain "we" is the author and the robot.
    const plainWe = subject.word === 'we' && subject.end === subject.start + subject.raw.length;
    if (plainWe && !has(items, 'mutual same')) return 'me';
    return subject.tag === 'it' ? 'foe' : subject.tag;
  }
  if (items.some((item) => item.atMe && is(item, 'advance retreat strafe'))) return 'foe';
  const ability = items.find((item) => is(item, ABILITY_TAGS));
  // "Enemy close and energy over 30" turns to me; "enemy health is low and energy is low" does not.
  const goesOn =
    context.shared ||
    !opensWithNoun(items) ||
    (items[0] === context.object && !context.thing) ||
    (has(items, GAUGES) && context.gauge && has(items, 'be')) ||
    (ability &&
      (context.listing || ability === context.ability || (is(ability, 'shield') && has(items, 'up'))));
  return goesOn ? context.subject : undefined;
}

/** The statement as it stands and with each topic that it may have left out, the likeliest first. */
export function completions(items: readonly Item[], context: Context): (readonly Item[])[] {
  const { gauge, measure, object, ability } = context;
  const subject = subjectOf(items);
  // The "one" of "there is one nearby" is an "it".
  const plain = items.filter(
    (item, i) =>
      item.tag !== 'it' &&
      !(
        item.word === 'one' &&
        (has(items, 'exist') || (i === 0 && is(items[1], 'be'))) &&
        !is(items[i + 1], THINGS)
      ),
  );
  const pronoun = plain.length < items.length;
  const namesThing = has(items, THINGS) || has(items, SHOTS);
  const namesQuantity = has(items, GAUGES) || has(items, MEASURES);
  const tries = [items];

  // "A power-up is near and it is a repair".
  if (
    is(context.thing, 'powerup') &&
    is(subject, 'it') &&
    is(items.at(-1), 'repair battery overdrive') &&
    items.length <= 3
  )
    return [[{ ...items[0], tag: 'nearest' }, ...plain]];
  // "It fired a heavy shot and it is in the air".
  if (ability && is(ability, SHOTS) && is(subject, 'it') && !namesThing && has(items, 'incoming onTarget'))
    return [[ability, ...plain]];
  // "It is closer to it than I am": the second "it" is the thing.
  const pronouns = items.filter(({ tag }) => tag === 'it');
  if (object && context.subject === 'foe' && pronouns.length === 2 && !namesThing)
    return [
      items.map((item) =>
        item === pronouns[1] ? object : item === pronouns[0] ? { ...item, tag: 'foe' } : item,
      ),
    ];
  // After the zone, "the edge" and "safe" are the zone's.
  const zonal = is(object, 'zone storm') && has(items, 'edge danger');
  const thing = context.thing ?? ((pronoun && subject?.tag !== 'it') || zonal ? object : undefined);
  if (thing && !namesThing) {
    const standsAlone = !pronoun && !zonal && (subject || items[0].noun || has(items, 'see hidden'));
    tries.splice(standsAlone ? 1 : 0, 0, [thing, ...plain]);
  }
  const ofReadiness =
    has(items, 'ready') ||
    (has(items, 'can') && has(items, 'up use')) ||
    (pronoun && (has(items, 'up') || (has(items, 'recharge') && context.subject !== 'foe')));
  if (ability && ofReadiness && !has(items, ABILITY_TAGS) && !has(items, THINGS))
    tries.unshift([ability, ...plain]);

  const ofLevel =
    has(items, 'amount low high full empty more less') &&
    !has(items, 'hurt') &&
    !items.some((item) => item.amount?.cue === 'within');
  if (gauge && ofLevel && !namesThing && !namesQuantity && (is(subject, 'me') || !is(object, 'battery')))
    tries.unshift([...plain, gauge]);

  // "The distance is under 9 and shrinking".
  if (measure?.length && (!subject || is(subject, 'it')) && !opensWithNoun(items) && !namesQuantity)
    tries.splice(subject ? 1 : 0, 0, [...measure, ...plain]);
  return tries;
}

/** Notes what a statement that has been read was about. */
export function remember(
  items: readonly Item[],
  who: Tag | undefined,
  inFlight: boolean,
  context: Context,
): void {
  const find = (some: readonly Tag[]): Item | undefined => items.find((item) => is(item, some));
  const subject = subjectOf(items);
  const thing = find(inFlight || (!subject && is(items[0], 'heavy')) ? SHOTS : THINGS);
  const leads = thing && (!subject || inFlight || has(items, 'see have'));
  const ability = find(ABILITY_TAGS);
  // After a battery, "I am low" is about energy; and "I am low" leaves health as the topic.
  const bare = !thing && !has(items, MEASURES) ? find(['low']) : undefined;
  const implied: Item | undefined =
    thing?.tag === 'battery' ? { ...thing, tag: 'energy' } : bare && { ...bare, tag: 'health' };
  const measured = !thing && has(items, 'distance gap speed time late');
  Object.assign(context, {
    subject: leads && !subject ? undefined : (who ?? (has(items, 'lethal') ? find(['foe'])?.tag : undefined)),
    gauge: find(GAUGES) ?? implied,
    measure: measured ? items.filter((item) => is(item, 'distance gap speed time fight left elapsed')) : [],
    thing: leads ? thing : undefined,
    object: thing,
    ability,
    listing: ability !== undefined && has(items, 'ready can'),
    shared: false,
  });
}
