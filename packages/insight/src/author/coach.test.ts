import { toSeconds, zoneMargin } from '@jev-arena/engine';
import { Film, recordFight, thoughtOf } from '@jev-arena/match';
import { describe, expect, test } from 'vitest';
import { entrant, FIELD, MOCK, reflex, SOUND } from '../testing/fighters.ts';
import { adviceOn } from './advice.ts';
import { coach, winRate } from './coach.ts';
import { Shelf } from './shelf.ts';

async function reportFor(more, games = 36) {
  return (await coach(MOCK, entrant('pupil', SOUND, more), FIELD, { games })).report;
}

function thoughtAt({ replay, side, tick }) {
  return thoughtOf(replay, new Film(replay, tick).decisionAt(side, tick));
}

const ALWAYS = 'My health is above 0.';
const sum = (values) => Object.values<number>(values).reduce((a, b) => a + b, 0);

describe('a planted flaw is named first', () => {
  test.each([
    [{ strategy: 'I hide behind cover and keep far away. I never go to the centre.' }],
    [{ reflexes: [reflex('The zone is closing.', 'retreat')] }],
  ])('staying outside the zone (%#)', async (flaw) => {
    const [first] = (await reportFor(flaw)).findings;
    expect(first).toMatchObject({ kind: 'zone', fault: true });
    const { replay, side, tick } = first.moment;
    const world = new Film(replay, tick + 1).frames[tick + 1];
    expect(zoneMargin(world, world[side].x, world[side].y)).toBeLessThan(0);
  });

  test.each([
    ['unread', reflex('The moon is made of cheese.', 'dash')],
    ['threshold', reflex('The enemy is in sight.', 'shoot', 1)],
    ['not-offered', reflex('The enemy is more than 10 metres away.', 'melee')],
    ['never-true', reflex('My health is above 150.', 'dash')],
  ])('a reflex that cannot fire: %s', async (why, dead) => {
    const [first] = (
      await reportFor({
        reflexes: [reflex('The enemy is in sight.', 'shoot'), dead].slice(+(why === 'threshold')),
      })
    ).findings;
    expect(first).toMatchObject({ kind: 'dead-reflex', why, fault: true, reflex: { ...dead, fired: 0 } });
    expect(adviceOn(first).evidence).toContain(dead.when);
  });

  test.each([
    [reflex(ALWAYS, 'strafe_left'), reflex('The enemy is in sight.', 'advance')],
    // The retreat also takes it out of the zone, which is a symptom.
    [reflex('My health is below 80.', 'retreat'), reflex('My health is below 40.', 'advance')],
  ])('a shadowed reflex (%#)', async (...reflexes) => {
    const [first] = (await reportFor({ reflexes })).findings;
    expect(first).toMatchObject({ kind: 'shadowed-reflex', index: 1, by: 0, fault: true });
    const [winner, loser] = thoughtAt(first.moment).reflexes;
    expect([winner.fired, loser.fired, loser.p >= 0.7]).toEqual([true, false, true]);
  });

  test.each(['strafe_left', 'retreat'])('a min_confidence that hands the fight to %s', async (fallback) => {
    const [first] = (await reportFor({ min_confidence: 0.9, fallback })).findings;
    expect(first).toMatchObject({ kind: 'fallback', fault: true });
    const { moveSource, actionSource } = thoughtAt(first.moment);
    expect([moveSource, actionSource]).toContain('fallback');
  });

  test('and of two, the costlier', async () => {
    const { findings } = await reportFor({
      min_confidence: 0.9,
      reflexes: [reflex('Purple monkeys.', 'dash')],
    });
    expect(findings.slice(0, 2).map(({ kind }) => kind)).toEqual(['fallback', 'dead-reflex']);
  });
});

test.each([
  [{}],
  [{ strategy: 'I advance and punch. Glory awaits the bold!' }],
  [
    {
      reflexes: [
        reflex('I am outside the safe zone.', 'go_center'),
        reflex('The enemy is in reach.', 'melee'),
      ],
    },
  ],
])('a healthy fighter has weak spots, but no fault (%#)', async (more) => {
  const { findings } = await reportFor(more, 60);
  expect(findings.length).toBeGreaterThan(0);
  expect(findings.filter(({ fault }) => fault).map(adviceOn)).toEqual([]);
  const trades = findings.filter(({ kind }) => kind === 'damage' || kind === 'range');
  expect(trades.filter(({ taken, dealt }) => taken - dealt < 3)).toEqual([]);
  for (const found of findings) expect(JSON.stringify(adviceOn(found))).not.toMatch(/NaN|undefined/);
});

test('the figures are those of the fights', async () => {
  const pupil = entrant('pupil', `${SOUND} Wibble the frobnitz.`, {
    reflexes: [reflex('The enemy is in sight.', 'shoot'), reflex('The enemy is in sight.', 'shield')],
  });
  const fights = [];
  const spy = {
    ...MOCK,
    *play(setups) {
      for (const setup of setups) {
        const replay = recordFight(setup);
        fights.push({ replay, side: setup.red.id === 'pupil' ? 'red' : 'blue' });
        yield { setup, replay, result: replay.result };
      }
    },
  };
  const { games, report } = await coach(spy, pupil, FIELD, { games: 13 });
  const { behaviour, map, reflexes, record } = report;
  const mean = (read) => sum(fights.map(({ replay, side }) => read(replay.result, side))) / games;
  const thoughts = fights.flatMap(({ replay, side }) =>
    replay.decisions[side].map((d) => thoughtOf(replay, d)),
  );

  expect([games, fights.filter(({ side }) => side === 'red').length]).toEqual([12, 6]);
  expect(record.wins).toBe(fights.filter(({ replay, side }) => replay.result.winner === side).length);
  expect(behaviour.seconds).toBeCloseTo(mean(({ ticks }) => toSeconds(ticks)));
  expect(behaviour.taken.bolt).toBeCloseTo(mean((result, side) => result[side].taken.bolt));
  expect(sum(behaviour.actions)).toBeCloseTo(
    mean((result, side) => result[side].actions - result[side].fizzled),
  );
  expect([sum(behaviour.ranges), sum(map.stands)]).toEqual([expect.closeTo(1), expect.closeTo(1)]);
  expect(sum(map.hurt)).toBeCloseTo(sum(behaviour.taken));
  for (const [i, { asked, fired, shadowed, histogram }] of reflexes.entries()) {
    const answers = thoughts.map((thought) => thought.reflexes[i]).filter(({ p }) => p !== null);
    expect([asked, sum(histogram)]).toEqual([answers.length, answers.length]);
    expect(fired).toBe(answers.filter((answer) => answer.fired).length);
    expect(shadowed).toBe(answers.filter((answer) => answer.p >= 0.7 && !answer.fired).length);
  }
  expect(report.unread).toMatchObject([{ text: 'Wibble the frobnitz.', start: SOUND.length + 1 }]);
  expect(await winRate(MOCK, pupil, FIELD, { games: 13 })).toMatchObject({ games, record });
});

test('on the map it starts on the left, as red or as blue', async () => {
  const { map } = await reportFor({ reflexes: [reflex(ALWAYS, 'retreat')], actions: {} }, 12);
  const left = map.stands.filter((_, i) => i % map.columns < map.columns / 2);
  expect(sum(left)).toBeGreaterThan(0.7);
});

test('stored replays count only for the present words, once each, and by brain', () => {
  const pupil = entrant('pupil', SOUND);
  const shelf = new Shelf(pupil);
  const fight = (fighter, seed) => recordFight(MOCK.setup(fighter, FIELD[0], seed) as never);
  const present = fight(pupil, 1);
  shelf.add(present, 'a', 'a.json');
  shelf.add(present, 'a', 'copy.json');
  shelf.add(fight({ id: 'renamed', fighter: { ...pupil.fighter, name: 'Renamed' } }, 2), 'b', 'b.json');
  shelf.add(fight(entrant('pupil', 'I retreat.'), 3), 'c', 'c.json');
  shelf.add(fight(FIELD[1], 4), 'd', 'd.json');
  shelf.add({ ...present, result: { ...present.result, reason: 'void' } }, 'e', 'e.json');
  shelf.add(
    { ...present, red: { ...present.red, brain: { ...present.red.brain, model: 'next' } } },
    'f',
    'f.json',
  );
  expect(shelf.leftOut).toEqual({ otherVersion: 1, unfinished: 1, repeated: 1 });
  expect(shelf.reports().map(({ games }) => games)).toEqual([2, 1]);
});
