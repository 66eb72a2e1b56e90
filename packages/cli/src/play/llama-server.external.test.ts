import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tinyModel } from '../../../brains/src/remote/testing/tiny-model.ts';
import { cli, scratch } from '../testing/cli.ts';

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** llama.cpp's server from the PATH, for one test. Gives its origin. */
async function llamaServer(flags: string): Promise<string> {
  const cwd = scratch();
  writeFileSync(join(cwd, 'tiny.gguf'), tinyModel());
  const port = await freePort();
  const args = `-m tiny.gguf --host 127.0.0.1 --port ${port} --chat-template chatml --offline -t 1 -np 1 --seed 1 ${flags}`;
  const child = spawn('llama-server', args.split(' '), { cwd, stdio: 'ignore' });
  await once(child, 'spawn').catch(() => expect.fail('llama-server is not on the PATH. Install llama.cpp.'));
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  const origin = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${origin}/health`)).status, { timeout: 60_000 }).toBe(200);
  return origin;
}

test('llm pilots a whole fight on a real llama-server', async () => {
  const env = {
    OPENAI_BASE_URL: `${await llamaServer('-c 8192 --api-key local-key')}/v1`,
    OPENAI_API_KEY: 'local-key',
  };
  const cwd = scratch();
  const fight = 'fight zen berserker --red llm --danger --mode lockstep --seed 1 --out fight.json --json';
  const run = await cli(fight.split(' '), { env, cwd });
  expect(run.status, run.stderr).toBe(0);
  const [{ reason, red }] = run.lines();
  expect(['ko', 'time']).toContain(reason);
  expect(red).toMatchObject({ model: 'tiny.gguf', errors: 0 });
  expect(red.inputTokens).toBeGreaterThan(500 * red.decisions);
  expect((await cli(['verify', 'fight.json'], { cwd })).status).toBe(0);

  const refused = await cli(['brains', '--check', 'llm'], { env: { ...env, OPENAI_API_KEY: 'wrong-key' } });
  expect([refused.status, refused.stdout]).toEqual([3, expect.stringContaining('Check the key')]);
});

test('a context that is too small stops the fight, with the remedy', async () => {
  const env = { OPENAI_BASE_URL: await llamaServer('-c 256') };
  const run = await cli(['fight', 'zen', 'berserker', '--red', 'llm'], { env });
  expect([run.status, run.stderr]).toEqual([3, expect.stringContaining('larger context')]);
});
