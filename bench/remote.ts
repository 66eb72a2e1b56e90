// What the client adds to a decision, and whether 20 real-time fights keep their pace against a 230 ms server.
// The server runs in a process of its own, so that its work is not counted as ours.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { Catalog, Session } from '@jev-arena/brains/remote';
import { DEFAULT_ARENA, RULES, TICKS_PER_SECOND } from '@jev-arena/engine';
import { isCounted, playLive, type Setup } from '@jev-arena/match';
import { type Brain, type BrainRequest, NO_AIDS, type RemoteBrain } from '@jev-arena/mind';
import { startFakeServer } from '../packages/brains/src/remote/testing/fake-server.ts';
import { loadStarters } from './starters.ts';

const CALLS = 2000;
const FIGHTS = 20;
const SLOW_MS = 230;

const starters = loadStarters();
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

function setupOf(brain: Brain, seed: number, mode: Setup['mode']): Setup {
  const corner = (i: number): Setup['red'] => ({ ...starters[i % starters.length], brain, aids: NO_AIDS });
  return {
    rules: RULES,
    arena: DEFAULT_ARENA,
    seed,
    mode,
    latencyMs: null,
    red: corner(seed),
    blue: corner(seed + 3),
  };
}

async function overhead(brain: RemoteBrain, url: string): Promise<void> {
  const requests: BrainRequest[] = [];
  const ask: RemoteBrain['ask'] = (asked, options) => {
    requests.push(asked);
    return brain.ask(asked, options);
  };
  await playLive(
    setupOf(
      { id: brain.id, kind: brain.kind, model: brain.model, warmUp: () => brain.warmUp(), ask },
      0,
      'lockstep',
    ),
  );

  const bodies = requests.map((asked) => JSON.stringify({ model: brain.model, ...asked }));
  const agent = new Agent({ keepAlive: true });
  const options = { method: 'POST', agent, headers: { 'content-type': 'application/json' } };
  const [ours, bare]: number[][] = [[], []];
  for (let i = 0; i < CALLS; i++) {
    const start = performance.now();
    await brain.ask(requests[i % requests.length], { patient: false });
    const between = performance.now();
    await text((await once(request(url, options).end(bodies[i % bodies.length]), 'response'))[0]);
    ours.push(between - start);
    bare.push(performance.now() - between);
  }
  agent.destroy();
  const cpu = process.cpuUsage();
  for (let i = 0; i < CALLS; i++) await brain.ask(requests[i % requests.length], { patient: false });
  const { user, system } = process.cpuUsage(cpu);
  const added = median(ours) - median(bare);
  console.log(
    `A call takes ${median(ours).toFixed(2)} ms at the median, and the same bytes by bare node:http ${median(bare).toFixed(2)} ms: ` +
      `the client adds ${added.toFixed(2)} ms (target: under 2), and uses ${((user + system) / 1000 / CALLS).toFixed(2)} ms of CPU in all`,
  );
  if (added >= 2) process.exitCode = 1;
}

async function pace(brain: RemoteBrain): Promise<void> {
  const cpu = process.cpuUsage();
  const began = performance.now();
  const fights = await Promise.all(
    Array.from({ length: FIGHTS }, async (_, seed) => {
      const times: number[] = [];
      const { result } = await playLive(setupOf(brain, seed, 'realtime'), {
        onTick: () => times.push(performance.now()),
      });
      if (!isCounted(result)) throw new Error(result.note);
      return {
        rate: (1000 * (times.length - 1)) / (times[times.length - 1] - times[0]),
        ms: result.red.latencyMs,
      };
    }),
  );
  const { user, system } = process.cpuUsage(cpu);
  const slowest = Math.min(...fights.map(({ rate }) => rate));
  console.log(
    `${FIGHTS} real-time fights at once, ${SLOW_MS} ms server: the slowest keeps ${slowest.toFixed(2)} ticks a second (target: ${TICKS_PER_SECOND}); ` +
      `measured latency ${median(fights.map(({ ms }) => ms))} ms; ${((user + system) / 10 / (performance.now() - began)).toFixed(0)}% of a core`,
  );
  if (slowest < 0.99 * TICKS_PER_SECOND) process.exitCode = 1;
}

if (process.argv[2] === 'server') {
  const servers = await Promise.all([startFakeServer(), startFakeServer({ latencyMs: SLOW_MS })]);
  process.send?.(servers.map(({ url }) => url));
  process.on('disconnect', () => process.exit());
} else {
  const child = fork(import.meta.filename, ['server']);
  const [[quick, slow]] = (await once(child, 'message')) as [string[]];
  const session = new Session({ notify: console.error });
  const brainAt = (url: string): RemoteBrain => session.brain(new Catalog({}, []).find(url));
  await overhead(brainAt(quick), quick);
  await pace(brainAt(slow));
  await session.close();
  child.disconnect();
}
