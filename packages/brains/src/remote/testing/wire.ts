import type { AnswerSheet, BrainRequest, Question } from '@jev-arena/mind';
import * as z from 'zod';

// Each protocol as a server sees it: the documented request, and a response built from a sheet.

const words = z.string().min(1);
const question = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('choice'),
    instructions: words,
    criteria: z
      .record(words, words)
      .refine((map) => Object.keys(map).length >= 2 && Object.keys(map).length <= 20),
  }),
  z.strictObject({ type: z.literal('score'), instructions: words, criteria: z.array(words).min(2).max(10) }),
  z.strictObject({ type: z.literal('noul'), instructions: words }),
]);
const input = z.strictObject({
  state: z.record(z.string(), z.string()),
  questions: z
    .record(z.string().regex(/^[\w.-]+$/), question)
    .refine((map) => Object.keys(map).length >= 1 && Object.keys(map).length <= 64),
});

const decisionsBody = z.strictObject({
  model: words,
  input: words,
  questions: z
    .array(
      z.discriminatedUnion('type', [
        z.strictObject({ type: z.literal('predicate'), name: words, instructions: words }),
        z.strictObject({
          type: z.literal('choice'),
          name: words,
          instructions: words,
          choices: z.array(z.strictObject({ value: words, description: words.optional() })).min(2),
        }),
        z.strictObject({
          type: z.literal('score'),
          name: words,
          instructions: words,
          levels: z.array(z.strictObject({ label: words, description: words.optional() })).min(2),
        }),
      ]),
    )
    .min(1),
});

const strictSchema: z.ZodType = z.lazy(() =>
  z.union([
    z.strictObject({ type: z.literal('number'), enum: z.array(z.number()).optional() }),
    z
      .strictObject({
        type: z.literal('object'),
        properties: z.record(z.string(), strictSchema),
        required: z.array(z.string()),
        additionalProperties: z.literal(false),
      })
      .refine(({ properties, required }) => Object.keys(properties).every((key) => required.includes(key))),
  ]),
);

const chatBody = z.strictObject({
  model: words,
  messages: z.array(z.strictObject({ role: z.enum(['system', 'user']), content: words })).min(1),
  response_format: z
    .union([
      z.strictObject({ type: z.literal('json_object') }),
      z.strictObject({
        type: z.literal('json_schema'),
        json_schema: z.strictObject({ name: words, strict: z.literal(true), schema: strictSchema }),
      }),
    ])
    .optional(),
  max_tokens: z.int().positive().optional(),
  max_completion_tokens: z.int().positive().optional(),
  reasoning_effort: z.literal('none').optional(),
});

const likeliest = (answer: Record<string, number>) =>
  Object.keys(answer).reduce((a, b) => (answer[b] > answer[a] ? b : a), Object.keys(answer)[0]);

function systemOneReply({ questions }: BrainRequest, sheet: AnswerSheet, model: string, tokens: number) {
  const answers = Object.entries(sheet).map(([id, answer]) => {
    const { type } = questions[id];
    if (type === 'noul' || typeof answer === 'number') return [id, { type, noul: answer }];
    const pick = type === 'choice' ? { choice: likeliest(answer) } : { score: Number(likeliest(answer)) };
    return [id, { type, ...pick, probabilities: answer, confidence: 0.5 }];
  });
  return { model, answers: Object.fromEntries(answers), usage: { input_tokens: tokens, output_tokens: 0 } };
}

export function chatReply(message: object, finish_reason = 'stop', model = 'fake-chat', tokens = 500) {
  return {
    model,
    choices: [{ index: 0, message: { role: 'assistant', ...message }, finish_reason }],
    usage: { prompt_tokens: tokens, completion_tokens: 100, total_tokens: tokens + 100 },
  };
}

export const WIRE = {
  systemone: {
    path: '/v1/systemone',
    read(body: unknown): BrainRequest {
      const { state, questions } = input.extend({ model: words }).parse(body);
      return { state, questions };
    },
    write: systemOneReply,
  },
  cloudflare: {
    path: '/ai/run',
    read: (body: unknown): BrainRequest => z.strictObject({ model: words, input }).parse(body).input,
    write: (...reply: Parameters<typeof systemOneReply>) => ({
      result: { state: 'Completed', result: systemOneReply(...reply) },
      success: true,
      errors: [],
    }),
  },
  decisions: {
    path: '/v1/decisions',
    read(body: unknown): BrainRequest {
      const parsed = decisionsBody.parse(body);
      const questions = parsed.questions.map(({ name, instructions, ...rest }): [string, Question] => {
        if (rest.type === 'predicate') return [name, { type: 'noul', instructions }];
        if (rest.type === 'score')
          return [name, { type: 'score', instructions, criteria: rest.levels.map(({ label }) => label) }];
        const criteria = Object.fromEntries(
          rest.choices.map(({ value, description }) => [value, description ?? value]),
        );
        return [name, { type: 'choice', instructions, criteria }];
      });
      return { state: JSON.parse(parsed.input), questions: Object.fromEntries(questions) };
    },
    write: ({ questions }: BrainRequest, sheet: AnswerSheet, model: string, tokens: number) => ({
      model,
      answers: Object.entries(questions).map(([name, { type }]) => {
        if (type === 'noul') return { type: 'predicate', name, probability: sheet[name] };
        const probabilities = Object.entries(sheet[name] ?? {}).map(([value, probability]) => ({
          value: type === 'score' ? Number(value) : value,
          probability,
        }));
        return { type, name, probabilities };
      }),
      usage: { input_tokens: tokens, output_tokens: 0 },
    }),
  },
  chat: {
    path: '/v1/chat/completions',
    read(body: unknown): BrainRequest {
      const request = JSON.parse(chatBody.parse(body).messages.at(-1)!.content);
      for (const asked of Object.values<{ type: string; criteria: object }>(request.questions))
        if (asked.type === 'score') asked.criteria = Object.values(asked.criteria);
      return input.parse(request);
    },
    write: (_: BrainRequest, sheet: AnswerSheet, model: string, tokens: number) =>
      chatReply({ content: JSON.stringify(sheet) }, 'stop', model, tokens),
  },
};
