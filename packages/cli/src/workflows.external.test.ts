import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startFakeServer } from '../../brains/src/remote/testing/fake-server.ts';
import { git, runJob, workflow } from './testing/actions.ts';
import { scratch } from './testing/cli.ts';
import { arenaWith, fighterText } from './testing/ladder.ts';

const KEY = 'ts-rehearsal-0123456789';
const MAIN = { ref: 'refs/heads/main', run_attempt: 1, token: 'unused' };

interface Hooks {
  since?: string;
  before?: (shard: number) => void;
  meanwhile?: () => Promise<void>;
}

/** A repository on "GitHub", and its keeper's clone. */
async function host(size, settings, key = KEY) {
  const server = await startFakeServer({ key: KEY });
  onTestFinished(server.close);
  const keeper = arenaWith(size);
  const origin = scratch();
  const env = { TYPESAFE_BASE_URL: server.origin, GITHUB_REPOSITORY: 'your-handle/arena' };
  const inKeeper = (...args) => git(keeper.cwd, ...args);
  const commit = () => [inKeeper('add', '--all'), inKeeper('commit', '--message', 'Change')];
  git(origin, 'init', '--bare', '--initial-branch=main');
  inKeeper('init', '--initial-branch=main');
  inKeeper('remote', 'add', 'origin', origin);
  keeper.write('ladder/ladder.yaml', settings);
  await keeper.ladder();
  commit();
  inKeeper('push', '--set-upstream', 'origin', 'main');

  let pulls = 0;
  async function pullRequest(login, change) {
    const ref = `pull-${++pulls}`;
    inKeeper('pull');
    inKeeper('checkout', '-b', `${ref}-head`);
    change();
    commit();
    inKeeper('checkout', '-b', ref, 'main');
    inKeeper('merge', '--no-ff', '--no-edit', `${ref}-head`);
    inKeeper('push', 'origin', ref);
    inKeeper('checkout', 'main');
    const event = { pull_request: { user: { login }, author_association: 'NONE' } };
    const check = await runJob({ origin, env, artifacts: '' }, 'fighter.yml', 'check', {
      github: { ref, base_ref: 'main', event },
    });
    return { ...check, merge: () => [inKeeper('merge', ref), inKeeper('push')] };
  }

  async function runLadder({ since = '', before, meanwhile }: Hooks = {}) {
    const repository = { origin, env, artifacts: scratch() };
    const job = (name, more = {}) =>
      runJob(repository, 'ladder.yml', name, {
        github: MAIN,
        secrets: { TYPESAFE_API_KEY: key },
        inputs: { since },
        ...more,
      });
    const plan = await job('plan');
    expect(plan.ok, plan.log).toBe(true);
    const shards = [];
    for (const shard of JSON.parse(plan.outputs.shards)) {
      before?.(shard);
      shards.push(await job('play', { needs: { plan }, matrix: { shard } }));
    }
    await meanwhile?.();
    const committed = await job('commit');
    expect(committed.ok, committed.log).toBe(true);
    inKeeper('pull');
    const table = JSON.parse(keeper.read('ladder/leaderboard.json'));
    return { plan: plan.outputs, played: shards.map(({ ok }) => ok), table, site: () => job('site') };
  }
  const enter = (login) =>
    pullRequest(login, () => keeper.write(`fighters/${login}.yaml`, fighterText(login)));
  return { server, keeper, inKeeper, pullRequest, enter, runLadder };
}

test('a fighter is added, checked, merged, played, committed and published', async () => {
  const { server, keeper, inKeeper, enter, runLadder } = await host(
    3,
    '# Ours\nmode: lockstep\ngames: 4\nbudget: 5\n',
  );
  const check = await enter('newcomer');
  expect(check.ok, check.log).toBe(true);
  expect(check.summary).toMatch(/### newcomer by newcomer[^]*\| f2 \|/);
  check.merge();
  const salt = inKeeper('rev-parse', 'HEAD');

  // The second shard loses its credit partway, and another fighter is merged during the run.
  const first = await runLadder({
    before(shard) {
      // The second shard gets a third of the calls that the first needed.
      const limit = server.received.length * 1.33;
      server.options.fault = ({ index }) => shard === 2 && index > limit && { status: 402 };
    },
    meanwhile: async () => void (await enter('latecomer')).merge(),
  });
  expect(first.plan).toMatchObject({ brain: 'jev', count: '2', budget: '5.000000', again: 'false' });
  expect(first.played).toEqual([true, false]);
  expect(first.table).toMatchObject({
    complete: false,
    terms: { brain: { id: 'jev', model: 'fake-1.0.0' } },
  });
  expect(first.table.fights.length).toBeGreaterThan(12);
  expect(keeper.log().at(-1).salt).toBe(salt);
  expect(keeper.read('ladder/ladder.yaml')).toMatch(/^# Ours\n[^]*budget: 5\n[^]*model: fake-1\.0\.0/);

  server.options.fault = undefined;
  const second = await runLadder();
  expect(second.table.complete).toBe(true);
  expect(keeper.log().filter(({ brain }) => brain === 'jev')).toHaveLength(40);
  expect(inKeeper('log', '--patch', '--all', `-S${KEY}`)).toBe('');

  const { ok, workspace } = await second.site();
  const published = (name) => JSON.parse(readFileSync(join(workspace, 'site', name), 'utf8'));
  expect(ok).toBe(true);
  expect(published('site.json')).toMatchObject({ repository: 'your-handle/arena', ladder: true });
  expect(published('ladder/leaderboard.json')).toEqual(second.table);
  expect(published(`ladder/${second.table.fights[0][5]}`).red.brain.id).toBe('jev');
});

test('without a key the mock plays, and says so', async () => {
  const { server, keeper, enter, runLadder } = await host(2, 'games: 2\n', '');
  (await enter('newcomer')).merge();
  expect((await runLadder()).table.fights).toHaveLength(6);
  expect(keeper.read('ladder/LEADERBOARD.md')).toContain('mock (rules, not AI)');
  expect((await runLadder()).played).toEqual([true]);
  expect(server.received).toEqual([]);
});

test('Swiss goes a round at a time, on one budget', async () => {
  const { runLadder } = await host(4, 'mode: lockstep\nformat: swiss\nrounds: 2\ngames: 11\n');
  const first = await runLadder();
  expect(first.plan).toMatchObject({ count: '2', again: 'true' });
  expect(first.table.fights).toHaveLength(22);
  const second = await runLadder({ since: first.plan.since });
  expect(Number(second.plan.budget)).toBeCloseTo(1 - first.table.costUsd, 5);
  expect(second.table.complete).toBe(true);
  expect((await runLadder({ since: first.plan.since })).plan.again).toBe('false');
});

test("a pull request may touch only its author's own, valid fighter", async () => {
  const { keeper, pullRequest, inKeeper } = await host(2, 'games: 1\n');
  keeper.write('fighters/zed.yaml', 'name: Zed\nauthor: jev-arena\nstrategy: Shoot.\n');
  inKeeper('add', '--all');
  inKeeper('commit', '--message', 'Add a starter');
  inKeeper('push');
  const cases = [
    ['me', () => keeper.write('fighters/f0.yaml', fighterText('me')), 'file=fighters/f0.yaml,line=1'],
    ['me', () => keeper.write('ladder/results.jsonl', ''), 'file=ladder/results.jsonl'],
    ['me', () => keeper.write('fighters/me.yaml', fighterText('you')), 'file=fighters/me.yaml,line=2'],
    ['me', () => keeper.write('fighters/me.yaml', fighterText('me', 'fallback: fly')), 'me.yaml,line=4'],
    ['me', () => symlinkSync('f0.yaml', keeper.path('fighters/me.yaml')), 'This is a link'],
    ['zed', () => keeper.write('fighters/zed.yaml', fighterText('zed')), 'belongs to jev-arena'],
  ];
  for (const [login, change, message] of cases)
    expect(await pullRequest(login, change)).toMatchObject({
      ok: false,
      log: expect.stringContaining(message),
    });
  expect(
    await pullRequest('F0', () => keeper.edit('fighters/f0.yaml', 'name: f0', 'name: Mine')),
  ).toMatchObject({ ok: true });
});

test('no job holds both a secret and write access, and a pull request gets neither', () => {
  const holders = ['fighter.yml', 'ladder.yml', 'test.yml'].flatMap((file) => {
    const flow = workflow(file);
    return Object.entries(flow.jobs)
      .filter(([, job]) => JSON.stringify([flow.env, job]).includes('secrets.'))
      .map(([name, job]) => [file, name, job.permissions]);
  });
  expect(holders).toEqual(['plan', 'play'].map((name) => ['ladder.yml', name, { contents: 'read' }]));
  expect(workflow('fighter.yml').permissions).toEqual({ contents: 'read' });
});
