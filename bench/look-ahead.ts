// What the aids cost a decision, and how well they play.
// Usage: npx tsx bench/look-ahead.ts [seeds]
import { offlineBrain } from '@jev-arena/brains';
import { DEFAULT_ARENA, legalOptions, Opt, RULES, type Side, SIDES, type World } from '@jev-arena/engine';
import type { Entrant } from '@jev-arena/fighter';
import { type Corner, Film, playFight, recordFight, scoreOf, type Setup } from '@jev-arena/match';
import { advise, type Aids, describeAdvice, guard, NO_AIDS, type OfflineBrain } from '@jev-arena/mind';
import { loadStarters } from './starters.ts';

const SEEDS = Number(process.argv[2] ?? 5);
const MOST_MS = 2;
const starters = loadStarters();

const corner = (entrant: Entrant, brain: string, aids: Aids = NO_AIDS): Corner<OfflineBrain> => ({
  ...entrant,
  brain: offlineBrain(brain)!,
  aids,
});

function setup(
  seed: number,
  side: Side,
  own: Corner<OfflineBrain>,
  other: Corner<OfflineBrain>,
): Setup<OfflineBrain> {
  const [red, blue] = side === 'red' ? [own, other] : [other, own];
  return { rules: RULES, arena: DEFAULT_ARENA, seed, mode: 'realtime', latencyMs: null, red, blue };
}

const worlds = starters.flatMap((entrant, i) => {
  const replay = recordFight(setup(i, 'red', corner(entrant, 'mock'), corner(starters.at(i - 1)!, 'mock')));
  return new Film(replay, replay.result.ticks).frames.filter(
    (world) => world.tick % 3 === 0 && !world.ending,
  );
});

/** Prints the mean and the 99th percentile over the worlds, and returns the mean. */
function time(label: string, work: (world: World) => unknown): number {
  const pass = (): number[] =>
    worlds.map((world) => {
      const start = performance.now();
      work(world);
      return performance.now() - start;
    });
  // The best of three for each world leaves out the warm-up, and the turns of other processes.
  const passes = [pass(), pass(), pass()];
  const times = worlds.map((_, i) => Math.min(...passes.map((each) => each[i])));
  const mean = times.reduce((a, b) => a + b) / times.length;
  const slow = times.sort((a, b) => a - b)[Math.floor(0.99 * times.length)];
  console.log(`${label}: ${mean.toFixed(3)} ms on average, ${slow.toFixed(3)} ms at the 99th percentile`);
  return mean;
}

function score(label: string, brain: string, aids: Aids, against: string): number {
  const scores = starters.flatMap((entrant, i) =>
    Array.from({ length: SEEDS }, (_, n) => i * SEEDS + n).flatMap((seed) =>
      SIDES.map((side) =>
        scoreOf(playFight(setup(seed, side, corner(entrant, brain, aids), corner(entrant, against))), side),
      ),
    ),
  );
  const share = scores.reduce((a, b) => a + b) / scores.length;
  console.log(`${label}: ${(100 * share).toFixed(1)}% of ${scores.length} fights`);
  return share;
}

const adviceIn = (world: World): ReturnType<typeof advise> =>
  advise(world, 'red', legalOptions(world, world.red), 5);

time('Assist, a decision', adviceIn);
const worded = time('Assist with its words, a decision', (world) => {
  const advice = adviceIn(world);
  return describeAdvice(advice, advice.offered, []);
});
time('Guard, a tick', (world) => guard(world, 'red', world.red.move ?? Opt.advance, Opt.wait));
const aided = score(
  'random with both aids against plain random',
  'random',
  { ...NO_AIDS, assist: true, guard: true },
  'random',
);
const searching = score('search against the starters on mock', 'search', NO_AIDS, 'mock');

if (worded >= MOST_MS || aided < 0.9 || searching < 0.7) {
  console.error(`A target is missed: under ${MOST_MS} ms, 90% and 70%.`);
  process.exitCode = 1;
}
