import { otherSide } from '@jev-arena/engine';
import { Film, recordFight, thoughtOf } from '@jev-arena/match';
import { expect, test } from 'vitest';
import { narrate, whyPicked } from './narrate.ts';
import { entrant, FIELD, MOCK, reflex, SOUND } from './testing/fighters.ts';
import { turningPoints } from './turning-points.ts';

function filmOf(red, blue, seed = 1) {
  const replay = recordFight(MOCK.setup(red, blue, seed) as never);
  return new Film(replay, replay.result.ticks);
}

/** A fight in which nothing is known but red's lead, which changes once every 5 s. */
function leads(steps, winner) {
  const frames = steps.flatMap((lead) =>
    Array.from({ length: 100 }, () => ({
      red: { health: 50 + lead },
      blue: { health: 50 },
      ending: { winner },
    })),
  );
  return { frames, events: [], lastTick: frames.length - 1 } as never;
}

test.each([
  ['a comeback turns on the swing that ended the deficit', [0, -30, -5, 40], 'red', 25],
  ["a win from the front turns on the winner's largest swing", [0, 7, 27, 34], 'red', 20],
  ['an early scratch makes no comeback', [0, 7, -1, -31], 'blue', 30],
  ['a draw turns on the largest swing', [0, 10, -15, 0], null, 25],
])('%s', (_, steps, winner, swing) => {
  expect(turningPoints(leads(steps, winner)).filter(({ decisive }) => decisive)).toMatchObject([{ swing }]);
});

test('a fight with no blows has no turning points', () => {
  expect(turningPoints(leads([0, 0], null))).toEqual([]);
});

test('each stretch is told with the damage that was really dealt', () => {
  let told = 0;
  for (let seed = 0; seed < 12; seed++) {
    const film = filmOf(entrant('pupil', SOUND), FIELD[seed % FIELD.length], seed);
    let end = 0;
    for (const point of turningPoints(film)) {
      const { what } = narrate(film, point);
      const [before, after] = [point.tick, point.endTick].map(
        (tick) => film.frames[tick][otherSide(point.side)].taken,
      );
      const dealt = ['bolt', 'heavy', 'melee'].reduce(
        (sum, source) => sum + after[source] - before[source],
        0,
      );
      const said = new RegExp(`${film.recording[point.side].fighter.name} deals (\\d+) with`).exec(what)?.[1];
      expect(Math.abs(Number(said ?? 0) - dealt)).toBeLessThan(0.51);
      expect(what).toMatch(/(lead|ahead|gap|level|finishes it|Both go down)\.$/);
      expect(point.tick).toBeGreaterThanOrEqual(end);
      end = point.endTick;
      told++;
    }
  }
  expect(told).toBeGreaterThan(12);
});

test('namesakes are told apart by their sides', () => {
  const film = filmOf(FIELD[0], FIELD[0]);
  expect(narrate(film, turningPoints(film)[0]).minds.blue).toMatch(/^rusher \(blue\) had chosen/);
});

test.each([
  ['strategy', {}, /^\w+, the likeliest under its strategy \(\d+%\)$/],
  [
    'reflex',
    { reflexes: [reflex('My health is above 0.', 'retreat')] },
    /^retreat, by reflex 1 \(\d+%\): "My health/,
  ],
  [
    'fallback',
    { min_confidence: 0.9, fallback: 'recharge' },
    /the fallback, as .*under min_confidence \(90%\)$/,
  ],
])('a pick by the %s says so', (source, more, words) => {
  const { recording } = filmOf(entrant('pupil', SOUND, more), FIELD[1]);
  const decision = recording.decisions.red.find(({ moveSource }) => moveSource === source);
  expect(whyPicked(recording.red.fighter, thoughtOf(recording, decision), 'move')).toMatch(words);
});
