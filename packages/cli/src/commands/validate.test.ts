import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratch } from '../testing/cli.ts';

const fighter = (name, more = '') => `author: your-handle\nname: ${name}\nstrategy: I shoot.\n${more}`;

function folderWith(files) {
  const cwd = scratch();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  return cwd;
}

test('reports on every file, the unreadable too', async () => {
  const cwd = folderWith({
    'bad.yaml': fighter('B', 'falback: advance\nmin_confidence: 2'),
    'latin.yaml': Buffer.from(fighter('Zoë'), 'latin1'),
    'good.yaml': fighter('G'),
    'empty/notes.txt': '',
  });
  const files = ['bad.yaml', 'latin.yaml', 'zen.yaml', 'good.yaml/x', 'nobody', 'empty', 'good.yaml'];
  const { status, lines } = await cli(['validate', '--json', ...files], {
    cwd,
    env: { GITHUB_ACTIONS: 'true' },
  });
  expect(status).toBe(1);
  expect(lines().map(({ file, ok }) => [file, ok])).toEqual(
    files.map((file) => [file, file === 'good.yaml']),
  );
  expect(lines()[0].errors).toMatchObject([
    { line: 4, column: 1 },
    { line: 5, column: 17 },
  ]);
  expect(lines()[1].errors[0].message).toContain('UTF-8');
  expect(lines().at(-1)).toMatchObject({ fighter: { name: 'G', fallback: 'strafe_left' }, errors: [] });
});

test('checks the folder of fighters, where ids and names must differ', async () => {
  const cwd = folderWith({
    'fighters/A.yml': fighter('One'),
    'fighters/a.yaml': fighter('Two'),
    'fighters/b.yaml': fighter('ONE'),
  });
  const { status, stdout } = await cli(['validate'], { cwd });
  expect(status).toBe(1);
  expect(stdout).toMatch(/a\.yaml:1:1: .*same id/);
  expect(stdout).toMatch(/b\.yaml:2:1: .*A\.yml already has this name/);
});

test('loose drafts may share a name, and a file does not clash with itself', async () => {
  const cwd = folderWith({
    'old.yaml': fighter('A'),
    'new.yaml': fighter('A'),
    'fighters/a.yaml': fighter('A'),
  });
  expect(
    (await cli(['validate', 'old.yaml', 'new.yaml', 'fighters', './fighters/a.yaml'], { cwd })).status,
  ).toBe(0);
});

test('annotates a pull request, and lets no text pose as a command', async () => {
  const cwd = folderWith({ 'a,b.yaml': fighter('A', 'fallback: 5%'), 'c.yaml': fighter('"##[error]x"') });
  const { stdout } = await cli(['validate', '.'], { cwd, env: { GITHUB_ACTIONS: 'true' } });
  expect(stdout).toContain('\n::error file=a%2Cb.yaml,line=4,col=11::fallback: "5%25"');
  expect(stdout).not.toContain('##[');
});

test('shows how the mock reads each sentence, and what it skipped is no error', async () => {
  const cwd = folderWith({
    'a.yaml': `name: A
author: your-handle
strategy: I never rush. Glory awaits! Siempre disparo cuando el enemigo está cerca.
actions: { dash: Only when my energy is over 40. }
reflexes: [{ when: The enemy is sneezing, do: melee }]
`,
  });
  const { status, stdout } = await cli(['validate', 'a.yaml'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain('strategy: I never rush.\n    → never advance\n');
  expect(stdout).toContain('Glory awaits!\n    ? skipped\n');
  expect(stdout).toContain('reads only English');
  expect(stdout).toContain('dash only when my energy is over 40');
  expect(stdout).toContain('does not know "sneezing", so this reflex never fires on mock');
  expect(stdout).toContain('a real model may well understand');

  const [{ ok, reading }] = (await cli(['validate', '--json', 'a.yaml'], { cwd })).lines();
  expect(ok).toBe(true);
  expect(reading.map((said) => said.status)).toEqual(['read', 'skipped', 'foreign', 'read', 'skipped']);
  expect(reading[0]).toEqual({
    field: 'strategy',
    text: 'I never rush.',
    start: 0,
    end: 13,
    status: 'read',
    meaning: 'never advance',
    skipped: [],
  });
});
