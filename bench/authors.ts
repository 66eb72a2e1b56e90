// How long an author waits for coach and compare on the mock, through the command line.
// Usage: npm run build:cli && npx tsx bench/authors.ts [runs]
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Fighter, writeFighter } from '@jev-arena/fighter';
import { BIN, scratchFolder } from './cli.ts';
import { loadStarters } from './starters.ts';
import { median } from './yardstick.ts';

const RUNS = Number(process.argv[2] ?? 3);

using scratch = scratchFolder();
const cwd = scratch.path;
const save = (path: string, fighter: Fighter): void => writeFileSync(join(cwd, path), writeFighter(fighter));

function time(label: string, limit: number, ...args: string[]): void {
  let found: { games: number; verdict?: string } = { games: 0 };
  const seconds = median(
    Array.from({ length: RUNS }, () => {
      const start = performance.now();
      const output = execFileSync(process.execPath, [BIN, ...args, '--brain', 'mock', '--json'], { cwd });
      found = JSON.parse(String(output)) as typeof found;
      return (performance.now() - start) / 1000;
    }),
  );
  const what = [`${found.games} fights`, found.verdict].filter(Boolean).join(', ');
  console.log(
    `${label}: ${seconds.toFixed(2)} s (${what})${seconds > limit ? `, over the ${limit} s allowed` : ''}`,
  );
  if (seconds > limit) process.exitCode = 1;
}

const starters = loadStarters();
mkdirSync(join(cwd, 'fighters'));
for (const { id, fighter } of starters) save(`fighters/${id}.yaml`, fighter);
const sniper = starters.find(({ id }) => id === 'sniper')!.fighter;
save('clear.yaml', {
  ...sniper,
  strategy: `${sniper.strategy} I never shield or dash, and I never shoot.`,
});
save('slight.yaml', { ...sniper, strategy: `${sniper.strategy} When I am nearly dead, I strafe left.` });
// The slowest case: every fight goes differently, and neither version is better.
save('equal.yaml', {
  ...sniper,
  strategy: `${sniper.strategy} When over 58 seconds are left, I strafe left.`,
});

time('coach', 2, 'coach', 'sniper');
time('compare, a clear change', 2, 'compare', 'sniper', 'clear.yaml');
time('compare, a slight change', 2, 'compare', 'sniper', 'slight.yaml');
time('compare, equals whose fights all differ', 2, 'compare', 'sniper', 'equal.yaml');
time('coach --ablate', 10, 'coach', 'sniper', '--ablate');
