import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratch } from '../testing/cli.ts';

test.each([
  ['Iron Heron', 'iron-heron'],
  ['../../x: #1', 'x-1'],
  ['Железный 龍', 'железный-龍'],
  ['NUL', 'nul-fighter'],
  ['🤖', 'fighter'],
])('writes a valid file for %s', async (name, id) => {
  const cwd = scratch();
  const { stdout } = await cli(['new', name], { cwd });
  expect(stdout).toBe(`${join('fighters', id)}.yaml\n`);
  expect((await cli(['validate', '--json'], { cwd })).lines()).toMatchObject([
    { fighter: { name, author: 'your-handle' } },
  ]);
});

test('points editors at the schema, and never overwrites', async () => {
  const cwd = realpathSync(scratch());
  const path = join(cwd, 'fighters', 'ada.yaml');
  await cli(['new', 'Ada'], { cwd });
  const [, schema] = /\$schema=(.*)/.exec(readFileSync(path, 'utf8'));
  expect(existsSync(resolve(cwd, 'fighters', schema))).toBe(true);

  writeFileSync(path, 'my work');
  expect(await cli(['new', 'ADA!'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already exists'),
  });
  expect(readFileSync(path, 'utf8')).toBe('my work');
});

test.each(['x'.repeat(25), ' ', 'a\x1B[2J'])('refuses the name %j and writes nothing', async (name) => {
  const cwd = scratch();
  expect(await cli(['new', name], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('name'),
  });
  expect(readdirSync(cwd)).toEqual([]);
});

test("an author's first file is named for the handle, as a pull request needs", async () => {
  const cwd = scratch();
  const write = (name) => cli(['new', name, '--author', '@SomeOne'], { cwd });
  expect((await write('Iron Heron')).stdout).toBe(`${join('fighters', 'someone.yaml')}\n`);
  expect((await write('Iron Heron')).status).toBe(2);
  expect((await write('Tin Owl')).stdout).toBe(`${join('fighters', 'tin-owl.yaml')}\n`);
  expect((await cli(['validate', '--json'], { cwd })).lines()).toMatchObject([
    { fighter: { name: 'Iron Heron', author: 'SomeOne' } },
    { fighter: { name: 'Tin Owl', author: 'SomeOne' } },
  ]);
});

test.skipIf(process.platform === 'win32')('the commands that it suggests are safe to paste', async () => {
  const { stderr } = await cli(['new', 'Ada', '--fighters', '$(my) bots']);
  expect(stderr).toContain("jev-arena validate '$(my) bots/ada.yaml'");
});
