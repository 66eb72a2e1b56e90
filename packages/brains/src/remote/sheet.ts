import type { AnswerSheet, BrainRequest, Failure, Question } from '@jev-arena/mind';
import { dig, isRecord } from './json.ts';
import { temper, temperYes } from './temperature.ts';

/** A response that came whole, and holds no answer that can be used. The message is not yet scrubbed. */
export class BadAnswer extends Error {
  constructor(
    message: string,
    readonly kind: Failure['kind'] = 'failed',
  ) {
    super(message);
  }
}

/** Servers round, and floats stray. */
const NOISE = 1e-6;
const TOTAL_SLACK = 0.1 + NOISE;

/** The keys of a question's probabilities. */
export function labelsOf(question: Exclude<Question, { type: 'noul' }>): string[] {
  return Object.keys(question.criteria);
}

export interface Strictness {
  /** A chat model writes its numbers out, so they need not add up, and it may add options of its own. */
  selfReported: boolean;
  temperature: number;
}

/** Checks what a protocol read, by question id, and makes probabilities of it. Throws BadAnswer. */
export function checkSheet(request: BrainRequest, raw: unknown, strictness: Strictness): AnswerSheet {
  return Object.fromEntries(
    Object.entries(request.questions).map(([id, question]) => {
      const answer = dig(raw, id);
      if (answer === undefined || answer === null) throw new BadAnswer(`no answer to "${id}"`);
      return question.type === 'noul'
        ? [id, temperYes(probability(id, answer), strictness.temperature)]
        : [id, distribution(id, labelsOf(question), answer, strictness)];
    }),
  );
}

function probability(id: string, value: unknown): number {
  if (typeof value === 'number' && value >= -NOISE && value <= 1 + NOISE)
    return Math.min(1, Math.max(0, value));
  throw new BadAnswer(`the answer to "${id}" holds something other than a probability from 0 to 1`);
}

function distribution(
  id: string,
  labels: string[],
  answer: unknown,
  { selfReported, temperature }: Strictness,
): Record<string, number> {
  if (!isRecord(answer)) throw new BadAnswer(`the answer to "${id}" has no probabilities`);
  const weights = labels.map((label) => (Object.hasOwn(answer, label) ? probability(id, answer[label]) : 0));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const stray = Object.keys(answer).find((label) => answer[label] !== 0 && !labels.includes(label));
  if (stray !== undefined && (!selfReported || total === 0))
    throw new BadAnswer(`the answer to "${id}" picks an option that was not offered: ${stray}`, 'illegal');
  if (total === 0) throw new BadAnswer(`the probabilities for "${id}" are all zero`);
  if (!selfReported && Math.abs(total - 1) > TOTAL_SLACK)
    throw new BadAnswer(`the probabilities for "${id}" total ${total.toFixed(2)}`);
  const tempered = temper(weights, temperature);
  return Object.fromEntries(labels.map((label, i) => [label, tempered[i]]));
}
