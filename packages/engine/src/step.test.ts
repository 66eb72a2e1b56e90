import { describe, expect, test } from 'vitest';
import {
  createDice,
  createWorld,
  DEFAULT_ARENA,
  layOut,
  legalOptions,
  type Option,
  OPTIONS,
  optsIn,
  RULES,
  rulesSchema,
  separation,
  type World,
} from './index.ts';
import { EMPTY, facing, order, run } from './testing/worlds.ts';

const legal = (world: World) => optsIn(legalOptions(world, world.red)).map((opt) => OPTIONS[opt]);
const WALLED = { ...EMPTY, pillars: [{ x: 0, y: 0, r: 1 }] };

test('the rules pass their own schema', () => {
  expect(rulesSchema.parse(RULES)).toEqual(RULES);
});

test.each<{ name: string; distance: number; red: Option; blue: Option; ticks: number; health: number[] }>([
  { name: 'a bolt does 7', distance: 5, red: 'shoot', blue: 'wait', ticks: 10, health: [100, 93] },
  {
    name: 'a shield blocks 80% of a bolt',
    distance: 5,
    red: 'shoot',
    blue: 'shield',
    ticks: 10,
    health: [100, 98.6],
  },
  {
    name: 'a heavy shot has not left before 1 s',
    distance: 1.5,
    red: 'charge',
    blue: 'wait',
    ticks: 19,
    health: [100, 100],
  },
  { name: 'a heavy shot does 24', distance: 1.5, red: 'charge', blue: 'wait', ticks: 20, health: [100, 76] },
  {
    name: 'a punch lunges and does 11',
    distance: 2.85,
    red: 'melee',
    blue: 'wait',
    ticks: 1,
    health: [100, 89],
  },
  { name: 'two punches both land', distance: 2, red: 'melee', blue: 'melee', ticks: 1, health: [89, 89] },
  {
    name: 'a punch cancels a charge',
    distance: 2,
    red: 'melee',
    blue: 'charge',
    ticks: 40,
    health: [100, 89],
  },
  { name: 'a dash slips a punch', distance: 2, red: 'melee', blue: 'dash', ticks: 5, health: [100, 100] },
])('$name', ({ distance, red, blue, ticks, health }) => {
  const world = facing(distance);
  expect([order(world, world.red, red), order(world, world.blue, blue)]).toEqual([true, true]);
  run(world, ticks);
  expect([world.red.health, world.blue.health]).toEqual(health);
});

test.each<[Option, number]>([
  ['advance', 4.48],
  ['retreat', 3.4],
  ['strafe_left', 3.68],
  ['strafe_right', 3.68],
  ['recharge', 0],
])('%s goes at %d m/s', (move, speed) => {
  const world = facing(10);
  order(world, world.red, 'wait', move);
  run(world, 1);
  expect(Math.hypot(world.red.vx, world.red.vy)).toBeCloseTo(speed, 9);
});

test("left is the fighter's own left", () => {
  const world = facing(10);
  order(world, world.red, 'wait', 'strafe_left');
  order(world, world.blue, 'wait', 'strafe_left');
  run(world, 1);
  expect([Math.sign(world.red.y), Math.sign(world.blue.y)]).toEqual([1, -1]);
});

test('a dash covers 3.5 m sideways, and a punch knocks back 2 m', () => {
  const dashing = facing(8);
  order(dashing, dashing.red, 'dash');
  expect([run(dashing, 10).red.x, Math.abs(dashing.red.y)]).toEqual([-4, 3.5]);
  const punching = facing(2);
  order(punching, punching.red, 'melee');
  expect(run(punching, 10).blue.x).toBeCloseTo(3, 9);
});

test('energy returns at 10 a second, and at 30 while recharging', () => {
  const world = facing(10);
  world.red.energy = world.blue.energy = 0;
  order(world, world.blue, 'wait', 'recharge');
  run(world, 20);
  expect([world.red.energy, world.blue.energy]).toEqual([10, 30]);
});

test('two knockouts draw, and at time more health wins', () => {
  const world = facing(2);
  world.red.health = world.blue.health = 5;
  order(world, world.red, 'melee');
  order(world, world.blue, 'melee');
  expect(run(world, 1).ending).toEqual({ winner: null, reason: 'ko' });
  const slow = facing(2);
  slow.red.health = 99;
  expect([run(slow, 2000).ending, slow.tick]).toEqual([{ winner: 'blue', reason: 'time' }, 1200]);
});

test('the zone closes from 25 s to 6 × 4 m at 50 s, and takes 6 health a second', () => {
  const world = facing(2);
  expect([run(world, 500).zoneX, world.zoneY]).toEqual([12, 7]);
  expect([run(world, 500).zoneX, world.zoneY]).toEqual([3, 2]);
  world.red.x = -5;
  expect([run(world, 20).red.health, world.blue.health]).toEqual([94, 100]);
});

test('a pillar blocks sight, shots and bodies', () => {
  const world = facing(8, WALLED);
  expect(order(world, world.red, 'shoot')).toBe(false);
  order(world, world.red, 'charge');
  expect(run(world, 40).blue.health).toBe(100);
  order(world, world.red, 'wait', 'advance');
  expect(separation(run(world, 60))).toBeCloseTo(1, 6);
});

test('only legal options are offered', () => {
  const moves = ['advance', 'retreat', 'strafe_left', 'strafe_right'];
  const world = facing(10);
  expect(legal(world)).toEqual([...moves, 'shoot', 'charge', 'shield', 'dash', 'wait']);
  order(world, world.red, 'charge');
  expect(legal(run(world, 1))).toEqual([...moves, 'shield', 'dash', 'wait']);
  world.red.energy = 7;
  world.red.chargeUntil = 0;
  world.tick = 400;
  world.blue.x = -2.2;
  expect(legal(world)).toEqual([...moves, 'go_center', 'recharge', 'melee', 'wait']);
  expect(legal(facing(8, WALLED))).toEqual([...moves, 'take_cover', 'charge', 'shield', 'dash', 'wait']);
});

describe('power-ups', () => {
  test('appear at 8 s and every 10 s, lie for 15 s, and are never more than two', () => {
    const world = facing(2, { ...layOut(DEFAULT_ARENA, 0), pillars: [] });
    const dice = createDice(0);
    const counts = [159, 1, 200, 99, 1, 100].map((ticks) => run(world, ticks, dice).powerups.length);
    expect(counts).toEqual([0, 1, 2, 2, 1, 2]);
  });

  test.each([
    ['repair', { health: 80 }],
    ['battery', { energy: 70.5 }],
    ['overdrive', { overdriveUntil: 121 }],
  ] as const)('%s goes to the nearer fighter', (kind, after) => {
    const world = facing(1.2);
    Object.assign(world.red, { health: 50, energy: 10 });
    world.powerups = [{ kind, x: -0.1, y: 0, until: 100 }];
    expect(run(world, 1).red).toMatchObject(after);
    expect([world.powerups, world.blue.overdriveUntil]).toEqual([[], 0]);
  });

  test('overdrive adds half to damage', () => {
    const world = facing(5);
    world.red.overdriveUntil = 100;
    order(world, world.red, 'shoot');
    expect(run(world, 10).blue.health).toBe(89.5);
  });
});

describe('the four counters', () => {
  /** The share of single bolts that hit a target on a steady course. */
  function hitRate(distance: number, move: Option): number {
    const seeds = Array.from({ length: 200 }, (_, seed) => seed);
    const hits = seeds.filter((seed) => {
      const world = facing(distance);
      order(world, world.blue, 'wait', move);
      run(world, 1);
      order(world, world.red, 'shoot');
      return run(world, 30, createDice(seed)).blue.health < 100;
    });
    return hits.length / seeds.length;
  }

  test('strafing dodges bolts at long range, but not at medium range', () => {
    expect(hitRate(5, 'strafe_left')).toBeGreaterThan(0.9);
    expect(hitRate(6, 'strafe_left')).toBeGreaterThan(0.5);
    expect(hitRate(10, 'strafe_left')).toBeLessThan(0.1);
    expect(hitRate(10, 'recharge')).toBe(1);
  });

  test.each([
    ['wait', 76],
    ['shield', 95.2],
    ['dash', 100],
  ] as const)('%s against a heavy shot leaves %d', (answer, health) => {
    const world = facing(8);
    order(world, world.red, 'charge');
    run(world, 22);
    order(world, world.blue, answer);
    expect(run(world, 20).blue.health).toBe(health);
  });

  test('a punch breaks a shield, and stuns for 0.6 s', () => {
    const world = facing(2);
    order(world, world.blue, 'shield');
    run(world, 1);
    order(world, world.red, 'melee');
    expect(run(world, 1).blue).toMatchObject({ health: 89, shieldUntil: 0, stunUntil: 13 });
  });

  test('a fighter rushing in to punch is shot on the way', () => {
    const world = facing(19);
    const dice = createDice(1);
    order(world, world.blue, 'wait', 'advance');
    while (separation(world) > RULES.melee.offeredWithin) {
      order(world, world.red, 'shoot');
      run(world, 1, dice);
    }
    expect(world.blue.health).toBeLessThan(50);
  });
});

test('each seed, 0 too, starts the fighters opposite each other, about 19 m apart, somewhere new', () => {
  const worlds = Array.from({ length: 50 }, (_, seed) =>
    createWorld(RULES, layOut(DEFAULT_ARENA, seed), seed),
  );
  expect(new Set(worlds.map((world) => world.red.y)).size).toBe(50);
  for (const world of worlds) {
    expect([world.red.x, world.red.y]).toEqual([-world.blue.x, -world.blue.y]);
    expect(Math.abs(separation(world) - 19)).toBeLessThan(1.7);
  }
});
