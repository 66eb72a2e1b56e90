import { PEOPLE, WEAK } from './clause.ts';
import { all, any, type Condition, not } from './condition.ts';
import { type Context, opensWithNoun, subjectOf } from './context.ts';
import type { Item } from './lexicon.ts';
import { has, is, type Tag } from './tags.ts';
import { JOINTS, KINDS, type Part, splitParts } from './parts.ts';
import { readStatement } from './statement.ts';

interface Term {
  condition: Condition;
  or: boolean;
  /** How tightly it binds to the term before. */
  grip: number;
}

const DEEPEST = 4;

/** Reads the whole of `items` as one condition, or not at all. */
export function parseCondition(
  items: readonly Item[],
  context: Context = {},
  depth = 0,
): Condition | undefined {
  const that = items.slice(0, 4).findIndex(({ tag }) => tag === 'that');
  if (that > 0) {
    const denied =
      depth < DEEPEST
        ? parseCondition([...items.slice(0, that - 1), ...items.slice(that + 1)], context, depth + 1)
        : undefined;
    return denied && not(denied);
  }
  // What follows a colon spells out what came before it: "things look grim: my health is under 20".
  const colon = items.findIndex(({ tag, word }) => word === ':' || (tag === 'because' && word === 'comma'));
  const preamble = items.slice(0, Math.max(0, colon));
  if (
    colon > 0 &&
    depth < DEEPEST &&
    has(preamble, 'unknown careful bold calm attack want') &&
    !preamble.some(({ tag }) => (JOINTS[tag] && tag !== 'comma') || tag === 'not')
  ) {
    return parseCondition(items.slice(colon + 1), { subject: subjectOf(preamble)?.tag }, depth + 1);
  }
  const parts = splitParts(items);
  if (!parts?.length || depth > DEEPEST) return undefined;
  const terms: Term[] = [];
  let denying = false;
  let either = false;
  for (const [i, part] of parts.entries()) {
    const leans =
      i > 0 && !part.bracket && !subjectOf(part.items) && (!opensWithNoun(part.items) || isBare(part));
    const shares = i > 0 && awaitsWords(parts, i - 1) && lender(parts, i - 1) !== parts[i - 2];
    const joint = part.joint === 'comma' ? listJoint(parts, i) : part.joint;
    // "Not stunned or charging" denies both.
    const ownVerb = part.items.some(
      ({ tag }) => tag === 'not' || tag === 'un' || ((tag === 'be' || tag === 'have') && !shares),
    );
    const denied: boolean =
      joint === 'nor' || (denying && !ownVerb && (joint === 'or' ? leans || shares : isBare(part)));
    denying =
      denied ||
      part.items.some(
        ({ tag, word }) => tag === 'not' && !(word === 'no' && isBare(part) && !lender(parts, i)),
      );

    const glossed = i > 0 && !denied && readGloss(parts[i - 1], part, context);
    if (glossed) {
      terms[terms.length - 1].condition = glossed;
      continue;
    }
    const condition = part.bracket ? readBracket(part, context, depth) : readPart(parts, i, context);
    if (!condition) return undefined;
    const or = joint === 'or' && !denied;
    const grip =
      joint === 'but' || joint === 'unless'
        ? 0
        : (leans || shares || (or && either) ? 8 : 4) -
          (part.comma && part.joint !== 'comma' && parts[i - 1]?.joint !== 'comma' ? 2 : 0) +
          +!or;
    either = part.items[0]?.tag === 'either' || (either && or);
    if (joint === 'unless') {
      const rest = parseCondition(
        items.slice(items.indexOf(part.items[0] ?? part.bracket?.[0])),
        context,
        depth + 1,
      );
      return rest && all(...(i > 0 ? [combine(terms)] : []), not(rest));
    }
    // "Close, within 6 m" says what it means by close.
    if (part.joint === 'comma' && refines(condition, terms.at(-1)?.condition))
      terms[terms.length - 1].condition = condition;
    else terms.push({ condition: denied ? not(condition) : condition, or, grip });
  }
  return combine(terms);
}

/** A figure or a noun that spells out the statement before it: "near the edge, within 1 m", "far ahead (25+ hp)". */
function readGloss(before: Part, { bracket, items, joint }: Part, context: Context): Condition | undefined {
  const gloss = bracket ?? items;
  const fits = bracket
    ? items.length === 0 && gloss.length <= 2 && gloss.every((item) => is(item, 'amount health energy heavy'))
    : (gloss.length === 1 && gloss[0].amount?.unit === 'm') ||
      (has(before.items, 'level') && gloss.length <= 2 && is(gloss[0], 'amount'));
  if (!fits || joint !== 'comma' || before.items.length === 0 || has(before.items, 'amount not un'))
    return undefined;
  return readStatement([...before.items, ...gloss], { ...context }, 0);
}

function refines(exact: Condition, vague: Condition | undefined): boolean {
  if (exact.type !== 'test' || vague?.type !== 'test') return false;
  return vague.soft > 0 && vague.fact === exact.fact && vague.op[0] === exact.op[0];
}

function combine(terms: Term[]): Condition {
  if (terms.length === 1) return terms[0].condition;
  const loosest = Math.min(...terms.slice(1).map(({ grip }) => grip));
  const groups: Term[][] = [];
  for (const [i, term] of terms.entries()) {
    if (i === 0 || term.grip === loosest) groups.push([term]);
    else groups[groups.length - 1].push(term);
  }
  return (groups[1][0].or ? any : all)(...groups.map(combine));
}

function readBracket({ items, bracket = [] }: Part, context: Context, depth: number): Condition | undefined {
  const inner = parseCondition(bracket, context, depth + 1);
  return inner && items.length % 2 === 1 ? not(inner) : inner;
}

/** In "a, b or c" the comma is an "or". */
function listJoint(parts: Part[], at: number): Tag {
  const last = parts.slice(at).find(({ joint }) => joint !== 'comma');
  if (
    !last ||
    parts[at].bracket ||
    parts[at].items[0]?.tag === 'not' ||
    (last.joint !== 'or' && last.joint !== 'nor')
  )
    return 'and';
  return subjectOf(parts[at].items) && !subjectOf(last.items) && !opensWithNoun(last.items)
    ? 'and'
    : last.joint;
}

function headOf({ items }: Part): Item | undefined {
  return items.findLast(({ tag }) => KINDS.some((kind) => kind.includes(tag)));
}

/** Nothing but a noun, as in "my health [and energy are low]". */
function isBare(part: Part): boolean {
  const head = headOf(part);
  const slight = (item: Item, i: number): boolean =>
    item === head ||
    (i === 0 && item.tag === 'be') ||
    (item.tag === 'it' && !head?.noun) ||
    ['me', 'foe', 'not', 'either', 'many', 'powerup', 'edge', 'to', 'in'].includes(item.tag);
  return head !== undefined && head.form !== 'ing' && head.form !== 'ed' && part.items.every(slight);
}

/** A bare noun, or one that only has its verb: "there is a repair [or a battery nearby]". */
function awaitsWords(parts: Part[], at: number): boolean {
  const part = parts[at];
  const next = parts[at + 1] as Part | undefined;
  const head = headOf(part);
  const opens =
    head &&
    next &&
    !has(next.items, 'be have') &&
    (next.joint === 'or' || next.joint === 'nor' || (next.joint === 'and' && !has(part.items, 'exist'))) &&
    KINDS.some((kind) => is(head, kind) && is(next.items[0], kind));
  return isBare(opens ? { ...part, items: part.items.filter((item) => !is(item, 'exist be have')) } : part);
}

/** The neighbour whose words complete a bare noun. */
function lender(parts: Part[], at: number): Part | undefined {
  const head = headOf(parts[at]);
  const kind = KINDS.find((tags) => head && tags.includes(head.tag)) ?? [];
  const fits = (part?: Part): boolean => part?.items.some(({ tag }) => kind.includes(tag)) ?? false;
  const before = parts.slice(0, at).findLast((part) => !isBare(part));
  const after = parts.slice(at + 1).find((part) => !isBare(part));
  const last = before?.items.findLast(({ tag }) => !WEAK.has(tag) && tag !== 'powerup');
  if (last && kind.includes(last.tag)) return before;
  return fits(after) ? after : fits(before) ? before : undefined;
}

function readPart(parts: Part[], at: number, context: Context): Condition | undefined {
  const part = parts[at];
  const head = headOf(part);
  const kind = KINDS.find((tags) => head && tags.includes(head.tag)) ?? [];
  const from = awaitsWords(parts, at) ? lender(parts, at) : undefined;
  const previous = parts[at - 1] as Part | undefined;
  if (from) {
    const first = from.items.findIndex(({ tag }) => kind.includes(tag));
    const ahead = parts.indexOf(from) > at;
    const before = ahead
      ? []
      : from.items
          .slice(0, first)
          .filter(
            ({ tag }) =>
              tag !== 'not' &&
              !(tag === 'amount' && head?.tag === 'heavy') &&
              !(subjectOf(part.items) && PEOPLE.includes(tag)),
          );
    const after = from.items.slice(first + 1).filter(({ tag }) => !kind.includes(tag) || kind.includes('me'));
    const whole = readStatement([...before, ...part.items, ...after], context);
    if (whole) {
      context.shared = ahead;
      return whole;
    }
  }
  return readStatement((previous && echoOf(part.items, previous.items)) ?? part.items, context);
}

/** Fills in what is left unsaid in "but the enemy is not", "and so am I" or "but my dash is". */
function echoOf(items: Item[], before: Item[]): Item[] | undefined {
  const noun = items.find(({ tag }) => !WEAK.has(tag) && tag !== 'can');
  const subject = subjectOf(items);
  const rest = before.filter((item) => item !== (subject && subjectOf(before)) && !is(item, 'not'));
  if (!noun)
    return subject && !has(items, 'in to from by') && (subject.tag === 'it' || !has(items, 'it'))
      ? [...items, ...rest]
      : undefined;
  const kind = KINDS.find((tags) => tags.includes(noun.tag));
  const after = items.slice(items.indexOf(noun) + 1);
  if (!kind || !has(after, 'be') || !after.every((item) => is(item, 'be not')) || !has(before, kind))
    return undefined;
  return [...items, ...rest.filter(({ tag }) => !kind.includes(tag))];
}
