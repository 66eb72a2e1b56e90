import { createHash, timingSafeEqual } from 'node:crypto';
import { BrainStop, type RemoteBrain } from '@jev-arena/mind';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as z from 'zod';

const MAX_ASK_BYTES = 32 * 1024;

const name = z.string().regex(/^[\w.-]{1,64}$/);
const words = z.string().min(1);
const mapOf = <T extends z.ZodType>(value: T, least: number, most: number): z.ZodRecord<z.ZodString, T> =>
  z.record(name, value).refine((map) => Object.keys(map).length >= least && Object.keys(map).length <= most);

const question = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('choice'), instructions: words, criteria: mapOf(words, 2, 20) }),
  z.strictObject({ type: z.literal('score'), instructions: words, criteria: z.array(words).min(2).max(10) }),
  z.strictObject({ type: z.literal('noul'), instructions: words }),
]);

/** The page chooses neither the URL nor the model. */
const askSchema = z.strictObject({
  request: z.strictObject({ state: mapOf(z.string(), 1, 16), questions: mapOf(question, 1, 32) }),
  patient: z.boolean(),
});

const digest = (text = ''): Buffer => createHash('sha256').update(text).digest();

/** Carries the page's questions to the brains that the server started with. Their keys stay here. */
export function createRelay(brains: readonly RemoteBrain[], token: string | null): Hono {
  const relay = new Hono();
  relay.use(
    async (c, next) => {
      if (token && !timingSafeEqual(digest(c.req.header('authorization')), digest(`Bearer ${token}`)))
        return c.json(
          { error: 'Remote brains need the token. Open the address that the server printed.' },
          401,
        );
      // No other site's form or plain fetch can send this type.
      if (!/^application\/json\b/i.test(c.req.header('content-type') ?? ''))
        return c.json({ error: 'Send JSON.' }, 415);
      return next();
    },
    bodyLimit({
      maxSize: MAX_ASK_BYTES,
      onError: (c) => c.json({ error: `The request is over ${MAX_ASK_BYTES / 1024} kB.` }, 413),
    }),
  );
  relay.post('/:id/:verb', async (c) => {
    const { id, verb } = c.req.param();
    const { signal } = c.req.raw;
    const brain = brains.find((known) => known.id === id);
    if (!brain || (verb !== 'ask' && verb !== 'warm-up'))
      return c.json({ error: 'The server has no such brain. Start it again with --brain ID.' }, 404);
    try {
      if (verb === 'warm-up') return c.json((await brain.warmUp(signal)) ?? {});
      const ask = askSchema.safeParse(await c.req.json().catch(() => null));
      if (!ask.success) return c.json({ error: 'That is not a request for a brain. Reload the page.' }, 400);
      return c.json(await brain.ask(ask.data.request, { patient: ask.data.patient, signal }));
    } catch (error) {
      if (!(error instanceof BrainStop) && !signal.aborted) throw error;
      return c.json({ error: error instanceof BrainStop ? error.message : 'The page has left.' }, 502);
    }
  });
  return relay;
}
