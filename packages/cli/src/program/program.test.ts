import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { expect, test } from 'vitest';
import { ROOT } from '../testing/cli.ts';
import { createProgram } from './program.ts';

const withChildren = (command: Command): Command[] => [command, ...command.commands.flatMap(withChildren)];
const commands = withChildren(createProgram()).map((command) => [command.name(), command] as const);

test.each(commands)('%s --help shows an example', (_, command) => {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  expect(help).toMatch(/Examples?:\n {2}jev-arena /);
});

test('docs/commands.md names every command and flag', () => {
  const page = readFileSync(join(ROOT, 'docs', 'commands.md'), 'utf8');
  const names = commands.flatMap(([name, command]) => [
    name,
    ...command.options.map((option) => option.long!),
  ]);
  expect([...new Set(names)].filter((name) => !page.includes(name))).toEqual([]);
});
