import type { BrainRequest } from '@jev-arena/mind';
import { dig, isRecord, textOf } from '../json.ts';
import { BadAnswer, labelsOf } from '../sheet.ts';
import type { Protocol } from './protocol.ts';

function decode(request: BrainRequest, body: unknown): unknown {
  if (!isRecord(dig(body, 'answers'))) throw new BadAnswer('the response has no answers');
  return Object.fromEntries(
    Object.entries(request.questions).map(([id, question]) => {
      const answer = dig(body, 'answers', id);
      if (dig(answer, 'type') === 'refusal') throw new BadAnswer(`the model refused "${id}"`);
      const choice = textOf(dig(answer, 'choice'));
      if (question.type === 'choice' && choice && !labelsOf(question).includes(choice))
        throw new BadAnswer(
          `the answer to "${id}" picks an option that was not offered: ${choice}`,
          'illegal',
        );
      const field = question.type === 'noul' ? 'noul' : 'probabilities';
      if (answer !== undefined && answer !== null && dig(answer, field) === undefined)
        throw new BadAnswer(`the answer to "${id}" has no "${field}"`);
      return [id, dig(answer, field)];
    }),
  );
}

export function systemOne(model: string): Protocol {
  return { encode: ({ state, questions }) => ({ model, state, questions }), decode };
}

/** System One, in Cloudflare's envelope. */
export function cloudflare(model: string): Protocol {
  return {
    encode: ({ state, questions }) => ({ model, input: { state, questions } }),
    unwrap: (body) => (dig(body, 'result', 'state') === 'Completed' ? dig(body, 'result', 'result') : null),
    decode,
  };
}
