import type { Question } from '@jev-arena/mind';
import { dig } from '../json.ts';
import { BadAnswer } from '../sheet.ts';
import type { Protocol } from './protocol.ts';

function encodeQuestion([name, question]: [string, Question]): object {
  const { instructions } = question;
  if (question.type === 'noul') return { type: 'predicate', name, instructions };
  if (question.type === 'score')
    return { type: 'score', name, instructions, levels: question.criteria.map((label) => ({ label })) };
  const choices = Object.entries(question.criteria).map(([value, description]) => ({ value, description }));
  return { type: 'choice', name, instructions, choices };
}

function decodeAnswer(id: string, question: Question, answer: unknown): unknown {
  if (dig(answer, 'type') === 'refusal') throw new BadAnswer(`the model refused "${id}"`);
  if (question.type === 'noul') return dig(answer, 'probability');
  const entries = dig(answer, 'probabilities');
  if (!Array.isArray(entries)) return undefined;
  const labelOf = (value: unknown): string => {
    // A level may be named by its label or by its number.
    const level = question.type === 'score' ? question.criteria.findIndex((label) => label === value) : -1;
    if (level >= 0) return String(level);
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '?';
  };
  return Object.fromEntries(
    entries.map((entry) => [labelOf(dig(entry, 'value')), dig(entry, 'probability')]),
  );
}

/** OpenAI Decisions: questions and answers are lists, in the same order. */
export function decisions(model: string): Protocol {
  return {
    encode: ({ state, questions }) => ({
      model,
      input: JSON.stringify(state),
      questions: Object.entries(questions).map(encodeQuestion),
    }),
    decode: ({ questions }, body) =>
      Object.fromEntries(
        Object.entries(questions).map(([id, question], i) => [
          id,
          decodeAnswer(id, question, dig(body, 'answers', i)),
        ]),
      ),
  };
}
