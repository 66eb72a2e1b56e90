import { itemsOf } from '../amounts.ts';
import type { Sentence } from '../reading.ts';
import { is } from '../tags.ts';
import { isVerb, optionsOf } from './verbs.ts';

/** "Retreat? Never." is one sentence about an option, unlike "Heavy shot? Dash." */
export function joinAnswers(sentences: Sentence[], text: string): Sentence[] {
  const joined: Sentence[] = [];
  for (const sentence of sentences) {
    const last = joined.at(-1);
    if (last?.text.endsWith('?') && !sentence.text.endsWith('?') && answers(last.text, sentence.text))
      joined[joined.length - 1] = {
        text: text.slice(last.start, sentence.end),
        start: last.start,
        end: sentence.end,
      };
    else joined.push(sentence);
  }
  return joined;
}

function answers(question: string, answer: string): boolean {
  const asked = itemsOf(question).filter(({ tag }) => tag !== 'me');
  if (asked.length !== 1 || optionsOf(asked[0]) === 0) return false;
  const [first, second] = itemsOf(answer);
  return (
    is(first, 'never not only always rarely sometimes like dislike') && !isVerb(second) && !is(second, 'use')
  );
}
