import type { BrainRequest } from '@jev-arena/mind';
import { expect, test } from 'vitest';
import { serverFor } from '../../packages/brains/src/remote/testing/client.ts';
import { LINK } from '../src/testing/fights.ts';
import { localServer, subPathSite, useBrowser } from './harness.ts';
import { button, eventually, savedReplay } from './steps.ts';

const visit = useBrowser();
const DELAY_MS = 120;

/** A site whose relay answers for a model that likes the first option, until `refusal` is set. */
async function relayed() {
  const relay = { calls: [] as { verb: string; auth?: string }[], refusal: '' };
  const brain = { kind: 'decision', model: 'latest', setup: 'Set STUB_KEY.' } as const;
  const url = await subPathSite({
    site: {
      relay: true,
      brains: [
        { ...brain, id: 'stub:a/b', ready: true },
        { ...brain, id: 'keyless', ready: false },
      ],
    },
    routes: (app) =>
      app.post('/api/brains/:id/:verb', async (c) => {
        relay.calls.push({ verb: c.req.param('verb'), auth: c.req.header('authorization') });
        if (relay.refusal) return c.json({ error: relay.refusal }, 402);
        if (c.req.param('verb') === 'warm-up') return c.json({});
        const { request } = await c.req.json<{ request: BrainRequest }>();
        await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
        const answers = Object.entries(request.questions).map(([id, question]) => [
          id,
          question.type === 'noul' ? 0.1 : { [Object.keys(question.criteria)[0]]: 1 },
        ]);
        const usage = { latencyMs: 1, inputTokens: 400, costUsd: 0.001 };
        return c.json({ ok: true, sheet: Object.fromEntries(answers), model: 'stub-7', ...usage });
      }),
  });
  return { relay, url, link: `${LINK}&red-brain=${encodeURIComponent('stub:a/b')}` };
}

test('a link starts no paid fight; the button does, with the token, timed end to end', async () => {
  const { relay, url, link } = await relayed();
  const page = await visit(`${url}?token=sesame${link}`);
  await page.getByText('A link never starts a model').waitFor();
  expect(relay.calls).toEqual([]);

  await button(page, 'Fight').click();
  await eventually(() => relay.calls.length).toBeGreaterThan(6);
  expect(relay.calls[0]).toEqual({ verb: 'warm-up', auth: 'Bearer sesame' });
  await eventually(() => page.locator('.mind.red .vitals').innerText()).toMatch(/\$0\.00[1-9]/);
  await button(page, 'Stop').click();
  const replay = await savedReplay(page);
  expect(replay.red.brain.model).toBe('stub-7');
  await page.locator('.mind.red').getByText('stub-7').waitFor();
  expect(Math.min(...replay.decisions.red.map((d) => d.latencyMs))).toBeGreaterThanOrEqual(DELAY_MS - 1);
  expect(JSON.stringify(replay)).not.toContain('sesame');
});

test.each(['leaving the view', 'going back', 'closing the tab'])('%s stops the calls', async (way) => {
  const { relay, url, link } = await relayed();
  const page = await visit(url + link);
  await button(page, 'Fight').click();
  await eventually(() => relay.calls.length).toBeGreaterThan(2);
  if (way === 'closing the tab') await page.close();
  else if (way === 'going back') await page.evaluate(() => history.back());
  else await page.getByRole('link', { name: 'Replays' }).click();
  const pause = () => new Promise((resolve) => setTimeout(resolve, 8 * DELAY_MS));
  await pause();
  const calls = relay.calls.length;
  await pause();
  expect(relay.calls).toHaveLength(calls);
});

test('in lockstep the mind pulses while the world waits', async () => {
  const { relay, url, link } = await relayed();
  const page = await visit(`${url}${link}&mode=lockstep`);
  await button(page, 'Fight').click();
  await eventually(() => relay.calls.length).toBeGreaterThan(2);
  await page.locator('.mind.red .pulse.on').waitFor();
  await button(page, 'Stop').click();
  expect((await savedReplay(page)).mode).toBe('lockstep');
});

test('a refusal is shown with its remedy, and a brain that is not set up says how', async () => {
  const { relay, url, link } = await relayed();
  relay.refusal = 'The budget is spent. Raise --budget.';
  const page = await visit(url + link, { expected: /402/ });
  await button(page, 'Fight').click();
  await eventually(() => page.getByRole('alert').innerText()).toContain(relay.refusal);

  await page.getByLabel('Red brain').selectOption('keyless');
  await page.getByText('keyless is not set up. Set STUB_KEY.').waitFor();
  expect(await button(page, 'Fight').isDisabled()).toBe(true);
});

test('through the real server, the request on show is the one that the model got, and a failure is marked', async () => {
  const model = await serverFor({ fault: ({ index }) => index === 3 && { status: 500 } });
  const page = await visit(`${await localServer([], { env: model.env })}${LINK}&blue-brain=jev`);
  await page.getByText('its provider may charge').waitFor();
  expect(model.received).toEqual([]);
  await button(page, 'Fight').click();
  const mind = page.getByRole('region', { name: 'Blue mind' });
  await mind.getByText('failed ×1').waitFor();
  await eventually(() => model.received.length).toBeGreaterThan(6);
  await button(page, 'Stop').click();
  expect((await savedReplay(page)).blue.brain.model).toBe('fake-1.0.0');
  await mind.getByRole('button', { name: 'What it saw' }).click();
  const { state, questions } = JSON.parse(await page.locator('dialog pre').innerText());
  expect(model.received.map(({ request }) => request)).toContainEqual({ state, questions });
});

test('a site without a server says how to reach a model', async () => {
  const page = await visit(await subPathSite());
  await page.getByLabel('Red brain').selectOption('jev');
  await page.getByText('run jev-arena on your own computer').waitFor();
  expect(await button(page, 'Fight').isDisabled()).toBe(true);
});
