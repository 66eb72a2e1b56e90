import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, cleanEnv, cli, scratch } from '../testing/cli.ts';

const SOUND = 'name: Pupil\nauthor: your-handle\nstrategy: I strafe at medium range.\n';
const MEEK = `${SOUND}reflexes: [{when: My health is above 0., do: wait}]\n`;
const ODD = "-it's [a] $HOME 鷹";

function repository() {
  const root = scratch();
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd: root });
  git('init', '--quiet');
  mkdirSync(join(root, 'a', 'b'), { recursive: true });
  return { root, commit: () => [git('add', '.'), git('commit', '--quiet', '--no-gpg-sign', '-m', 'x')] };
}

test("compare FILE meets git's HEAD, from a subfolder and with an odd name", async () => {
  const { root, commit } = repository();
  const file = join(root, 'a', `${ODD}.yaml`);
  const compare = async () =>
    (await cli(['compare', `../${ODD}.yaml`, '--json'], { cwd: join(root, 'a', 'b') })).lines();
  writeFileSync(file, MEEK);
  commit();
  expect(await compare()).toMatchObject([{ verdict: 'no-difference', elo: 0 }]);
  writeFileSync(file, SOUND);
  expect(await compare()).toMatchObject([{ verdict: 'better' }]);
});

test('compare FILE says why there is no old version', async () => {
  const { root, commit } = repository();
  const loose = scratch();
  writeFileSync(join(root, 'broken.yaml'), 'name: [');
  commit();
  for (const [cwd, name, message] of [
    [loose, 'pupil.yaml', /not in a git repository/],
    [root, 'pupil.yaml', /not in git's HEAD/],
    [root, 'broken.yaml', /in git's HEAD is not valid/],
  ]) {
    writeFileSync(join(cwd, name), SOUND);
    const { status, stderr } = await cli(['compare', name], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  }
});

test("a finding's command works in the shell as printed", async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, `${ODD}.yaml`), MEEK);
  const { stdout } = await cli(['coach', `./${ODD}.yaml`, '--games', '4', '--out', `./${ODD}`], { cwd });
  const [, rest] = /jev-arena (explain .*)/.exec(stdout);
  const shown = execSync(`"${process.execPath}" "${BIN}" ${rest}`, {
    cwd,
    env: cleanEnv(),
    encoding: 'utf8',
  });
  expect(shown).toContain('So it chose');
});
