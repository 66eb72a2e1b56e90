import { readdirSync, readFileSync } from 'node:fs';
import { FACT_NAMES, FACTS } from '@jev-arena/mind';
import { describe, expect, test } from 'vitest';
import { describeCondition } from './meaning.ts';
import { readCondition } from './read.ts';
import { fuzzReader } from './testing/fuzz.ts';
import { judgesRightly, truthOf } from './testing/states.ts';

const CORPUS = new URL('testing/corpus/', import.meta.url);

test.each(readdirSync(CORPUS))(
  'the model-labelled sentences of %s are judged rightly, but for the known misses',
  (file) => {
    const examples = readFileSync(new URL(file, CORPUS), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const missed = examples.filter((example) => !judgesRightly(readCondition(example.text), example));
    expect(missed.map(({ text }) => text)).toEqual(
      examples.filter(({ miss }) => miss).map(({ text }) => text),
    );
  },
);

describe('the table of facts', () => {
  const expectRead = (text, yes, no) =>
    expect(judgesRightly(readCondition(text), { true: yes, false: no }), text).toBe(true);
  const withUnit = (...units) => FACT_NAMES.filter((name) => units.includes(FACTS[name].unit));

  test('every label and denial', () => {
    for (const name of withUnit('yes/no')) {
      expectRead(FACTS[name].label, { [name]: true }, { [name]: false });
      expectRead(FACTS[name].denial, { [name]: false }, { [name]: true });
      expectRead(`!${name}`, { [name]: false }, { [name]: true });
    }
  });

  test('every measure, by its label and by its name', () => {
    const there = { powerups: 1, repairDistance: 5, batteryDistance: 5, overdriveDistance: 5 };
    for (const name of withUnit('points', 'm', 's', 'm/s', 'count')) {
      const { label, unit } = FACTS[name];
      const figure = unit === 'points' || unit === 'count' ? '2' : `2 ${unit}`;
      const [low, high] = [1, 3].map((value) => ({ ...there, [name]: value }));
      expectRead(`${label} is under ${figure}`, low, high);
      expectRead(`${label} is more than ${figure}`, high, low);
      expectRead(`${name} >= 2`, high, low);
    }
  });

  test('every option', () => {
    for (const name of withUnit('option')) {
      const [yes, no] = name === 'myMove' ? ['take_cover', 'advance'] : ['shield', 'dash'];
      expectRead(`${FACTS[name].label} is ${yes}`, { [name]: yes }, { [name]: no });
    }
  });

  // The request's own words for each band, at a value inside it and at one outside.
  test.each([
    [
      'I am',
      'myHealth',
      { 'nearly dead': [10, 20], 'badly hurt': [30, 40], hurt: [60, 80], healthy: [75, 65] },
    ],
    ['my energy is', 'myEnergy', { empty: [4, 12], low: [25, 35], medium: [50, 80], high: [75, 65] }],
    [
      'the enemy is at',
      'distance',
      { 'close range': [4, 6], 'medium range': [7, 10], 'long range': [10, 8] },
    ],
    ['cover is', 'coverDistance', { near: [3, 5], 'a short walk': [7, 9], far: [9, 7] }],
    ['a bolt is', 'boltImpact', { imminent: [0.3, 0.7] }],
    ['the enemy is', 'enemySpeed', { 'standing still': [0, 1], 'moving slowly': [2, 3], moving: [3, 0] }],
    ['the enemy is', 'enemyApproach', { 'backing away': [-3, 0], circling: [0, 3], 'closing in': [3, 0] }],
    [
      'the fight is',
      'secondsLeft',
      { 'nearly over': [7, 13], late: [20, 30], midway: [35, 50], early: [50, 40] },
    ],
    [
      'I am',
      'healthLead',
      { 'far behind': [-30, -10], behind: [-1, 0], level: [0, 5], ahead: [1, 0], 'far ahead': [30, 10] },
    ],
  ])('%s… by the bands of %s', (opening, name, bands) => {
    for (const [band, [yes, no]] of Object.entries(bands))
      expectRead(`${opening} ${band}`, { [name]: yes }, { [name]: no });
  });
});

test.each([
  [
    'My health is below 30 and the enemy’s is above 50',
    "my health is under 30 and the enemy's health is over 50",
  ],
  ['my health and energy are both below 30', 'my health is under 30 and my energy is under 30'],
  ["I can't dash or shield", 'my dash is not ready and my shield is not ready'],
  ['Neither of us is stunned', 'I am not stunned and the enemy is not stunned'],
  [
    'The enemy is outside the zone but I am not',
    'the enemy is outside the safe zone and I am not outside the safe zone',
  ],
  [
    'The enemy is stunned or dashing and I can see it',
    '(the enemy is stunned or the enemy is dashing) and I can see the enemy',
  ],
  ['I am stuck, unless my dash is ready', 'I am stuck and my dash is not ready'],
  ['!(enemy.stunned || hp > 40)', 'the enemy is not stunned and my health is at most 40'],
  ['5 < distance < 9', 'the distance to the enemy is over 5 m and the distance to the enemy is under 9 m'],
  ['the enemy is no more than four and a half metres away', 'the distance to the enemy is at most 4.5 m'],
  ['I have lost three quarters of my health', 'my health is at most 25'],
  ["I'm down by twenty-five or more", 'my lead in health is at most -25'],
  ['The enemy has twice my energy', "the enemy's energy is at least 2 × my energy"],
  ['The enemy is close (under 6 m)', 'the distance to the enemy is under 6 m'],
  ["I haven't been hit for 3 seconds", 'the time since I was hit is at least 3 s'],
  ['teh enemys sheild is up', "the enemy's shield is up"],
  ['One heavy shot would finish the enemy', "the enemy's health is at most 24"],
  [
    'The enemy is close and weak',
    "the distance to the enemy is under about 5 m and the enemy's health is under about 35",
  ],
  ['I can see it', 'I can see the enemy'],
  ['hp < 25 && distance < 5', 'my health is under 25 and the distance to the enemy is under 5 m'],
  [
    'my health is under 30 while theirs is over 60',
    "my health is under 30 and the enemy's health is over 60",
  ],
  ["My shield isn't ready but my dash is", 'my shield is not ready and my dash is ready'],
  [
    'The enemy has neither shield nor dash available',
    "the enemy's shield is not ready and the enemy's dash is not ready",
  ],
  [
    "There isn't a repair or a battery on the map",
    'there is no repair power-up and there is no battery power-up',
  ],
  ['The enemy has stopped to refill its energy', 'the enemy is recharging'],
  ['Only the enemy has overdrive', 'the enemy has overdrive and I have no overdrive'],
  ['My robot is stuck and its dash is ready', 'I am stuck and my dash is ready'],
  ['Shield when a heavy shot is coming', 'a heavy shot is flying at me'],
  ['I am stuck, dash!', 'I am stuck'],
  ['The enemy is stunned, which makes it an easy target', 'the enemy is stunned'],
  ['The enemy is stunned, so this is the perfect moment to hit it', 'the enemy is stunned'],
  ["he's stunned, free hit", 'the enemy is stunned'],
  ["The enemy is in a corner and can't get away", 'the enemy is in a corner'],
  ["The enemy is stunned and I can't dash", 'the enemy is stunned and my dash is not ready'],
  ['The enemy is backing off to recharge', "the enemy's speed toward me is under about -1.5 m/s"],
  ['The enemy is too close for me to charge', 'the distance to the enemy is under about 5 m'],
  ['I have taken so much damage that I have under 20 health', 'my health is under 20'],
  ['It is a good time to attack because the enemy is recharging', 'the enemy is recharging'],
  ['The enemy is stunned, meaning I can finish it', 'the enemy is stunned'],
  ['no shield, no dash', 'my shield is not ready and my dash is not ready'],
  ['They have me cornered', 'I am in a corner'],
  ["I haven't got the energy to shield", 'my energy is under 12'],
  ['I can see that the enemy is stunned', 'the enemy is stunned'],
  ['I am stuck, but only if my dash is ready', 'I am stuck and my dash is ready'],
  ["My energy isn't back up to 60 yet", 'my energy is under 60'],
  ["I'm way ahead (25+ hp)", 'my lead in health is at least 25'],
  ['my health plus my energy is under 60', 'my health plus my energy is under 60'],
  [
    'the distance is under 3 or over 12',
    'the distance to the enemy is under 3 m or the distance to the enemy is over 12 m',
  ],
])('%s', (text, meaning) => {
  expect(describeCondition(readCondition(text))).toBe(meaning);
});

test('a number is sharp and a vague word is graded', () => {
  const truths = (text) => [30, 34.9, 35, 40].map((myHealth) => truthOf(readCondition(text), { myHealth }));
  expect(truths('my health is under 35')).toEqual([1, 1, 0, 0]);
  expect(truths('my health is low')).toEqual([1, expect.closeTo(0.5, 1), 0.5, 0]);
});

test.each([
  '',
  'always',
  'the moon is full',
  'the moon is full and my health is low',
  'the moon is full when my health is low',
  'the enemy is wearing a hat, under 5 m away',
  'the enemy is about to dash',
  'the enemy is behind me',
  'my shot is about to hit the enemy',
  'it is raining',
  'the enemy is close and wearing a hat',
  'the enemy is stunned or bluffing',
  'the enemy pretends to retreat',
  'the enemy is between me and the repair',
  'the moon is full because my health is low',
  'the enemy is behind me because I am stuck',
  'the enemy is close, which is wearing a hat',
  'my health is',
  '(my health is low',
  'Mi salud es baja',
])('never guesses at "%s"', (text) => {
  expect(readCondition(text)).toBeNull();
});

test('any text is read or skipped', async () => {
  await expect(fuzzReader({ seed: 1, numRuns: 500 })).resolves.toBeUndefined();
});
