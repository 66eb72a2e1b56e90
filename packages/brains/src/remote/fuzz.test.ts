import { BrainStop } from '@jev-arena/mind';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PROTOCOLS } from './endpoint.ts';
import { connect, KEY, REQUEST, SHEET } from './testing/client.ts';
import { chatReply, WIRE } from './testing/wire.ts';

/** `FUZZ_SECONDS=30` runs each protocol that long, on a fresh seed. */
const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const RUNS = SECONDS ? { numRuns: 1e9, interruptAfterTimeLimit: SECONDS * 1000 } : { numRuns: 250, seed: 1 };

const odd = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(
    undefined,
    0,
    1,
    -0,
    1e308,
    5e-324,
    0.3,
    KEY,
    '\u001b[2J',
    '\ud800',
    '__proto__',
    'refusal',
    'length',
  ),
  fc.constantFrom({ toString: 1 }, { error: { code: 401 } }, [{ value: {} }], JSON.parse('{"__proto__":1}')),
);

function placesIn(value: unknown): [object, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

function mangle(good: object, edits: [number, unknown][]) {
  const copy = structuredClone(good);
  const places = placesIn(copy);
  for (const [at, value] of edits) {
    const [parent, key] = places[at % places.length];
    parent[key] = value;
  }
  return copy;
}

const edits = fc.array(fc.tuple(fc.nat(), odd), { maxLength: 3 });

test.each(PROTOCOLS)(
  'whatever a %s server sends is a sound answer, a failure or a stop',
  async (protocol) => {
    const { server, session, brain, log } = await connect(
      {},
      { protocol, temperature: 0.05 },
      { budget: Infinity },
    );
    const good = WIRE[protocol].write(REQUEST, SHEET, 'm', 9);
    const whole = fc.oneof(
      edits.map((list) => mangle(good, list)),
      edits.map((list) => chatReply({ content: JSON.stringify(mangle(SHEET, list)) })),
      edits.map((list) =>
        mangle({ error: { message: 'no', code: 500 }, detail: [{ loc: ['a'], msg: 'b' }] }, list),
      ),
    );
    const bodies = fc.oneof(
      { weight: 5, arbitrary: whole },
      {
        weight: 1,
        arbitrary: fc.tuple(whole, fc.nat(400)).map(([body, end]) => JSON.stringify(body).slice(0, end)),
      },
      {
        weight: 1,
        arbitrary: fc.nat(20_000).map((depth) => `{"error":${'['.repeat(depth)}${']'.repeat(depth)}}`),
      },
    );
    const seen = new Set();
    await fc.assert(
      fc.property(fc.constantFrom(200, 200, 200, 200, 400, 503), bodies, async (status, body) => {
        server.options.fault = () => ({ status, body });
        server.received.length = log.length = 0;
        const reply = await brain.ask(REQUEST, { patient: false }).catch((error) => {
          if (!(error instanceof BrainStop)) throw error;
          return { stop: error.message };
        });
        seen.add(reply.ok);
        expect(JSON.stringify([reply, log])).not.toContain(KEY);
        expect(reply.stop ?? reply.model ?? reply.failure.detail).toMatch(/^[^\p{Cc}\p{Cs}]*$/u);
        expect(session.spent.costUsd).toSatisfy(Number.isFinite);
        if (reply.ok === false) expect(reply.failure.detail.length).toBeLessThanOrEqual(200);
        if (!reply.ok) return;
        const { move, danger, reflex1 } = reply.sheet;
        expect(move.advance + move.retreat).toBeCloseTo(1, 9);
        expect(danger[0] + danger[1] + danger[2]).toBeCloseTo(1, 9);
        expect([reflex1, move.advance, ...Object.values(danger)].every((p) => p >= 0 && p <= 1)).toBe(true);
      }),
      RUNS,
    );
    expect(seen.size).toBe(3);
  },
);
