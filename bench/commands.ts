// Times the built command line as whole processes, on small inputs and large ones.
// Usage: npx tsx bench/commands.ts
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFighter } from '@jev-arena/fighter';
import { openReplay, Playback, type Replay, verifyReplay } from '@jev-arena/match';
import { BIN, scratchFolder } from './cli.ts';
import { loadStarters } from './starters.ts';
import { cpuSeconds, median, yardstick } from './yardstick.ts';

const PEAK =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';
using scratch = scratchFolder();
const cwd = scratch.path;
const unit = yardstick();

function node(args: string[]): { seconds: number; stdout: string; stderr: string } {
  const start = performance.now();
  const env = { ...process.env, TYPESAFE_API_KEY: '' };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  if (status !== 0) throw new Error(`${args.join(' ')} ended with ${status}: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout, stderr };
}

const typical = (args: string[], runs: number): number =>
  median(Array.from({ length: runs }, () => node(args).seconds));
const perYardstick = (ticks: number, seconds: number): string =>
  `${Math.round(((ticks / seconds) * unit) / 1000)}k ticks per yardstick`;

function fights(red: string, blue: string, games: number, jobs: number): number {
  const args = [BIN, 'fight', red, blue, '--seed', '1', '--games', `${games}`, '--jobs', `${jobs}`];
  const ticks = games * 20 * Number(/of ([\d.]+) s on average/.exec(node(args).stdout)?.[1]);
  const seconds = typical(args, 3);
  console.log(
    `fight ${red} ${blue} --games ${games} --jobs ${jobs}: ${seconds.toFixed(2)} s, ${perYardstick(ticks, seconds)}`,
  );
  return seconds;
}

/** As much text as a file may hold, from the starters' sentences. */
function writeWordy(): void {
  const starters = loadStarters().map(({ fighter }) => fighter);
  const sentences = starters
    .flatMap(({ strategy }) => strategy.split(/(?<=\.) /))
    .filter((text) => /when/i.test(text));
  const strategy = sentences.reduce((all, next) => (all.length + next.length < 700 ? `${all} ${next}` : all));
  const actions = Object.assign({}, ...starters.map((fighter) => fighter.actions));
  const reflexes = starters.flatMap((fighter) => fighter.reflexes).slice(1, 5);
  writeFileSync(
    join(cwd, 'wordy.yaml'),
    writeFighter({ ...starters[0], name: 'Wordy', strategy, actions, reflexes }),
  );
  mkdirSync(join(cwd, 'many'));
  for (let i = 0; i < 1000; i++)
    writeFileSync(join(cwd, 'many', `f${i}.yaml`), writeFighter({ ...starters[i % 8], name: `F ${i}` }));
}

function startUp(): void {
  node([BIN, 'fight', 'zen', 'sniper', '--seed', '1', '--out', 'one.json']);
  for (const line of [
    '--help',
    'validate wordy.yaml',
    'fight zen sniper',
    'verify one.json',
    'explain one.json',
    'brains',
    'smoke wordy.yaml',
    'export one.json --html one.html',
  ]) {
    // In turns, since a shared machine's speed drifts.
    const runs = Array.from({ length: 21 }, () => [node(['-e', '0']), node([BIN, ...line.split(' ')])]);
    const [bare, ours] = [0, 1].map((i) => 1000 * median(runs.map((run) => run[i].seconds)));
    console.log(
      `${line}: ${ours.toFixed(0)} ms, ${(ours / bare).toFixed(2)} × node -e 0 (${bare.toFixed(0)} ms)`,
    );
  }
}

function replays(): void {
  node([BIN, 'fight', 'trickster', 'tortoise', '--seed', '1', '--games', '1000', '--out', 'replays']);
  node([BIN, 'fight', 'trickster', 'tortoise', '--seed', '1', '--games', '20', '--out', 'few']);
  const texts = readdirSync(join(cwd, 'replays')).map((name) =>
    readFileSync(join(cwd, 'replays', name), 'utf8'),
  );
  const opened = texts.flatMap((text) => openReplay(text).replay ?? []);
  const sum = (of: (replay: Replay) => number): number =>
    opened.reduce((total, replay) => total + of(replay), 0);
  const ticks = sum(({ result }) => result.ticks);
  const play = (replay: Replay): void => {
    for (const playback = new Playback(replay); !playback.world.ending;) playback.advance();
  };
  console.log(
    `replay size: ${(texts.join('').length / sum(({ result }) => result.red.decisions + result.blue.decisions)).toFixed(0)} bytes a decision`,
  );
  console.log(
    `re-simulation: ${perYardstick(
      ticks,
      cpuSeconds(() => opened.forEach(play)),
    )}`,
  );
  console.log(
    `re-simulation with every check: ${perYardstick(
      ticks,
      cpuSeconds(() => opened.forEach(verifyReplay)),
    )}`,
  );
  for (const line of [
    'verify replays',
    'validate many',
    'export few --dataset rows.jsonl',
    'calibrate --samples 1000',
    'calibrate --samples 10000',
  ]) {
    console.log(
      `${line}: ${typical([BIN, ...line.split(' ')], line.startsWith('export') ? 1 : 3).toFixed(2)} s`,
    );
  }
}

console.log(`yardstick: ${unit.toFixed(3)} s`);
writeWordy();
startUp();
fights('sniper', 'tortoise', 1000, 1);
fights('berserker', 'zen', 10_000, 1);
fights('wordy.yaml', 'wordy.yaml', 10_000, 1);
console.log(
  `two threads: ${(fights('sniper', 'tortoise', 10_000, 1) / fights('sniper', 'tortoise', 10_000, 2)).toFixed(2)} × one`,
);
replays();
const { seconds, stderr } = node(['--import', PEAK, BIN, 'fight', 'berserker', 'zen', '--games', '1000000']);
console.log(
  `a million fights: ${seconds.toFixed(0)} s, ${(Number(/peak (\d+)\s*$/.exec(stderr)?.[1]) / 1024).toFixed(0)} MB at the peak`,
);
