// The ladder through the built command line. Usage: npm run build:cli && npx tsx bench/ladder.ts
import { spawnSync } from 'node:child_process';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeFighter } from '@jev-arena/fighter';
import { BIN, scratchFolder } from './cli.ts';
import { loadStarters } from './starters.ts';

using scratch = scratchFolder();
const root = scratch.path;

/** Loaded into the child, since only a process itself can tell its peak memory on every system. */
const METER = join(root, 'meter.mjs');
writeFileSync(
  METER,
  `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`,
);

/** The starters over and over, each copy with a text of its own. */
function fieldOf(size: number): string {
  const folder = join(root, `${size}`);
  const starters = loadStarters();
  mkdirSync(join(folder, 'fighters'), { recursive: true });
  for (let i = 0; i < size; i++) {
    const { fighter } = starters[i % starters.length];
    const copy = { ...fighter, name: `Fighter ${i}`, min_confidence: i / 5000 };
    writeFileSync(join(folder, 'fighters', `f${i}.yaml`), writeFighter(copy));
  }
  return folder;
}

function timed(cwd: string, args: string[]): { figures: string; stdout: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', pathToFileURL(METER).href, BIN, ...args, '--json'],
    { cwd, encoding: 'utf8', maxBuffer: 64 << 20 },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr);
  const usage = JSON.parse(stderr.trim().split('\n').at(-1)!) as NodeJS.ResourceUsage;
  const cpu = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return {
    figures: `${seconds.toFixed(2)} s, ${cpu.toFixed(2)} s of CPU, ${Math.round(usage.maxRSS / 1024)} MB`,
    stdout,
  };
}

function ladder(label: string, cwd: string, target: string): void {
  const { figures, stdout } = timed(cwd, ['ladder', '--brain', 'mock']);
  const { played } = JSON.parse(stdout) as { played: number };
  console.log(`${label}, ${played} fights played: ${figures}${target && ` (target: ${target})`}`);
}

const [small, middling, large] = [16, 100, 1000].map(fieldOf);
ladder('16 fighters, round robin', small, '2 s');
console.log(`  verify: ${timed(small, ['verify', 'ladder']).figures}`);
ladder('100 fighters, Swiss', middling, '');
ladder('100 fighters again', middling, '1 s');
ladder('1,000 fighters, Swiss', large, '60 s and 1 GB');
ladder('1,000 fighters again', large, '');
console.log(
  `  leaderboard.json: ${Math.round(statSync(join(large, 'ladder', 'leaderboard.json')).size / 1000)} kB`,
);
