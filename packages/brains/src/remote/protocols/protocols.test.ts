import { describe, expect, test } from 'vitest';
import { PROTOCOLS } from '../endpoint.ts';
import { connect, KEY, REQUEST, SHEET } from '../testing/client.ts';
import { chatReply, WIRE } from '../testing/wire.ts';

const answering = (more: object, protocol = 'systemone', entry = {}) =>
  connect({ answer: () => ({ ...SHEET, ...more }) }, { protocol, ...entry });
const replying = (body: unknown, entry = {}) => connect({ fault: () => ({ status: 200, body }) }, entry);

describe.each(PROTOCOLS)('%s', (protocol) => {
  test('carries a request and its answers', async () => {
    const { once, server } = await answering({}, protocol);
    expect(await once()).toMatchObject({
      ok: true,
      sheet: SHEET,
      model: 'fake-1.0.0',
      inputTokens: 500,
      costUsd: 0.0005,
    });
    expect(server.received).toMatchObject([
      { request: REQUEST, headers: { authorization: `Bearer ${KEY}` } },
    ]);
  });

  test.each([
    ['all zero', { move: { advance: 0, retreat: 0 } }, 'failed'],
    ['empty', { move: {} }, 'failed'],
    ['negative', { move: { advance: 1, retreat: -0.05 } }, 'failed'],
    ['above one', { reflex1: 1.2 }, 'failed'],
    ['text', { move: { advance: '0.5', retreat: 0.5 } }, 'failed'],
    ['null', { reflex1: null }, 'failed'],
    ['not offered', { move: { fly: 1 } }, 'illegal'],
  ])('an answer that is %s fails, and is paid for', async (_, answer, kind) => {
    const { once } = await answering(answer, protocol);
    expect(await once()).toMatchObject({ ok: false, failure: { kind }, costUsd: 0.0005 });
  });

  test.each([0.02, 0.89, 0.9, 0.99, 1.1, 1.11, 2])('a total of %d', async (total) => {
    const { once } = await answering({ move: { advance: total / 2, retreat: total / 2 } }, protocol);
    const usable = protocol === 'chat' || (total >= 0.9 && total <= 1.1);
    expect(await once()).toMatchObject(
      usable ? { sheet: { move: { advance: 0.5, retreat: 0.5 } } } : { ok: false },
    );
  });
});

test('temperature is applied to every kind of answer, before any rounding', async () => {
  const { once } = await answering(
    { reflex1: 0.9, move: { advance: 0.9999, retreat: 0.0001 } },
    'systemone',
    { temperature: 2 },
  );
  const { sheet } = await once();
  expect(sheet.reflex1).toBeCloseTo(0.75, 9);
  expect(sheet.move.retreat).toBeCloseTo(0.0099, 4);
  expect(sheet.danger).toEqual(SHEET.danger);
});

describe('bills', () => {
  const body = WIRE.systemone.write(REQUEST, SHEET, 'm', 100);
  test.each([
    [{ usage: { input_tokens: 100, cost: 0.25 } }, 0.25],
    [{ provider_metadata: { gateway: { cost: '0.125' } } }, 0.125],
    [{ usage: { input_tokens: 100, cost: -1 } }, 0.0001],
  ])('%j', async (more, costUsd) => {
    expect(await (await replying({ ...body, ...more })).once()).toMatchObject({ ok: true, costUsd });
  });

  test('a paid call with no count is not taken to be free', async () => {
    const reply = await (await replying({ ...body, usage: { input_tokens: null } })).once();
    expect(reply.costUsd).toBeGreaterThan(0.0003);
  });

  test('what a chat model writes is paid for', async () => {
    const { once } = await answering({}, 'chat', { output_price: 10 });
    expect((await once()).costUsd).toBeCloseTo(0.0015, 9);
  });

  test('a cut request is reported, once', async () => {
    const { once, notices } = await replying({ ...body, usage: { truncated: true } });
    expect([(await once()).ok, (await once()).ok]).toEqual([true, true]);
    expect(notices).toEqual([expect.stringContaining('truncated')]);
  });
});

test.each([
  ['systemone', { answers: { move: { type: 'refusal' } } }, 'refused'],
  ['decisions', { answers: [{ type: 'refusal' }] }, 'refused'],
  ['cloudflare', { result: { state: 'Queued' }, success: true }, 'no answers'],
  ['cloudflare', { success: false, errors: [{ code: 7, message: 'Capacity' }] }, 'Capacity'],
  ['chat', { error: { code: 503, message: 'No provider' } }, 'No provider'],
])('%s: %j', async (protocol, body, detail) => {
  expect((await (await replying(body, { protocol })).once()).failure.detail).toContain(detail);
});

describe('a chat model', () => {
  const json = JSON.stringify(SHEET, null, 2);
  const draft = JSON.stringify({ ...SHEET, reflex1: 0 });
  const says = async (message: object, ending?: string) =>
    (await replying(chatReply(message, ending), { protocol: 'chat' })).once();

  test.each([
    { content: `\`\`\`json\n${json}\n\`\`\`` },
    { content: `Sure :-{ here it is:\n${json}\nHope {that} helps.` },
    { content: `<think>Perhaps ${draft}</think>\n${json}` },
    { content: `Perhaps ${draft}</think>${json}` },
    { content: `{"answers": ${json}}` },
    { content: [{ type: 'text', text: json }] },
    { content: '', reasoning_content: json },
    { content: null, reasoning: `First ${draft}, but rather ${json}` },
    { content: json, reasoning: draft },
  ])('is understood (%#)', async (message) => {
    expect(await says(message)).toMatchObject({ ok: true, sheet: SHEET });
  });

  test.each([
    [{ content: null, refusal: 'I will not fight.' }, 'stop', 'refused: I will not fight.'],
    [{ content: '' }, 'content_filter', 'refused'],
    [{ content: json.slice(0, -20) }, 'length', 'cut short'],
    [{ content: `<think>Perhaps ${draft}` }, 'length', 'cut short'],
    [{ content: '', reasoning: draft }, 'length', 'cut short'],
    [{ content: 'Advance!' }, 'stop', 'no JSON'],
  ])('fails (%#)', async (message, ending, detail) => {
    expect((await says(message, ending)).failure.detail).toContain(detail);
  });

  test('is sent only what its server takes, after one refusal of each parameter', async () => {
    const refuse = (error: unknown) => ({ status: 400, body: { error } });
    const { brain, once, server } = await connect(
      {
        fault: ({ body }) =>
          ('max_tokens' in body &&
            refuse({ message: "Use 'max_completion_tokens'.", param: 'max_tokens' })) ||
          ('reasoning_effort' in body &&
            refuse({ message: 'Unsupported value.', param: 'reasoning_effort' })) ||
          ('response_format' in body && refuse('response_format is not available')),
      },
      { protocol: 'chat' },
    );
    await brain.warmUp();
    expect((await once()).ok).toBe(true);
    expect(server.received.map(({ body }) => body.response_format?.type)).toEqual([
      ...Array(3).fill('json_schema'),
      'json_object',
      undefined,
      undefined,
    ]);
    expect(Object.keys(server.received[5].body)).toEqual(['model', 'messages', 'max_completion_tokens']);
  });

  test('stops when nothing is left to give up', async () => {
    const error = 'max_tokens, max_completion_tokens, reasoning_effort and response_format are all wrong';
    const { insist, server } = await connect(
      { fault: () => ({ status: 400, body: { error } }) },
      { protocol: 'chat' },
    );
    await expect(insist()).rejects.toThrow('refused the request');
    expect(server.received).toHaveLength(6);
  });
});
