import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startFakeServer } from '../../../brains/src/remote/testing/fake-server.ts';
import { cli, scratch } from '../testing/cli.ts';

test.each(['systemone', 'chat', 'decisions', 'cloudflare'])('a lockstep fight in %s', async (protocol) => {
  const server = await startFakeServer();
  onTestFinished(server.close);
  const cwd = scratch();
  writeFileSync(
    join(cwd, 'brains.yaml'),
    `brains:\n  mine:\n    protocol: ${protocol}\n    url: ${server.urlOf(protocol)}\n`,
  );
  const run = await cli(
    'fight berserker sniper --brain mine --mode lockstep --danger --json --games 1'.split(' '),
    { cwd },
  );
  expect(run.status, run.stderr).toBe(0);
  expect(run.stderr).toContain('Estimate for 1 fight');
  expect(server.refused).toEqual([]);
  const [{ red, blue }] = run.lines();
  expect(server.received).toHaveLength(1 + red.decisions + blue.decisions);
});
