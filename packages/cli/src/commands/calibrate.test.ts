import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeSamples, sampleRequest } from '@jev-arena/insight';
import { expect, test } from 'vitest';
import { cli, scratch } from '../testing/cli.ts';
import { fakeServer } from '../testing/remote.ts';

const calibrate = (brain, args, options) => cli(['calibrate', '--brain', brain, ...args], options);
const always = (p) => ({ answer: () => ({ reflex1: p }) });

test('a loopback brain that always says 0.5 has a Brier score of 0.25', async () => {
  const server = await fakeServer({ ...always(0.5), latencyMs: 20 });
  const { status, lines, stderr } = await calibrate('jev', ['--samples', '40', '--json'], {
    env: server.env,
  });
  const [report] = lines();
  expect(status).toBe(0);
  expect(report).toMatchObject({
    samples: 40,
    accuracy: 0.5,
    brier: 0.25,
    ece: 0,
    temperature: 1,
    inputTokens: 20_000,
  });
  expect(report.latencyMs.p50).toBeGreaterThanOrEqual(19);
  expect(report.costUsd).toBeGreaterThan(0);
  expect(stderr).toMatch(/40 calls.*\$/);
  expect([server.received.length, server.refused]).toEqual([40, []]);
});

test('a loopback brain sharpened by 0.5 needs 2, and brains.yaml applies it', async () => {
  // Right four times in five, which it gives as 16 to 1.
  const sure = 16 / 17;
  const answers = new Map(
    makeSamples(500, 0).map((sample, i) => [
      JSON.stringify(sampleRequest(sample)),
      sample.truth === i % 25 >= 5 ? sure : 1 - sure,
    ]),
  );
  const server = await fakeServer({
    answer: ({ state, questions }) => ({ reflex1: answers.get(JSON.stringify({ state, questions })) }),
  });
  const cwd = scratch();
  const run = async (brain) =>
    (await calibrate(brain, ['--samples', '500', '--concurrency', '8', '--json'], { cwd })).lines()[0];
  const raw = await run(server.url);
  expect(raw).toMatchObject({ accuracy: expect.closeTo(0.8, 1), temperature: expect.closeTo(2, 1) });
  expect(raw.heldOut.after.ece).toBeLessThan(0.02);

  writeFileSync(join(cwd, 'brains.yaml'), `brains:\n  own:\n    url: ${server.url}\n    temperature: 2\n`);
  const cooled = await run('own');
  expect(cooled).toMatchObject({ temperature: expect.closeTo(1, 1), appliedTemperature: 2 });
  expect(cooled.ece).toBeLessThan(0.02);
});

test('a run that hits its limit reports what was paid for', async () => {
  const server = await fakeServer(always(0.5));
  const { status, lines, stderr } = await calibrate(server.url, ['--max-calls', '12', '--json']);
  expect([status, lines()[0].samples, server.received.length]).toEqual([3, 12, 12]);
  expect(stderr).toContain('--max-calls');
});

test('a wrong key gives no scores', async () => {
  const server = await fakeServer({ key: 'right' });
  const run = await calibrate('jev', ['--json'], { env: { ...server.env, TYPESAFE_API_KEY: 'wrong' } });
  expect(run).toMatchObject({ status: 3, stdout: '' });
});

test('the report replaces only an older report', async () => {
  const cwd = scratch();
  const run = (file) => calibrate('mock', ['--samples', '20', '--html', file], { cwd });
  writeFileSync(join(cwd, 'index.html'), '<h1>Mine</h1>');
  expect((await run('index.html')).status).toBe(2);
  expect(readFileSync(join(cwd, 'index.html'), 'utf8')).toBe('<h1>Mine</h1>');
  expect((await run('report.html')).stdout).toMatch(/mock \(rules, not AI\).*negated.*●/s);
  expect((await run('report.html')).status).toBe(0);
  expect(readFileSync(join(cwd, 'report.html'), 'utf8')).toContain('<svg');
});

test('search has no probabilities to score', async () => {
  expect(await calibrate('search', [])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no probabilities'),
  });
});
