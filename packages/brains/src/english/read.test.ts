import { describe, expect, test } from 'vitest';
import { readFighter } from './read.ts';
import { splitSentences } from './sentences.ts';

const read = (strategy, more = {}) =>
  readFighter({ name: 'Rex', strategy, actions: {}, reflexes: [], ...more });
const meaningOf = ({ sentences }) => sentences.map(({ meaning }) => meaning).join(' | ');

const TRAVEL = 'advance or retreat or strafe_left or strafe_right or take_cover or grab_powerup or go_center';
const STUNNED = 'the enemy is stunned';
const SHIELDED = "the enemy's shield is up";
const HEAVY = 'a heavy shot is flying at me';

describe('a strategy', () => {
  test.each([
    ['I rush.', 'often advance'],
    ['I never rush.', 'never advance'],
    ['I never, ever dash.', 'never dash'],
    ['I never stop punching.', 'always melee'],
    ['I try not to hide, and sometimes I dash.', 'rarely take_cover; sometimes dash'],
    ["Don't shield or dash.", 'never shield; never dash'],
    ['I must not shield.', 'never shield'],
    ['It is better not to shoot.', 'rarely shoot'],
    ['Instead of retreating, I shield.', 'rarely retreat; often shield'],
    ['I shoot without shielding.', 'often shoot; never shield'],
    ['I use everything except melee.', 'never melee'],
    ['always shoot never retreat', 'always shoot; never retreat'],
    ['rush the enemy never retreat', 'often advance; never retreat'],
    ['I punch enemies that never shield.', "melee when the enemy's shield is down"],
    ['Block their heavy shots.', `shield when ${HEAVY}`],
    ['Never retreat and shoot.', 'never retreat; often shoot'],
    ['Banned: melee, recharge.', 'never melee; never recharge'],
    ['I only punch.', 'often melee; never shoot or charge'],
    ['I only shield and dash.', 'often shield; never shoot or charge or melee; often dash'],
    [
      'I only hide.',
      'often take_cover; never advance or retreat or strafe_left or strafe_right or grab_powerup or go_center or recharge',
    ],
    ['I never move.', `never ${TRAVEL}`],
    ['I stand still.', `often recharge; never ${TRAVEL}`],
    ['I stand still when the enemy is stunned.', `recharge when ${STUNNED}`],
    ['I stand my ground.', 'never retreat'],
    ['I prefer bolts to punches.', 'often shoot; rarely melee'],
    ['Shields are for cowards.', 'never shield'],
    ['Only cowards retreat.', 'never retreat'],
    ['Always circle left, never to the right.', 'always strafe_left; never strafe_right'],
    ['Charge only when the enemy is stunned.', `charge only when ${STUNNED}`],
    ['I only charge when the enemy is stunned.', `charge only when ${STUNNED}`],
    [
      'When the enemy is stunned I only charge.',
      `charge when ${STUNNED}; never shoot or melee when ${STUNNED}`,
    ],
    ['Never charge unless the enemy is stunned.', `often charge only when ${STUNNED}`],
    ['Shoot unless their shield is up.', `often shoot; never shoot when ${SHIELDED}`],
    ['Never shoot into a shield.', `never shoot when ${SHIELDED}`],
    [
      'Shield against heavy shots, never against bolts.',
      `shield when ${HEAVY}; never shield when a bolt is flying at me`,
    ],
    [
      'if hp < 30 hide else advance',
      'take_cover when my health is under 30; advance when my health is at least 30',
    ],
    [
      'Enemy stunned? Charge. Otherwise shoot.',
      `when ${STUNNED}: | charge when ${STUNNED} | shoot when the enemy is not stunned`,
    ],
    [
      'Recharge until my energy is over 80, then shoot.',
      'recharge when my energy is at most 80; shoot when my energy is over 80',
    ],
    [
      'Punch when they shield and dash when they charge.',
      `melee when ${SHIELDED}; dash when the enemy is charging a heavy shot`,
    ],
    [
      'Hide and recharge when energy is under 20.',
      'take_cover when my energy is under 20; recharge when my energy is under 20',
    ],
    ['I shoot bolts and shield when a heavy shot is coming.', `often shoot; shield when ${HEAVY}`],
    ['After 20 seconds I hold the centre.', 'go_center when the time since the start is over 20 s'],
    [
      'Shield, then shoot.',
      'often shield; shoot when my last action is shield and the time since my last action is under about 1.8 s',
    ],
    [
      'After I dash, I punch.',
      'melee when my last action is dash and the time since my last action is under about 1.2 s',
    ],
    ['Stay 6-8 metres from the enemy.', 'keep 6–8 m from the enemy'],
    ['Never let them get closer than 5 m.', 'keep 5–14 m from the enemy'],
    ['Never let my energy drop below 20.', 'keep 20 energy in hand'],
    ['I love repairs and ignore batteries.', 'seek repair power-ups; shun battery power-ups'],
    ['I am not aggressive.', 'be cautious'],
    [
      'Rex shoots when it has over 50 energy. It never hides.',
      'shoot when my energy is over 50 | never take_cover',
    ],
    ["Back off so they can't punch me.", 'often retreat'],
    ['Keep moving to avoid bolts.', 'often strafe_left or strafe_right'],
    ['I never shield, it costs too much.', 'never shield'],
    [
      'Never charge when they are close, they will punch you.',
      'never charge when the distance to the enemy is under about 5 m',
    ],
    ["I never charge as it's too slow.", 'never charge'],
    ['They will rush me, so I stay 8 m away.', 'keep 7–9 m from the enemy'],
    ['Their heavy shot hurts, so dodge it.', `dash when ${HEAVY}`],
    ['To dodge heavy shots, dash.', `dash when ${HEAVY}`],
    ['Shoot to make them shield.', 'often shoot'],
    ['Dash to get out of corners.', 'dash when I am in a corner'],
    ['Shoot constantly.', 'always shoot'],
    ['Avoid the dash.', 'never dash'],
    ['Try to avoid the dash.', 'rarely dash'],
    ['Never ignore a repair.', 'seek repair power-ups'],
    ["Don't waste bolts on a shield.", `never shoot when ${SHIELDED}`],
    ['Nor do I hide.', 'never take_cover'],
    ['Retreat? Never.', 'never retreat'],
    ['Heavy shots: never.', 'never charge'],
    ["If they shield, don't shoot; punch instead.", `never shoot when ${SHIELDED}; melee when ${SHIELDED}`],
    [
      'When a heavy shot is coming, dash, or failing that shield.',
      `dash when ${HEAVY}; shield when ${HEAVY} and my dash is not ready`,
    ],
    ['Charge when they are stunned and at no other time.', `charge only when ${STUNNED}`],
    ['The only time I charge is when they are stunned.', `charge only when ${STUNNED}`],
    ['Not until they are stunned do I charge.', `charge only when ${STUNNED}`],
    ['Heavy shots should only be used when the enemy is stunned.', `charge only when ${STUNNED}`],
    ['Wait until they are stunned before punching.', `melee only when ${STUNNED}`],
    ['Hold the heavy shot until they are stunned.', `often charge only when ${STUNNED}`],
    ["When they are stunned it's time to punch.", `melee when ${STUNNED}`],
    ['My answer to a heavy shot is the dash.', `dash when ${HEAVY}`],
    ['Any heavy shot should be dodged.', `dash when ${HEAVY}`],
    ['Block or dodge heavy shots.', `shield when ${HEAVY}; dash when ${HEAVY}`],
    [
      'Skip every power-up except repairs.',
      'seek repair power-ups; shun battery power-ups; shun overdrive power-ups',
    ],
    ["Don't let them have the overdrive.", 'seek overdrive power-ups'],
    ['Too close and I back off.', 'retreat when the distance to the enemy is under about 5 m'],
    ['For as long as they have overdrive, I hide.', 'take_cover when the enemy has overdrive'],
    ['If they have overdrive, hide until it wears off.', 'take_cover when the enemy has overdrive'],
    [
      'For 10 seconds I circle, then I rush.',
      'strafe_left or strafe_right when the time since the start is at most 10 s; advance when the time since the start is over 10 s',
    ],
    [
      'Shoot beyond 9 m, punch inside 3.',
      'shoot when the distance to the enemy is over 9 m; melee when the distance to the enemy is at most 3 m',
    ],
    ['Retreat (hp < 30).', 'retreat when my health is under 30'],
    ['Recharge to 80.', 'recharge when my energy is under 80'],
    [
      'Shoot twice, then shield.',
      'often shoot; shield when my last action is shoot and the time since my last action is under about 1.8 s and my second last action is shoot',
    ],
    ['Leave 15 energy for a dash.', 'keep 15 energy in hand'],
    ['Captain Clank never hides.', 'never take_cover'],
    ['An aggressive brawler who never retreats.', 'keep 0–4 m from the enemy; be aggressive; never retreat'],
    [
      'Punch when close and my shield is up.',
      'melee when the distance to the enemy is under about 5 m and my shield is up',
    ],
    ['Watch their energy: when it is under 15, rush.', "advance when the enemy's energy is under 15"],
    ['The middle is mine.', 'often go_center'],
    ['The lower my health, the more I hide.', 'take_cover when my health is under about 35'],
    ["Retreating is fine when I'm hurt, but not otherwise.", 'retreat only when my health is under about 70'],
    [
      'Hide, and come out only when energy is full.',
      'often take_cover; never take_cover when my energy is at least about 97',
    ],
  ])('%s', (strategy, meaning) => {
    const reading = read(strategy);
    expect(meaningOf(reading)).toBe(meaning);
    expect(reading.sentences.flatMap(({ skipped }) => skipped)).toEqual([]);
  });

  test.each([
    'When the moon is full, I retreat.',
    'I never shield when the moon is full.',
    'Never shoot blindly.',
    'Cowards retreat.',
    'Melee breaks shields and cancels charges.',
    'I bait heavy shots.',
    'Late in a dull fight, hide.',
    'Make them waste their dash, then charge.',
    'Dash against ninjas.',
    'If the moon is full because it is night, hide.',
  ])('takes no order from: %s', (strategy) => {
    expect(read(strategy)).toMatchObject({ directives: [], sentences: [{ status: 'skipped' }] });
  });

  test('quotes what it left out of a sentence', () => {
    expect(read('I shoot, and I taunt the crowd.').sentences).toMatchObject([
      { status: 'partly', meaning: 'often shoot', skipped: ['I taunt the crowd'] },
    ]);
  });

  test.each([
    'Siempre disparo cuando el enemigo está cerca.',
    'Ich greife immer an.',
    '常に攻撃する。',
    'Всегда стреляй.',
  ])('knows another language when it sees one: %s', (strategy) => {
    expect(read(strategy)).toMatchObject({ directives: [], sentences: [{ status: 'foreign' }] });
  });
});

test.each([
  ['dash', 'Never.', 'never dash'],
  ['dash', 'Save it for heavy shots.', `dash only when ${HEAVY}`],
  ['melee', 'Melee cancels a charge and breaks guards.', ''],
  ['melee', 'Good against shields.', `melee when ${SHIELDED}`],
  ['charge', 'Fire whenever it is ready.', 'charge when my heavy shot is ready'],
  [
    'charge',
    'Not when the enemy is within 4 m.',
    'never charge when the distance to the enemy is at most 4 m',
  ],
  ['recharge', 'Only behind cover.', 'recharge only when I am behind cover'],
  ['shield', 'My favourite move.', 'often shield'],
  [
    'grab_powerup',
    'If it is within 3 m.',
    'grab_powerup when my distance to the nearest power-up is at most 3 m',
  ],
  ['dash', 'My escape button when they get close.', 'dash when the distance to the enemy is under about 5 m'],
  [
    'shield',
    'Yes for heavies, no for bolts.',
    `shield when ${HEAVY}; never shield when a bolt is flying at me`,
  ],
  ['shoot', 'Not at shields.', `never shoot when ${SHIELDED}`],
  [
    'shoot',
    'Only in sight and within 8 m.',
    'shoot only when I can see the enemy and the distance to the enemy is at most 8 m',
  ],
  ['shoot', "Useless past 12 m, so don't.", 'never shoot when the distance to the enemy is over 12 m'],
  ['advance', 'To get into punching range.', 'advance when the enemy is not in melee range'],
  [
    'charge',
    'Wait for them to stand still.',
    "often charge only when the enemy's speed is under about 0.5 m/s",
  ],
  ['recharge', 'Below 30.', 'recharge when my energy is under 30'],
])('a note on %s: %s', (option, note, meaning) => {
  expect(meaningOf(read('', { actions: { [option]: note } }))).toBe(meaning);
});

test('a reflex with a part that is not understood is not read at all', () => {
  const reflexes = ['I am stuck', 'I am stuck and sneezing'].map((when) => ({ when, do: 'dash' }));
  expect(read('', { reflexes })).toMatchObject({
    reflexes: [{ type: 'test' }, null],
    sentences: [
      { reflex: 0, status: 'read', meaning: 'dash when I am stuck' },
      { reflex: 1, status: 'skipped', skipped: ['sneezing'] },
    ],
  });
});

test.each([
  'Always shoot Never punch Hide when my health is below 30',
  'I always shoot I never punch I hide when my health is below 30',
  'Always shoot Never punch When my health is below 30, hide',
  '1. Always shoot 2. Never punch 3. Hide when my health is below 30',
  '1) always shoot 2) never punch 3) hide when my health is below 30',
  '* always shoot * never punch * hide when my health is below 30',
  '• always shoot • never punch • hide when my health is below 30',
])('a list with no full stops reads as its lines do: %s', (list) => {
  expect(meaningOf(read(list))).toBe('always shoot | never melee | take_cover when my health is under 30');
});

test.each([
  'I use Shield when a bolt is coming',
  'When the enemy is close Punch',
  'Always Shoot When The Enemy Is Far',
  'I circle and when they are close I punch',
  'I pay for every bolt I fire',
  'Shoot when my health is above 2 * the enemy health',
])('a capital or a star alone ends no sentence: %s', (text) => {
  expect(splitSentences(text)).toHaveLength(1);
});

test('sentences end at stops, but not inside numbers or abbreviations', () => {
  expect(splitSentences('Stay 2.5 m off, e.g. by a wall.  Shoot!!! 1. Hide').map(({ text }) => text)).toEqual(
    ['Stay 2.5 m off, e.g. by a wall.', 'Shoot!!!', '1. Hide'],
  );
});

test.each(['if ', '( ', 'not ', 'I shoot and ', 'hp or ', 'very ', 'zzyzx ', 'close, ', 'when close '])(
  'copes with "%s" over and over',
  (piece) => {
    const text = piece.repeat(500);
    expect(read(text, { reflexes: [{ when: text, do: 'dash' }] }).reflexes).toEqual([null]);
  },
);
