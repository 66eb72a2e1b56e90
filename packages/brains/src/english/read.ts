import { Opt, type Option, OPTIONS } from '@jev-arena/engine';
import type { Fighter } from '@jev-arena/fighter';
import { itemsOf } from './amounts.ts';
import { isForeign } from './language.ts';
import type { Item } from './lexicon.ts';
import { describeCondition, describeDirectives } from './meaning.ts';
import { startThread, type Thread } from './orders/guards.ts';
import { readOrders } from './orders/sentence.ts';
import { joinAnswers } from './orders/questions.ts';
import { speakAsSelf } from './orders/speaker.ts';
import type { Reading, Sentence, SentenceReading } from './reading.ts';
import { conditionOf, readCondition, reflexItems } from './reflex.ts';
import { splitSentences } from './sentences.ts';
import type { Context } from './context.ts';

export { readCondition };

export function readFighter(fighter: Fighter): Reading {
  const sentences = readField(fighter.strategy, fighter.name);
  for (const option of OPTIONS) {
    const note = fighter.actions[option];
    if (note !== undefined) sentences.push(...readField(note, fighter.name, option));
  }
  const reflexes = fighter.reflexes.map(({ when: text, do: option }, reflex) => {
    const condition = readCondition(text);
    const items = condition ? [] : reflexItems(text);
    const unknown = items.filter(({ tag }) => tag === 'unknown').map((item) => [item]);
    sentences.push({
      field: 'reflex',
      option,
      reflex,
      text,
      start: 0,
      end: text.length,
      status: condition ? 'read' : isForeign(items) ? 'foreign' : 'skipped',
      meaning: condition ? `${option} when ${describeCondition(condition)}` : '',
      skipped: condition ? [] : unknown.length > 0 ? quote(text, unknown) : [text],
      directives: [],
    });
    return condition;
  });
  return { sentences, directives: sentences.flatMap(({ directives }) => directives), reflexes };
}

/** A strategy, or the note on `option`. */
function readField(text: string, name: string, option?: Option): SentenceReading[] {
  const sentences = joinAnswers(splitSentences(text), text);
  const parsed = sentences.map((sentence) => itemsOf(sentence.text));
  if (!option) speakAsSelf(parsed, name);
  const thread = startThread(option ? 1 << Opt[option] : 0, option ? topicOf(option) : {});
  const place = option ? { field: 'note' as const, option } : { field: 'strategy' as const };
  return sentences.map((sentence, i) => ({ ...place, ...readSentence(sentence, parsed[i], thread) }));
}

function readSentence(sentence: Sentence, items: Item[], thread: Thread): Omit<SentenceReading, 'field'> {
  const unread = { ...sentence, meaning: '', skipped: [sentence.text], directives: [] };
  if (isForeign(items)) return { ...unread, status: 'foreign' };
  if (sentence.text.endsWith('?')) {
    const condition = conditionOf(items) ?? undefined;
    thread.question = { kind: 'if', leads: true, condition };
    thread.chain = [condition];
    return condition
      ? { ...unread, status: 'read', meaning: `when ${describeCondition(condition)}:`, skipped: [] }
      : { ...unread, status: 'skipped' };
  }

  // The colon of "close ? punch : shoot".
  const colon = thread.question
    ? items.findIndex(({ word, start }) => word === ':' && sentence.text[start - 1] === ' ')
    : -1;
  if (colon > 0) items[colon].tag = 'otherwise';
  const { directives, skipped } = readOrders(items, thread);
  if (directives.length === 0) return { ...unread, status: 'skipped' };
  const status = skipped.length > 0 ? 'partly' : 'read';
  return {
    ...sentence,
    status,
    meaning: describeDirectives(directives),
    skipped: quote(sentence.text, skipped),
    directives,
  };
}

/** What "it" means in the note on an option. */
function topicOf(option: Option): Context {
  if (option === 'grab_powerup' || option === 'take_cover')
    return { thing: itemsOf(option === 'take_cover' ? 'cover' : 'powerup')[0] };
  return Opt[option] >= Opt.shoot && option !== 'wait' ? { ability: itemsOf(option)[0] } : {};
}

/** The author's own words for each run of items, with runs that touch joined up. */
function quote(text: string, runs: Item[][]): string[] {
  const spans = runs
    .filter((run) => run.length > 0)
    .map((run) => [run[0].start, run[run.length - 1].end])
    .sort((a, b) => a[0] - b[0]);
  const joined: number[][] = [];
  for (const [start, end] of spans) {
    const last = joined.at(-1);
    if (last && /^[\s-]*(?:(?:the|an?|and|of)\s+)*$/i.test(text.slice(last[1], start)))
      last[1] = Math.max(last[1], end);
    else joined.push([start, end]);
  }
  return joined.map(([start, end]) => text.slice(start, end).replace(/[\s,:;]+$/, ''));
}
