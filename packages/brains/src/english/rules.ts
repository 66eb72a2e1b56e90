import { ALL_ACTIONS, Fact, Opt } from '@jev-arena/engine';
import { PEOPLE, WEAK } from './clause.ts';
import { any, type Condition, not } from './condition.ts';
import { parseCondition } from './grammar.ts';
import type { Item, Tag } from './lexicon.ts';
import type { Context } from './statement.ts';
import { ATTACKS, bits, isSpeaker, NOUNS, startsOrder, VERBS } from './verbs.ts';

/** A clause that limits an order. Its condition is missing if it could not be read. */
export interface Guard {
  kind: 'if' | 'unless' | 'until' | 'especially';
  only: boolean;
  /** "When they are far I only shoot" limits the weapons; "I only shoot when they are far" limits the shooting. */
  leads?: true;
  condition: Condition | undefined;
}

/** The words of one order, with the word that joins it to the one before and the clauses that limit it. */
export interface Order {
  items: Item[];
  joint: Tag;
  guards: Guard[];
}

/** What one sentence leaves for the next: for "otherwise", "then" and "it". */
export interface Thread {
  context: Context;
  /** The conditions of the last "if" and of each "otherwise if" since. */
  chain: (Condition | undefined)[];
  /** The answer to "Low on health?" is in the next sentence. */
  question?: Guard;
}

const JOINTS: Tag[] = [
  'and',
  'or',
  'slash',
  'nor',
  'but',
  'comma',
  'stop',
  'arrow',
  'open',
  'close',
  'minus',
  'plus',
  'thereafter',
  'otherwise',
  'instead',
  'therefore',
];
const OPENERS: Tag[] = [
  'if',
  'while',
  'unless',
  'until',
  'after',
  'before',
  'especially',
  'even',
  'because',
  'since',
];
const STATES: Tag[] = ['stunned', 'vulnerable', 'hurt', 'corner', 'stuck', 'low', 'health'];
const PAUSES: Tag[] = ['comma', 'arrow', 'thereafter', 'minus', 'close', 'therefore'];

/** No condition is longer, and the cap keeps the search for its end linear in the length of the text. */
const LONGEST = 36;

/** Cuts a sentence into orders and hangs each condition on the orders that it governs. */
export class RuleSplitter {
  readonly orders: Order[] = [];
  readonly skipped: Item[][] = [];
  private at = 0;
  private joint: Tag = 'stop';
  private leading: Guard[] = [];
  /** The leading guards that a later "if" adds to rather than replaces. */
  private fresh = true;

  constructor(
    private readonly items: Item[],
    private readonly thread: Thread,
    private readonly inNote: boolean,
  ) {
    if (thread.question) this.leading = [thread.question];
    thread.question = undefined;
    while (this.at < items.length) this.step();
  }

  private step(): void {
    const { items, at } = this;
    const item = items[at];
    if (item.word === 'where') return this.explanation();
    if (JOINTS.includes(item.tag)) return this.join(item.tag);
    // "First hide, after attack" is how many say "then".
    if (
      item.tag === 'after' &&
      this.orders.length > 0 &&
      this.joint !== 'with' &&
      items[at + 1]?.form === 'plain' &&
      startsOrder(items, at + 1)
    )
      return this.join('thereafter');
    if (this.opens(at)) return this.clause();
    if (this.bareCondition()) return;
    let end = at + 1;
    while (
      end < items.length &&
      (!JOINTS.includes(items[end].tag) || this.describesMore(end)) &&
      !this.opens(end)
    )
      end++;
    this.orders.push({ items: items.slice(at, end), joint: this.joint, guards: [...this.leading] });
    [this.at, this.joint, this.fresh] = [end, 'with', false];
  }

  /** The "or" of "punch a shielded or stunned enemy" starts no new order. */
  private describesMore(at: number): boolean {
    const next = this.items[at + 1] as Item | undefined;
    const joins = this.items[at].tag === 'and' || this.items[at].tag === 'or';
    return (
      joins && next !== undefined && (STATES.includes(next.tag) || (next.form === 'ed' && next.tag in VERBS))
    );
  }

  private opens(at: number): boolean {
    const { tag, word } = this.items[at];
    if (tag === 'only' || tag === 'just') return OPENERS.includes(this.items[at + 1]?.tag);
    return OPENERS.includes(tag) && word !== 'past';
  }

  private join(tag: Tag): void {
    this.at++;
    if (tag !== 'comma' || this.joint === 'with') this.joint = tag === 'slash' ? 'or' : tag;
    if (tag === 'stop') this.leading = [];
    const last = this.orders.at(-1)?.guards.at(-1);
    // "Retreat until I am healthy, then attack".
    if (tag === 'thereafter' && last && last.kind !== 'if' && last.kind !== 'especially' && !this.fresh)
      this.leading = [{ ...last, kind: 'if' }];
    if (tag !== 'otherwise') return;
    const { chain } = this.thread;
    const known = chain.filter((condition) => condition !== undefined);
    this.leading =
      chain.length === 0
        ? []
        : [
            {
              kind: 'if',
              only: false,
              condition: known.length === chain.length ? not(any(...known)) : undefined,
            },
          ];
    this.fresh = true;
  }

  private explanation(): void {
    const from = this.at;
    do this.at++;
    while (
      this.at < this.items.length &&
      !['comma', 'stop', 'therefore', 'close', 'but'].includes(this.items[this.at].tag) &&
      !(isSpeaker(this.items[this.at]) && this.at > from + 2 && startsOrder(this.items, this.at))
    );
    if (this.items[from].tag !== 'even') this.skipped.push(this.items.slice(from, this.at));
  }

  /** "Up close I punch", "low health: retreat". */
  private bareCondition(): boolean {
    const { items, at } = this;
    if (
      this.joint === 'with' ||
      this.joint === 'or' ||
      (this.joint === 'and' && !WEAK.has(items[at].tag) && items[at].tag !== 'near') ||
      isSpeaker(items[at])
    )
      return false;
    const pause = items.findIndex(({ tag }, i) => i > at && (PAUSES.includes(tag) || tag === 'stop'));
    const labelled = items[pause]?.tag === 'arrow' && pause > at + 1;
    if (!labelled && (startsOrder(items, at) || (items[at].tag in NOUNS && pause === at + 1))) return false;
    const found = this.findOrderAfter(at, labelled);
    if (!found?.condition) return false;
    this.lead({ kind: 'if', only: false, condition: found.condition }, found.end);
    return true;
  }

  private clause(): void {
    const { items } = this;
    const start = this.at;
    const only =
      items[start].tag === 'only' ||
      (this.orders.at(-1)?.items.at(-1)?.tag === 'only' && this.joint === 'with');
    if (items[start].tag === 'only' || items[start].tag === 'just') this.at++;
    const opener = items[this.at];
    if (['because', 'even', 'since'].includes(opener.tag)) return this.explanation();
    const kind =
      opener.tag === 'unless' || opener.tag === 'until' || opener.tag === 'especially' ? opener.tag : 'if';
    const from = this.at + +(opener.tag !== 'after' && opener.tag !== 'before');

    // "Strafe while shooting" is two orders.
    const both =
      opener.tag === 'while' &&
      this.joint === 'with' &&
      !only &&
      this.orders.at(-1)?.items.every(({ tag }) => tag !== 'never' && tag !== 'not');
    if (
      both &&
      ((isSpeaker(items[from]) && startsOrder(items, from)) ||
        (items[from]?.form === 'ing' && items[from].tag in VERBS))
    )
      return this.join('and');
    if (kind === 'especially' && items[from]?.tag in NOUNS) return this.join('especially');

    const mayLead =
      this.orders.length === 0 ||
      (this.joint !== 'with' && (kind === 'if' || this.joint === 'stop') && !(only && this.joint === 'but'));
    const found = mayLead ? this.findOrderAfter(from, false) : undefined;
    const end = found?.end ?? this.endOfTrailing(from);
    const condition = found ? found.condition : this.read(from, end);
    if (!condition) this.skipped.push(items.slice(start, end));
    const guard: Guard = { kind, only, condition };
    if (found) return this.lead(guard, end);
    this.at = end;
    // "Back off before they can punch" still means back off.
    if (!condition && (opener.tag === 'before' || kind === 'especially')) return;
    if (this.orders.length === 0 && this.inNote) this.orders.push({ items: [], joint: 'stop', guards: [] });
    if (this.orders.length === 0 && condition) this.skipped.push(items.slice(start, end));
    this.trail(guard);
  }

  private lead(guard: Guard, end: number): void {
    guard.leads = true;
    const nested = this.fresh && this.leading.length > 0;
    this.leading = nested ? [...this.leading, guard] : [guard];
    this.remember(guard, nested);
    this.at = end;
    while (PAUSES.includes(this.items[this.at]?.tag)) this.at++;
    [this.joint, this.fresh] = ['stop', true];
  }

  private trail(guard: Guard): void {
    const { orders } = this;
    const last = orders.at(-1);
    if (!last) return;
    const count = last.guards.length;
    if (
      !last.guards.some(({ leads }) => leads) ||
      last.joint === 'otherwise' ||
      this.thread.chain.length === 0 ||
      guard.kind === 'if'
    )
      this.remember(guard, last.joint === 'otherwise');
    for (let i = orders.length - 1; i >= 0; i--) {
      orders[i].guards.push(guard);
      const earlier = orders[i - 1] as Order | undefined;
      const listed =
        ['and', 'or', 'nor', 'instead'].includes(orders[i].joint) ||
        (orders[i].joint === 'comma' && i < orders.length - 1);
      if (!listed || !earlier || earlier.guards.length !== count || standsAlone(earlier, orders[i])) break;
    }
    this.joint = 'with';
  }

  private remember({ kind, condition }: Guard, adds: boolean): void {
    if (kind === 'especially') return;
    const held = condition && (kind === 'if' ? condition : not(condition));
    this.thread.chain = adds ? [...this.thread.chain, held] : [held];
  }

  /** Where a leading condition gives way to its order. A pause or an "I" is better evidence than a bare verb. */
  private findOrderAfter(
    from: number,
    labelled: boolean,
  ): { end: number; condition: Condition | undefined } | undefined {
    const { items } = this;
    const marked: number[] = [];
    const bare: number[] = [];
    for (let at = from + 1; at < Math.min(items.length, from + LONGEST) && items[at].tag !== 'stop'; at++) {
      const before = items[at - 1].tag;
      if (
        JOINTS.includes(items[at].tag) ||
        items[at].start === items[at - 1].start ||
        (JOINTS.includes(before) && !PAUSES.includes(before))
      )
        continue;
      const paused = PAUSES.includes(before);
      if (
        before === 'arrow' ||
        before === 'thereafter' ||
        ((paused || isSpeaker(items[at])) && startsOrder(items, at))
      )
        marked.push(at);
      else if (
        !labelled &&
        (paused ||
          isSpeaker(items[at]) ||
          (startsOrder(items, at) && !WEAK.has(before)) ||
          (startsOrder(items, at) && PEOPLE.includes(before) && !isSpeaker(items[at - 1])))
      )
        bare.push(at);
    }
    // In "only when stunned, still or far" no order follows.
    const listed =
      marked.length === 0 &&
      bare.every(
        (at) =>
          (this.inNote && items[at].tag === 'hit') || (!startsOrder(items, at) && !isSpeaker(items[at])),
      );
    if (listed && this.read(from, items.length)) return undefined;
    for (const end of marked.length > 0 ? marked.slice(0, 2) : bare.slice(0, 6)) {
      const condition = this.read(from, end);
      if (condition) return { end, condition };
    }
    const end = marked[0] ?? bare.find((at) => PAUSES.includes(items[at - 1].tag));
    return end === undefined ? undefined : { end, condition: undefined };
  }

  private endOfTrailing(from: number): number {
    const { items } = this;
    for (let at = from + 1; at < items.length; at++) {
      const { tag } = items[at];
      if (
        [
          'stop',
          'thereafter',
          'otherwise',
          'therefore',
          'instead',
          'especially',
          'even',
          'because',
          'unless',
          'until',
          'arrow',
        ].includes(tag)
      )
        return at;
      if (tag === 'close' && !items.slice(from, at).some((item) => item.tag === 'open')) return at;
      if (tag === 'to' && items[at].word === 'to' && items[at + 1]?.tag === 'unknown') return at;
      if (!JOINTS.includes(tag)) continue;
      let next = at + 1;
      while (JOINTS.includes(items[next]?.tag)) next++;
      let stop = next;
      while (stop < items.length && !JOINTS.includes(items[stop].tag) && !this.opens(stop)) stop++;
      const guarded = stop < items.length && this.opens(stop) && stop > next;
      if (stop === next && next < items.length && tag !== 'or' && this.findOrderAfter(next + 1, false))
        return at;
      if (guarded && stop === next + 1 && items[next].tag in NOUNS) return at;
      // In "when they shoot or dash" the second verb is still the enemy's.
      const theirs =
        !isSpeaker(items[next]) &&
        !guarded &&
        next === at + 1 &&
        (tag === 'or' || (items[at - 1].tag in VERBS && items[at - 1].form === 'plain' && tag === 'and'));
      const denies = items[next]?.word === 'not' && !guarded;
      if (startsOrder(items, next) && !theirs && !denies) return at;
    }
    return items.length;
  }

  private read(from: number, to: number): Condition | undefined {
    if (to - from > LONGEST) return undefined;
    const items = this.items
      .slice(from, to)
      .filter(
        ({ tag, word }) =>
          tag !== 'thereafter' && tag !== 'therefore' && !(tag === 'unknown' && word.endsWith('ly')),
      );
    // "…and bolts if they are not".
    const { chain } = this.thread;
    if (items.some(({ tag }) => tag === 'not') && items.every(({ tag }) => WEAK.has(tag) || tag === 'comma'))
      return chain[0] && not(chain[0]);
    // "When I am hurt and when they charge" names two occasions.
    for (const [i, item] of items.entries())
      if (item.tag === 'and' && items[i + 1]?.tag === 'if') items[i] = { ...item, tag: 'or' };
    const thing = this.lastThing();
    const context = { thing, ability: this.thread.context.ability };
    const condition =
      parseCondition(items, context) ??
      (items[0]?.tag === 'after' ? parseCondition(items.slice(1), context) : undefined);
    if (condition) this.thread.context = context;
    return condition;
  }

  /** In "dash whenever it is ready" and "grab the repair if it is near", "it" is in the order. */
  private lastThing(): Item | undefined {
    const said = this.orders.at(-1)?.items ?? [];
    const ability = said.findLast(
      ({ tag }) => ((VERBS[tag] ?? NOUNS[tag] ?? 0) & ALL_ACTIONS) !== 0 && tag !== 'attack' && tag !== 'hit',
    );
    if (ability && !this.inNote) this.thread.context.ability = ability;
    return (
      said.findLast(({ tag }) => tag in NOUNS && ((NOUNS[tag] ?? 0) & ALL_ACTIONS) === 0) ??
      (this.inNote ? this.thread.context.thing : undefined)
    );
  }
}

/** In "I rush in and punch when close" or "keep away and shield when…", the condition is on the last order alone. */
function standsAlone(earlier: Order, later: Order): boolean {
  const says = (order: Order, ...tags: Tag[]): boolean => order.items.some(({ tag }) => tags.includes(tag));
  if (isSpeaker(later.items[0]) || says(later, 'only', 'never', 'not', 'always', 'rarely')) return true;
  if (later.joint !== 'and') return false;
  if (
    says(
      earlier,
      'keep',
      'fight',
      'always',
      'never',
      'usually',
      'strafe',
      'near',
      'far',
      'medium',
      'distance',
    )
  )
    return true;
  const [first, second] = [earlier, later].map(({ items }) =>
    items.reduce((set, { tag }) => set || (VERBS[tag] ?? NOUNS[tag] ?? 0), 0),
  );
  const attacks = (options: number): boolean => (options & (ATTACKS | bits(Opt.advance))) !== 0;
  if (first === bits(Opt.advance) && later.guards.some(({ condition }) => isAboutRange(condition)))
    return true;
  return (
    !says(earlier, 'still') &&
    (attacks(first) !== attacks(second) ||
      ((first & ATTACKS) !== 0 && (second & ATTACKS) !== 0 && !says(earlier, 'attack')))
  );
}

function isAboutRange(condition: Condition | undefined): boolean {
  return (
    condition?.type === 'test' && (condition.fact === Fact.distance || condition.fact === Fact.inMeleeRange)
  );
}
