/** Takes out of a reflex what its author says about the condition: what follows from it, and what a deed is for. */
import { THINGS } from './context.ts';
import { ABILITY_TAGS } from './frames/abilities.ts';
import type { Item } from './lexicon.ts';
import { JOINTS } from './parts.ts';
import { has, is } from './tags.ts';

const endsStatement = (item: Item): boolean =>
  (JOINTS[item.tag] !== undefined && item.tag !== 'thereafter') || is(item, 'open close');

/** The items from the last joint up to `at`. */
export function statementBefore(items: readonly Item[], at: number): Item[] {
  return items.slice(items.slice(0, at).findLastIndex(endsStatement) + 1, at);
}

// Several patterns, with their openings taken off first: joined into one, they take milliseconds to compile.
const LEAD_IN = /^(?:(?:which|that|this|it|now)(?:['’]?s| is) )?(?:an? |the |my |your )?/i;
const VERDICTS = [
  /^(?:ripe|perfect|ideal|begging|asking) (?:for|to)\b/i,
  /^(?:free|easy|perfect|good|great|ideal|prime|golden|best|right|bad) (?:hits?|kill|damage|target|prey|time|moment|chance|opportunity|news|sign)\b/i,
  /^(?:sitting duck|(?:is )?easy to (?:hit|shoot|punish)|wait it out|chance to|nothing to lose|no time to|too late to|no point|not paying attention)\b/i,
  /^(?:(?:it|s?he|they) )?wants? to (?:hit|hurt|get|kill) (?:me|you)\b/i,
  /^(?:i am|i['’]?m) (?:so |really )?(?:scared|worried|nervous|happy)\W*$/i,
  /^(?:(?:i|you) want to (?:get|grab|take) it|can afford to (?:be|take|play))\b/i,
  /^(?:(?:i|you) )?(?:do not|don['’]?t|won['’]?t) have time to\b/i,
  /^(?:really |very |so )?(?:bad|good|great|perfect|risky|scary|dangerous|easy)(?: for (?:me|you|us))?\s*(?:[,.;!]|$)/i,
];
const RESULT =
  /^(?:so (?!(?:is|am|are|do|does|has|have|can|far|close|near|low|much|little)\b)|which (?:would|could|might|should|costs|hurts|tells)\b|which (?:is|isn['’]?t|is not) (?:\w+ )?enough (?:to|for)\b|meaning (?:that )?(?:i|you) can\b|at which point |where (?:i|you|it|he|they) (?:will |would )?(?:lose|take)s? (?:health|damage|hp)\b)/i;
const WISHING =
  /^(?:(?:i|you) )?(?:really |just )?(?:(?:needs?|wants?|ha(?:ve|s)) to|should|must|gotta) (.*)/i;
const WISH =
  /^(?:get (?:away|out of (?:there|here))|run|escape|flee|retreat|hide|survive|attack|finish|back off|dodge|block|defend|protect|do something|be careful|play)\b(?![^,.;]*(?:heavy|bolt|shot|bullet|zone|\d))/i;
/** A rule of the game, given as a reason: "since a punch breaks a shield". */
const RULE =
  /^(?:an? |the )?(?:heavy |charged )?(?:punch|melee|shield|dash|bolt|shot)(?:e?s)? (?:\w+ly )?(?:breaks?|beats?|costs?|blocks?|cancels?|stuns?|interrupts?|deals?|hurts?|go(?:es)? through)\b/i;
const INABILITY =
  /^(?:(?:i|you|it|he|she|they) )?(?:can['’]?t|can ?not|(?:is |am |are )?(?:therefore |thus )?unable to) (?:even |really )?(\w+(?: \w+)?)/i;

/** Whether the words after a joint only draw a conclusion from the statement before it. */
function concludes(joint: Item, before: Item[], rest: string): boolean {
  if (joint.tag === 'because') return RULE.test(rest);
  if (!is(joint, 'comma and minus stop arrow')) return false;
  if (joint.tag !== 'and' && RESULT.test(rest)) return true;
  const wish = WISHING.exec(rest)?.[1];
  if (wish && WISH.test(wish)) return true;
  if (
    has(before, 'amount') &&
    /^(?:one|a) (?:\w+ )?hit (?:should|will|would|could) (?:finish|kill|end|do)\b/i.test(rest)
  )
    return true;
  const words = rest.replace(/^(?:meaning|there(?:['’]?s| is)|(?:i|you) have) /i, '');
  const verdict = words.replace(LEAD_IN, '');
  if (VERDICTS.some((pattern) => pattern.test(verdict)))
    return joint.tag !== 'and' || !/^\w+\W*$/.test(words);
  const deed = INABILITY.exec(words)?.[1].toLowerCase();
  // With a subject of its own, it may be the other fighter that cannot.
  const other = /^(?:i|you) /i.test(words)
    ? has(before, 'foe it')
    : /^(?:it|s?he|they) /i.test(words) && !has(before, 'foe it');
  if (!deed || other || has(before, 'not un')) return false;
  if (has(before, 'stunned'))
    return /^(?:move|get|run|escape|flee|fight|hit back|do|act|react|defend|respond)/.test(deed);
  if (has(before, 'corner stuck'))
    return /^(?:get (?:away|out|free)|run|escape|flee|go\b|do anything)/.test(deed);
  return has(before, 'recharge') && /^(?:move|get (?:away|out)|run)/.test(deed);
}

/** "…, which makes it an easy target", "… so I should run": what follows from a condition adds nothing to it. */
export function withoutConsequences(items: Item[], text: string): Item[] {
  let dropping = false;
  let supposing = false;
  return items.filter((item, at) => {
    const aim =
      item.tag === 'because' &&
      (/^(?:so|in)$/.test(item.word) || has(items.slice(at, at + 4), 'thereafter want'));
    const follows =
      aim ||
      is(item, 'therefore hence instead') ||
      (item.tag === 'even' &&
        /^(?:even (?:if|when)|no matter|regardless)/i.test(text.slice(item.start, item.end)));
    const rest = text.slice(item.end).trimStart();
    // "And so is the enemy" is a statement of its own.
    const echoes =
      !/^(?:this|that)\b/i.test(rest) &&
      (is(items[at + 1], 'be have use far near low') ||
        (is(items[at + 1], 'can') && is(items[at + 2], 'me foe it')));
    if ((follows && at > 1 && !echoes) || (at > 0 && concludes(item, statementBefore(items, at), rest))) {
      dropping = true;
      supposing = /^which (?:would|could|might)/i.test(rest);
    } else if (
      JOINTS[item.tag] &&
      item.tag !== 'thereafter' &&
      !/^(?:where|moment)$/.test(item.word) &&
      !(supposing && item.tag === 'if')
    )
      dropping = false;
    return !dropping;
  });
}

/** Whether what starts at `at` says what the words before it are for. */
function opensPurpose(items: Item[], at: number, text: string): boolean {
  const { word, tag } = items[at];
  if (!/^(?:to|for|against)$/.test(word)) return false;
  const deed = statementBefore(items, at);
  if (word === 'against') return has(deed, 'shield') && has(items.slice(at, at + 3), 'shot bolt attack');
  if ((tag !== 'to' && tag !== 'for') || deed.length === 0) return false;
  const aim = items.slice(at + 1).find((next) => !is(next, 'want use me foe to'));
  const acts =
    aim?.word === 'heal' ||
    (aim?.form === 'plain' &&
      is(aim, 'melee attack hit recharge shoot charge shield dash hidden retreat grab'));
  // "Far enough away to charge", "too close to charge". Only a punch has a range of its own.
  if (has(deed, 'far') && has(deed, 'enough')) return is(deed.at(-1), 'enough away');
  if (!acts) return false;
  const last = deed[deed.length - 1];
  if (is(last, 'near far') && /\btoo $/i.test(text.slice(0, last.start)))
    return !is(aim, 'melee') && !has(deed, [...ABILITY_TAGS, ...THINGS]);
  if (has(deed, 'room')) return has(deed, 'rear') && is(aim, 'retreat');
  if (!has(deed, 'me foe it') || has(deed, 'enough ready can soon time not')) return false;
  if (has(deed, ABILITY_TAGS)) return has(deed, 'charge') && is(aim, 'shoot hit attack dash shield');
  return (
    has(deed, 'advance retreat strafe hidden incoming') ||
    deed.some((item) => item.tag === 'near' && /^(?:com|get)/.test(item.word))
  );
}

/** "Running in to punch", "hiding to heal": the facts hold the deed and not its aim. */
export function withoutPurposes(items: Item[], text: string): Item[] {
  let dropping = false;
  return items.filter((item, at) => {
    dropping = !endsStatement(item) && (dropping || opensPurpose(items, at, text));
    // A figure is never mere purpose.
    return !dropping || item.amount !== undefined;
  });
}

/** In "so much damage that I am under 25" the figure says it all. With no figure, both halves hold. */
export function withDegreesSpelledOut(items: Item[], text: string): Item[] {
  const degree =
    /\b(?:so (?:much|little|many|few|badly|far|hurt|tired|damaged|injured)\b[^,;.]{0,40}?|(?:badly|hurt|healthy) enough) that\b/i.exec(
      text,
    );
  const at = degree ? items.findIndex(({ start }) => start >= degree.index + degree[0].length) : -1;
  if (at < 1 || endsStatement(items[at - 1])) return items;
  const before = statementBefore(items, at);
  const end = items.findIndex((item, i) => i > at && endsStatement(item));
  const result = items.slice(at, end < 0 ? undefined : end);
  return has(result, 'amount') && has(result, 'me foe it') && !has(before, 'not')
    ? items.toSpliced(at - before.length, before.length)
    : items.toSpliced(at - +is(items[at - 1], 'enough'), +is(items[at - 1], 'enough'), {
        ...items[at],
        tag: 'and',
        amount: undefined,
      });
}

/** In "it is a good time to attack because the enemy is recharging" the grounds are the condition. */
export function groundsOf(items: Item[]): Item[] | undefined {
  const at = items.findIndex(endsStatement);
  if (at < 1 || (items[at].tag !== 'because' && items[at].word !== ':')) return undefined;
  const claim = items.slice(0, at);
  const judges = has(claim, 'can want') || !has(claim, [...THINGS, ...ABILITY_TAGS, 'me', 'foe', 'both']);
  return judges && !has(claim, 'unknown amount') ? items.slice(at + 1) : undefined;
}
