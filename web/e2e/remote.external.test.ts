import { expect, test } from 'vitest';
import { serverFor } from '../../packages/brains/src/remote/testing/client.ts';
import { localServer, useBrowser } from './harness.ts';
import { button, eventually, savedReplay } from './steps.ts';

const visit = useBrowser();

test('the page plays a whole fight through the local server, and never sees the key', async () => {
  const key = 'the-secret-key';
  const server = await serverFor({ key, latencyMs: 60 });
  const url = await localServer([], { env: server.env });
  const page = await visit(`${url}#/fight?red=berserker&blue=sniper&seed=1&red-brain=jev&blue-brain=llm`);
  await page.getByText('A link never starts a model').waitFor();
  expect(server.connections()).toBe(0);

  const heard: Promise<string>[] = [];
  page.context().on('response', (response) => heard.push(response.text().catch(() => '')));
  await button(page, 'Fight').click();
  await eventually(() => server.received.length).toBeGreaterThan(4);
  await button(page, 'Stop').waitFor({ state: 'hidden', timeout: 120_000 });
  const { result, red, blue } = await savedReplay(page);
  expect(result).toMatchObject({ reason: 'ko', red: { errors: 0 }, blue: { errors: 0 } });
  expect(result.red.costUsd).toBeGreaterThan(0);
  expect([red.brain, blue.brain]).toEqual([
    { id: 'jev', kind: 'decision', model: 'fake-1.0.0' },
    { id: 'llm', kind: 'chat', model: 'fake-1.0.0' },
  ]);
  expect(await page.locator('.mind.blue').innerText()).toContain('self-reported');
  expect(server.refused).toEqual([]);
  const bodies = (await Promise.all(heard)).join();
  expect(bodies).toContain('fake-1.0.0');
  expect(bodies).not.toContain(key);
});
