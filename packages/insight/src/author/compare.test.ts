import { randomStream } from '@jev-arena/engine';
import { scoreFromElo } from '@jev-arena/ladder';
import { recordFight } from '@jev-arena/match';
import { expect, test } from 'vitest';
import { entrant, FIELD, MOCK, reflex, SOUND } from '../testing/fighters.ts';
import { compare } from './compare.ts';
import { rivalsOf } from './field.ts';

const OLD = entrant('pupil', SOUND);
const NEW = entrant('pupil', 'I fight at close range.');
const { result: BLANK } = recordFight(MOCK.setup(OLD, FIELD[0], 1) as never);

/** A remote brain on which the new version is `gain` Elo better. `fate` may spoil a fight. */
function pretend(gain, { shuffled = false, fate = (_setup, _count) => undefined } = {}) {
  const brain = { id: 'far', kind: 'decision', model: 'far-1' };
  const ground = {
    played: 0,
    setup(fighter, opponent, seed) {
      const setup = MOCK.setup(fighter, opponent, seed);
      return { ...setup, red: { ...setup.red, brain } } as never;
    },
    *play(setups) {
      const flying = [];
      const order = randomStream(1, 'order');
      for (const setup of setups) {
        const [own, other] = setup.red.id === 'pupil' ? ['red', 'blue'] : ['blue', 'red'];
        const edited = setup[own].fighter === NEW.fighter;
        const luck = randomStream(setup.seed, `${own} ${edited}`)();
        const reason = fate(setup, ground.played++) ?? 'ko';
        const winner = reason !== 'ko' ? null : luck < scoreFromElo(edited ? gain : 0) ? own : other;
        flying.push({
          setup,
          replay: null,
          result: { ...BLANK, hash: String(luck), winner, reason, note: 'Why.' },
        });
        if (reason === 'stopped') break;
        if (!shuffled || flying.length > 6) yield* flying.splice(Math.floor(order() * flying.length), 1);
      }
      yield* flying;
    },
  };
  return ground;
}

test('it stops as soon as the answer is known, whatever order the fights end in', async () => {
  const ground = pretend(300);
  const found = await compare(ground, OLD, NEW, FIELD);
  expect(found).toMatchObject({ verdict: 'better', games: ground.played, stopped: null, margin: 100 });
  expect(found.games).toBeLessThan(300);
  expect(found.low).toBeGreaterThan(0);
  expect(await compare(pretend(300, { shuffled: true }), OLD, NEW, FIELD)).toEqual(found);
});

test('allowing four times the fights halves the margin', async () => {
  expect((await compare(pretend(300), OLD, NEW, FIELD, { games: 4800 })).margin).toBe(50);
});

test('a void fight is not counted, nor are the three that share its seed', async () => {
  const fate = (setup, count) => (setup.seed % 5 === 0 && count % 4 === 1 ? 'void' : undefined);
  const found = await compare(pretend(0, { fate }), OLD, NEW, FIELD, { games: 60 });
  expect(found).toMatchObject({ verdict: 'inconclusive', games: 48, voided: 3, stopped: null });
  for (const { wins, draws, losses } of [found.before, found.after])
    expect([wins + losses, draws]).toEqual([24, 0]);
});

test('a brain that keeps failing ends the run', async () => {
  const ground = pretend(0, { fate: () => 'void' });
  expect(await compare(ground, OLD, NEW, FIELD)).toMatchObject({
    verdict: 'inconclusive',
    games: 0,
    stopped: 'Why.',
  });
  expect(ground.played).toBeLessThan(5);
});

test('a spent budget leaves what was learnt', async () => {
  const fate = (_, count) => (count === 22 ? 'stopped' : undefined);
  const found = await compare(pretend(0, { fate, shuffled: true }), OLD, NEW, FIELD);
  expect(found).toMatchObject({ verdict: 'inconclusive', games: 20, stopped: 'Why.' });
});

test('a copy is no different, and nothing is paid to learn that', async () => {
  const copy = { id: 'pupil', fighter: { ...OLD.fighter, name: 'Copy', color: '#000000' } };
  const ground = pretend(0);
  for (const each of [MOCK, ground]) {
    const found = await compare(each, OLD, copy, FIELD, { games: 24 });
    expect(found).toMatchObject({ verdict: 'no-difference', same: 'text', elo: 0, low: 0, high: 0 });
  }
  expect(ground.played).toBe(0);
});

test('an edit that never comes into play is seen for what it is', async () => {
  const idle = entrant('pupil', SOUND, { reflexes: [reflex('My health is above 150.', 'dash')] });
  expect(await compare(MOCK, OLD, idle, FIELD, { games: 48 })).toMatchObject({
    same: 'play',
    elo: 0,
    shifts: [],
  });
});

test('on the mock, giving up all weapons is worse, and the shifts say why', async () => {
  const meek = entrant('pupil', SOUND, { reflexes: [reflex('My health is above 0.', 'wait')] });
  const found = await compare(MOCK, OLD, meek, FIELD, { games: 120 });
  expect(found).toMatchObject({ verdict: 'worse', measuredOn: { brain: { id: 'mock' } } });
  expect(found.opponents.map(({ id }) => id).sort()).toEqual(FIELD.map(({ id }) => id).sort());
  expect(found.shifts).toContainEqual({ kind: 'action', of: 'shoot', before: expect.any(Number), after: 0 });
});

test('no version of the fighter is left in the field', () => {
  const strays = [
    entrant('PUPIL', 'I retreat.', { name: 'Other' }),
    entrant('backup', 'I recharge.', { name: 'Pupil' }),
    entrant('draft', NEW.fighter.strategy),
  ];
  expect(rivalsOf([...strays, ...FIELD], [OLD, NEW])).toEqual(FIELD);
});
