import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { connect, KEY, REQUEST, SHEET, serverFor } from '../../../brains/src/remote/testing/client.ts';
import { scratch, startCli } from '../testing/cli.ts';
import { createApp } from './app.ts';
import { isExposed } from './guard.ts';

const ASK = JSON.stringify({ request: REQUEST, patient: false });
const JSON_TYPE = { 'content-type': 'application/json' };

async function appWith(token: string | null = null) {
  const { brain, server } = await connect({ answer: () => SHEET });
  const app = createApp({
    page: scratch(),
    ladder: null,
    site: () => ({}),
    brains: [brain],
    host: 'localhost',
    token,
  });
  const post = (headers = {}, body = ASK, path = 'mine/ask') =>
    app.request(`/api/brains/${path}`, {
      method: 'POST',
      body,
      headers: { host: 'localhost:5173', ...JSON_TYPE, ...headers },
    });
  return { app, post, server };
}

test('the page gets answers, and never the key', async () => {
  const { post, server } = await appWith();
  const response = await post({ origin: 'http://localhost:5173' });
  expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(await response.json()).toMatchObject({ ok: true, sheet: SHEET });
  server.options.fault = () => ({ status: 401, body: { error: KEY } });
  expect((await (await post()).json()).error).toContain('(HTTP 401: [hidden])');
});

test.each([
  [403, { host: 'rebound.example:5173' }],
  [403, { host: 'localhost.example' }],
  [403, { host: '192.0.2.1:5173' }],
  [403, { origin: 'http://other.example' }],
  [403, { origin: 'http://localhost:3000' }],
  [403, { origin: 'null' }],
  [415, { 'content-type': 'text/plain' }],
  [400, {}, '{'],
  [400, {}, JSON.stringify({ request: { ...REQUEST, model: 'dear' }, patient: false })],
  [400, {}, JSON.stringify({ request: { ...REQUEST, questions: {} }, patient: false })],
  [413, {}, ASK.replace('Punch.', 'x'.repeat(40_000))],
  [404, {}, ASK, 'llm%3Adear/ask'],
  [404, {}, ASK, 'mine/other'],
])('%d for what is not its own page asking (%#)', async (status, ...call) => {
  const { post, server } = await appWith();
  const response = await post(...call);
  expect([response.status, await response.json()]).toEqual([status, { error: expect.any(String) }]);
  expect(server.connections()).toBe(0);
});

test('another name gets no file either, and a link makes no call', async () => {
  const { app, server } = await appWith();
  expect((await app.request('/site.json', { headers: { host: 'rebound.example' } })).status).toBe(403);
  await app.request('/api/brains/mine/warm-up', { headers: { host: 'localhost', ...JSON_TYPE } });
  expect(server.connections()).toBe(0);
});

test('beyond loopback, brains need the token', async () => {
  expect(['127.0.0.1', '::1', '0.0.0.0', '::', '192.0.2.1'].map(isExposed)).toEqual([
    false,
    false,
    true,
    true,
    true,
  ]);
  const { post, server } = await appWith('sesame');
  const host = '192.0.2.1:5173';
  expect((await post({ host })).status).toBe(401);
  expect((await post({ authorization: 'Bearer sesam' })).status).toBe(401);
  expect((await post({ host: 'rebound.example', authorization: 'Bearer sesame' })).status).toBe(403);
  expect(server.connections()).toBe(0);
  expect((await post({ host, authorization: 'Bearer sesame' })).status).toBe(200);
});

test('serve relays to the brains that it started with, holds the limit, and hangs up with the page', async () => {
  const [server, other] = [await serverFor(), await serverFor()];
  const args = [
    'serve',
    '--no-open',
    '--port',
    '0',
    '--max-calls',
    '2',
    '--brain',
    `${server.url}?key=hunter2`,
  ];
  const site = (
    await startCli(args, { env: { TYPESAFE_API_KEY: KEY, TYPESAFE_BASE_URL: server.origin } }).firstOutput
  ).trim();
  const post = (id: string) =>
    request(`${site}/api/brains/${encodeURIComponent(id)}/ask`, { method: 'POST', headers: JSON_TYPE }).end(
      ASK,
    );
  const answer = async (id: string) => JSON.parse(await text((await once(post(id), 'response'))[0]));

  const listing = await (await fetch(`${site}/site.json`)).text();
  expect(JSON.parse(listing)).toMatchObject({
    relay: true,
    brains: [{ id: server.url }, { id: 'jev', ready: true }, { id: 'llm' }],
  });
  expect(listing).not.toMatch(/hunter|sk-live/);
  expect((await answer(server.url)).ok).toBe(true);
  expect((await answer(other.url)).error).toContain('no such brain');
  expect(other.connections()).toBe(0);

  server.options.fault = () => 'hang';
  const leaving = post('jev').on('error', () => {});
  await expect.poll(() => server.received, { timeout: 4000 }).toHaveLength(2);
  leaving.destroy();
  await expect.poll(() => server.received[1].dropped, { timeout: 3000 }).toBe(true);
  expect((await answer('jev')).error).toContain('--max-calls');
});
