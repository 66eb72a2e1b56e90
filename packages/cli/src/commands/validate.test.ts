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
