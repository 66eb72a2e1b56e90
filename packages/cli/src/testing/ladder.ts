import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, scratch } from './cli.ts';

const PLANS = ['Advance and punch.', 'Keep away and shoot.', 'Take cover, then charge a heavy shot.'];

export const fighterText = (id: string, more = '', strategy = PLANS[id.charCodeAt(id.length - 1) % 3]) =>
  `name: ${id}\nauthor: ${id}\nstrategy: ${strategy}\n${more}`;

/** A folder with fighters f0, f1, … of its own, and ways to run commands in it. */
export function arenaWith(size: number, env: Record<string, string> = {}) {
  const cwd = scratch();
  const path = (name: string) => join(cwd, name);
  const write = (name: string, text: string) => {
    mkdirSync(join(path(name), '..'), { recursive: true });
    writeFileSync(path(name), text);
  };
  const read = (name: string) => readFileSync(path(name), 'utf8');
  const run = (...args: string[]) => cli(args, { cwd, env });
  for (let i = 0; i < size; i++) write(`fighters/f${i}.yaml`, fighterText(`f${i}`));
  return {
    cwd,
    path,
    write,
    read,
    run,
    edit: (name: string, from: string | RegExp, to: string) => write(name, read(name).replace(from, to)),
    log: (folder = 'ladder') =>
      read(`${folder}/results.jsonl`)
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    tables: (folder = 'ladder') => read(`${folder}/leaderboard.json`) + read(`${folder}/LEADERBOARD.md`),
    /** Runs `ladder --json`, which must succeed. */
    ladder: async (...args: string[]) => {
      const { status, stderr, lines } = await run('ladder', ...args, '--json');
      if (status !== 0) throw new Error(`status ${status}: ${stderr}`);
      return lines()[0];
    },
  };
}
