import { offlineBrain } from '@jev-arena/brains';
import { DEFAULT_ARENA, Fact, OPTIONS, RULES } from '@jev-arena/engine';
import { parseFighter } from '@jev-arena/fighter';
import { NO_AIDS } from '@jev-arena/mind';
import { expect, test } from 'vitest';
import { recordFight } from './fight.ts';
import { askOf } from './inspect.ts';
import { Film } from './playback.ts';

function corner(id, strategy, actions = {}) {
  const { value: fighter } = parseFighter(
    JSON.stringify({ name: id, author: 'your-handle', strategy, actions }),
  );
  return { id, fighter, brain: offlineBrain('mock'), aids: NO_AIDS };
}

/** Every decision of a few fights against a plain opponent, with the facts that it was made on. */
function play(strategy, actions) {
  return [1, 2, 3, 4, 5, 6].flatMap((seed) => {
    const sides = { red: corner('a', strategy, actions), blue: corner('b', 'I shoot. Sometimes I charge.') };
    const replay = recordFight({
      rules: RULES,
      arena: DEFAULT_ARENA,
      seed,
      mode: 'lockstep',
      latencyMs: null,
      ...sides,
    });
    const film = new Film(replay, replay.result.ticks);
    return replay.decisions.red.map((decision) => {
      const { facts } = askOf(film, decision);
      return {
        fact: (name) => facts[Fact[name]],
        could: (option) => (decision.offered & (1 << OPTIONS.indexOf(option))) !== 0,
        did: (option) => OPTIONS[decision.move] === option || OPTIONS[decision.action] === option,
      };
    });
  });
}

/** How often it picks the option when it can and `when` holds. */
function rate(decisions, option, when = () => true) {
  const chances = decisions.filter((decision) => decision.could(option) && when(decision.fact));
  expect(chances.length).toBeGreaterThan(4);
  return chances.filter((decision) => decision.did(option)).length / chances.length;
}

test.each([
  ['advance', 'I rush.', 'I never rush.'],
  ['retreat', 'I always run away.', "I don't run away."],
  ['shoot', 'Shoot constantly.', 'Do not shoot.'],
  ['charge', 'I always use heavy shots.', 'I refuse to use heavy shots.'],
  ['shield', 'Always shield.', 'No shields.'],
  ['take_cover', 'I always hide.', 'Hiding is not an option.'],
  ['grab_powerup', 'I always grab power-ups.', 'I ignore power-ups.'],
])('a negation turns %s into a ban', (option, order, ban) => {
  expect(rate(play(order), option)).toBeGreaterThan(0.3);
  expect(rate(play(ban), option)).toBe(0);
});

test('a number moves the point at which an order takes hold', () => {
  const between = (fact) => fact('myHealth') < 80 && fact('myHealth') >= 30;
  expect(rate(play('When my health is below 80, I retreat.'), 'retreat', between)).toBeGreaterThan(0.95);
  expect(rate(play('When my health is below 30, I retreat.'), 'retreat', between)).toBeLessThan(0.5);
});

test('a number moves the distance that it keeps', () => {
  const distance = (strategy) => {
    const all = play(strategy).filter(
      ({ fact }) => fact('secondsElapsed') > 4 && fact('secondsElapsed') < 25,
    );
    return all.reduce((sum, { fact }) => sum + fact('distance'), 0) / all.length;
  };
  expect(distance('I stay at least 10 metres away.')).toBeGreaterThan(
    distance('I stay within 3 metres.') + 2,
  );
});

test('opposite conditions give opposite play', () => {
  const near = (fact) => fact('distance') <= 6;
  const far = (fact) => !near(fact);
  const close = play('I shoot only when the enemy is within 6 metres.');
  const distant = play('I shoot only when the enemy is not within 6 metres.');
  expect([rate(close, 'shoot', far), rate(distant, 'shoot', near)]).toEqual([0, 0]);
  expect(Math.min(rate(close, 'shoot', near), rate(distant, 'shoot', far))).toBeGreaterThan(0.95);
});

test('"until" and "otherwise" divide the fight between two orders', () => {
  const early = (fact) => fact('secondsElapsed') < 5;
  for (const strategy of [
    'If less than 5 seconds have passed, circle right. Otherwise advance.',
    'Circle right until 5 seconds have passed, then advance.',
  ]) {
    const decisions = play(strategy);
    expect(rate(decisions, 'strafe_right', early)).toBeGreaterThan(0.95);
    expect(rate(decisions, 'advance', (fact) => !early(fact))).toBeGreaterThan(0.9);
  }
});

test('a note limits its option', () => {
  const tired = (fact) => fact('myEnergy') <= 50;
  expect(rate(play('I shoot.'), 'shoot', tired)).toBeGreaterThan(0.2);
  expect(rate(play('I shoot.', { shoot: 'Only when my energy is above 50.' }), 'shoot', tired)).toBe(0);
});
