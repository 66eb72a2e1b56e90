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
  const { stdout } = await cli(['new', name, '--author', '@someone'], { cwd });
  expect(stdout).toBe(`${join('fighters', id)}.yaml\n`);
  expect((await cli(['validate', '--json'], { cwd })).lines()).toMatchObject([
    { fighter: { name, author: 'someone' } },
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
