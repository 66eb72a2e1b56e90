import { WEAK } from '../clause.ts';
import { any, not } from '../condition.ts';
import { parseCondition } from '../grammar.ts';
import type { Item } from '../lexicon.ts';
import { has, is, type Tag } from '../tags.ts';
import { limits, setsScene } from './scenes.ts';
import { findLead, type Place, readSpan } from './leads.ts';
import { opensPurpose, opensRemark } from './reasons.ts';
import { type Guard, isOpening, type Order, sharesGuard, type Thread, unready } from './guards.ts';
import { endOfAside, endOfOrder, endOfTrailing, isJoint, isPause, LONGEST, opensClause } from './spans.ts';
import {
  isManner,
  isNoun,
  isPlace,
  isPlacing,
  isSpeaker,
  isState,
  isVerb,
  optionsOf,
  startsOrder,
} from './verbs.ts';

/** Cuts a sentence into orders and hangs each condition on the orders that it governs. */
export class Splitter {
  readonly orders: Order[] = [];
  readonly skipped: Item[][] = [];
  private at = 0;
  /** The joint since the last order; undefined if there has been none. */
  private joint: Tag | undefined = 'stop';
  /** The conditions in force. */
  private leading: Guard[] = [];
  /** No order has followed them yet, so another "if" adds to them. */
  private pending = true;
  /** The guards of this sentence that are in the thread's chain. */
  private chained: Guard[] = [];

  constructor(
    private readonly items: Item[],
    private readonly thread: Thread,
  ) {
    if (thread.question) this.leading = this.chained = [thread.question];
    thread.question = undefined;
    while (this.at < items.length) this.step();
  }

  private get place(): Place {
    const { items, thread, orders, joint } = this;
    return { items, thread, order: orders.at(-1), joined: joint !== undefined };
  }

  private step(): void {
    const { items, at } = this;
    const item = items[at];
    if (item.word === 'where') return this.aside();
    // "…and I hide if not".
    if (item.tag === 'otherwise' && item.word === 'if' && !this.joint && at === items.length - 1) {
      this.at++;
      const last = this.thread.chain.at(-1);
      return this.trail({ kind: 'if', condition: last && not(last) });
    }
    // The number of an item in a list.
    if (at === 0 && item.amount?.unit === null && (is(items[1], 'close') || startsOrder(items, 1)))
      return this.join('stop');
    if (isJoint(item)) return this.join(item.tag === 'slash' ? 'or' : item.tag);
    // "First hide, after attack" is how many say "then".
    const sequel = item.tag === 'after' && this.joint && this.orders.length > 0 && isVerb(items[at + 1]);
    if (sequel && startsOrder(items, at + 1)) return this.join('thereafter');
    if (opensClause(items, at)) return this.clause();
    if (!this.pending && opensPurpose(items, at) && this.orders.at(-1)?.guards.length) return this.aside();
    if (this.situation()) return;
    if (!this.pending && opensRemark(items, at)) return this.aside();
    const end = this.endOfObject(endOfOrder(items, at));
    this.orders.push({ items: items.slice(at, end), joint: this.joint ?? 'and', guards: [...this.leading] });
    [this.at, this.joint, this.pending] = [end, undefined, false];
  }

  /** In "only in sight and within 8 m", what follows the "and" is more of the condition. */
  private endOfObject(end: number): number {
    const { items, at } = this;
    const own = items.slice(at, end);
    const conditional = own.some(isState) || has(own, 'see near far reach hidden');
    if (!conditional || !is(items[end], 'and or') || end + 1 === items.length || end - at > LONGEST)
      return end;
    if (
      this.thread.note === 0 &&
      !has(own, 'never not') &&
      !own.some((item) => isVerb(item) && !isPlacing(item))
    )
      return end;
    const next = endOfOrder(items, end + 1);
    const more = items.slice(end + 1, next);
    const orders =
      startsOrder(items, end + 1) || more.some((item) => isSpeaker(item) || is(item, 'never only'));
    const named = more.some((item) => optionsOf(item) !== 0 && item.form !== 'ing' && !isPlacing(item));
    return orders || named || !parseCondition(more) ? end : this.endOfObject(next);
  }

  private join(tag: Tag): void {
    this.at++;
    if (tag !== 'comma' || !this.joint) this.joint = tag;
    if (tag === 'stop') this.leading = [];
    if (tag === 'solely') this.restrict();
    const last = this.orders.at(-1)?.guards.at(-1);
    // "Retreat until I am healthy, then attack".
    if (tag === 'thereafter' && (last?.kind === 'until' || last?.kind === 'unless') && !this.pending) {
      this.leading = [{ ...last, kind: 'if' }];
    }
    // "For 20 seconds I hide. After that I attack".
    const moveOn =
      tag === 'thereafter' &&
      (this.orders.length === 0
        ? this.items[this.at - 1].word === 'after'
        : last?.kind === 'if' && isOpening(last.condition));
    const failing = is(this.items[this.at], 'failing');
    if (failing) this.at++;
    // "Dash, or failing that shield" is for the same occasion, when the dash is not ready.
    const spent = unready(optionsOf(this.orders.at(-1)?.items.findLast((item) => optionsOf(item) !== 0)));
    if (failing && spent.type === 'test' && (!last || last.leads))
      this.leading = [
        ...(this.orders.at(-1)?.guards.slice(-3) ?? []),
        { kind: 'if', condition: spent, leads: true },
      ];
    else if (tag === 'otherwise' || moveOn) this.otherwise();
  }

  /** "…and at no other time", "…and nothing else". */
  private restrict(): void {
    const order = this.orders.at(-1);
    const guard = order?.guards.at(-1);
    if (guard) guard.only = true;
    else order?.items.push({ ...this.items[this.at - 1], tag: 'only' });
  }

  private otherwise(): void {
    const { chain } = this.thread;
    const known = chain.filter((condition) => condition !== undefined);
    const condition = known.length === chain.length ? not(any(...known)) : undefined;
    this.leading = this.leading.filter(
      (guard) => guard.kind !== 'otherwise' && !this.chained.includes(guard),
    );
    if (chain.length > 0) this.leading.push({ kind: 'otherwise', condition, leads: true });
    this.pending = true;
  }

  /** A reason changes no order, so it is passed over. One that a condition follows may be more than that. */
  private aside(): void {
    const from = this.at;
    this.at = endOfAside(this.items, from);
    const words = this.items.slice(from, this.at);
    if (this.orders.length === 0)
      this.thread.named = words.find((item) => optionsOf(item) !== 0) ?? this.thread.named;
    if (words[0].tag !== 'even' && has(words, 'if unless until')) this.skipped.push(words);
  }

  /** A condition with no "if": "up close I punch", "low health: retreat". */
  private situation(): boolean {
    const { items, at, joint } = this;
    const first = items[at];
    if (!joint || joint === 'or' || joint === 'instead' || isSpeaker(first)) return false;
    if (joint === 'and' && !WEAK.has(first.tag) && first.tag !== 'near') return false;
    const pause =
      at + 1 + items.slice(at + 1, at + LONGEST).findIndex((item) => isPause(item) || item.tag === 'stop');
    const labelled = is(items[pause], 'arrow') && pause > at + 1 && !is(first, 'use');
    if (!labelled && (startsOrder(items, at) || (isNoun(first) && pause === at + 1))) return false;

    const stacked = pause > at && WEAK.has(first.tag) && is(items[pause + 1], 'if');
    const lead = stacked
      ? { end: pause, condition: readSpan(this.place, at, pause) }
      : findLead(this.place, at);
    // What comes before a "so" is a reason.
    if (!lead || is(items[lead.end - 1], 'therefore')) return false;
    const words = items.slice(at, lead.end);
    const order = items.slice(lead.end, endOfOrder(items, lead.end));
    // In a note, "against heavy shots, never against bolts" is two orders.
    const unfinished = order.every(isManner)
      ? !isPause(words.at(-1))
      : this.thread.note !== 0 &&
        is(order[0], 'never not') &&
        !order.some((item) => isVerb(item) || is(item, 'use'));
    if (unfinished || !setsScene(words) || (!lead.condition && !limits(words))) return false;
    if (!lead.condition) this.skipped.push(words);
    this.lead({ kind: 'if', condition: lead.condition }, lead.end);
    return true;
  }

  private clause(): void {
    const { items, orders, joint, at: start } = this;
    // The "for" of "for as long as…" is no order to hang the clause on.
    if (
      !joint &&
      this.thread.note === 0 &&
      orders.at(-1)?.items.every((item) => is(item, 'for it be exist'))
    ) {
      this.joint = orders.pop()?.joint;
      return;
    }
    const said = orders.at(-1)?.items ?? [];
    const only = is(items[start], 'only') || (!joint && is(said.at(-1), 'only'));
    if (is(items[start], 'only just')) this.at++;
    const opener = items[this.at];
    if (is(opener, 'because even since')) return this.aside();
    const kind = is(opener, 'unless until especially') ? (opener.tag as Guard['kind']) : 'if';
    const from = this.at + +!is(opener, 'after before');

    // "Strafe while shooting" is two orders.
    const doing = isSpeaker(items[from])
      ? startsOrder(items, from)
      : isVerb(items[from]) && items[from].form === 'ing';
    if (opener.tag === 'while' && doing && !joint && !only && !has(said, 'never not'))
      return this.join('and');
    if (kind === 'especially' && isNoun(items[from])) return this.join('especially');

    const mayLead =
      orders.length === 0 || joint === 'stop' || (joint && kind === 'if' && !(only && joint === 'but'));
    const lead = mayLead ? findLead(this.place, from) : undefined;
    const end = lead?.end ?? endOfTrailing(items, from);
    const words = items.slice(start, end);
    // "Before" is a limit only on the clock or a shot: "before they can punch" is a reason.
    const reason = opener.tag === 'before' && !has(words, 'amount zone storm heavy bolt shot');
    const condition = reason ? undefined : lead ? lead.condition : readSpan(this.place, from, end);
    const unread = !condition && !(reason && is(items[from + 1], 'foe it'));
    if (unread) this.skipped.push(words);
    // With no order before it, it governs whatever comes after.
    if (lead || (orders.length === 0 && this.thread.note === 0))
      return this.lead({ kind, only, condition }, end);
    this.at = end;
    // "Back off before they can punch" still means back off, and "wait for a mistake" to be patient.
    const dispensable =
      reason ||
      kind === 'especially' ||
      opener.word.startsWith('wait') ||
      words.every((item) => is(item, 'after just'));
    if (!condition && dispensable) return;
    if (orders.length === 0 && this.thread.note !== 0) orders.push({ items: [], joint: 'stop', guards: [] });
    this.pending = false;
    this.trail({ kind, only, condition });
  }

  private lead(guard: Guard, end: number): void {
    guard.leads = true;
    guard.thing = this.items
      .slice(this.at, end)
      .findLast((item) => isPlace(item) && guard.condition && this.thread.context.thing === item);
    const outer = this.pending ? this.leading : [];
    this.remember(guard, outer);
    this.leading = [...outer, guard];
    this.at = end;
    while (isPause(this.items[this.at])) this.at++;
    [this.joint, this.pending] = ['stop', true];
  }

  private trail(guard: Guard): void {
    const { orders } = this;
    const last = orders.at(-1);
    if (!last) return;
    const count = last.guards.length;
    if (guard.kind === 'if' || count === 0) this.remember(guard, last.guards);
    for (let i = orders.length - 1; i >= 0; i--) {
      const { guards, joint } = orders[i];
      guards.push(guard);
      const listed = is({ tag: joint }, 'and or nor instead') || (joint === 'comma' && i < orders.length - 1);
      if (
        i === 0 ||
        !listed ||
        orders[i - 1].guards.length !== count ||
        !sharesGuard(orders[i - 1], orders[i])
      )
        break;
    }
    this.joint = undefined;
  }

  /** Conditions side by side in a sentence make one chain; one inside another starts its own. */
  private remember(guard: Guard, outer: Guard[]): void {
    const { kind, condition } = guard;
    if (kind === 'especially') return;
    const continues = outer.some((other) => other.kind === 'otherwise');
    const beside = this.chained.length > 0 && !outer.some((other) => this.chained.includes(other));
    if (!continues && !beside) [this.thread.chain, this.chained] = [[], []];
    this.thread.chain.push(condition && (kind === 'if' ? condition : not(condition)));
    this.chained = [...this.chained, guard];
  }
}
