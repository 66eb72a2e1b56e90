import { expect, test } from 'vitest';
import { createFacts, ENEMY_OFFSET, Fact, type FactName, NONE, observe, Opt, type World } from './index.ts';
import { EMPTY, facing, order, run } from './testing/worlds.ts';

function expectFacts(world: World, expected: Partial<Record<FactName, number>>) {
  const facts = createFacts();
  observe(world, world.red, facts);
  const names = Object.keys(expected) as FactName[];
  expect(
    Object.fromEntries(names.map((name) => [name, Math.round(facts[Fact[name]] * 100) / 100 + 0])),
  ).toEqual(expected);
}

test("each fact about me has the enemy's at a fixed offset", () => {
  for (let fact = Fact.myHealth; fact <= Fact.myZoneMargin; fact++) {
    expect(Fact[fact + ENEMY_OFFSET]).toBe(
      Fact[fact].replace(/^my/, 'enemy').replace(/(?<=since)(My|I)/, 'Enemy'),
    );
  }
});

test('a charge, then its shot', () => {
  const world = facing(8);
  order(world, world.blue, 'charge');
  expectFacts(run(world, 12), {
    enemyCharging: 1,
    enemyChargeLeft: 0.4,
    heavyIncoming: 0,
    heavyImpact: NONE,
    enemyEnergy: 76,
  });
  expectFacts(run(world, 8), {
    enemyCharging: 0,
    heavyIncoming: 1,
    heavyImpact: 0.33,
    shotOnTarget: 1,
    enemyLastAction: Opt.charge,
  });
  expectFacts(run(world, 10), { heavyIncoming: 0, myHealth: 76, healthLead: -24, sinceIWasHit: 0.2 });
});

test('my own bolt is not incoming, and one that I am walking clear of is not on target', () => {
  const world = facing(10);
  order(world, world.red, 'shoot');
  expectFacts(run(world, 1), { boltsIncoming: 0, myShootReady: 0, enemyShootReady: 1 });
  order(world, world.blue, 'shoot');
  expectFacts(run(world, 1), { boltsIncoming: 1, shotOnTarget: 1 });
  order(world, world.red, 'wait', 'strafe_left');
  expectFacts(run(world, 1), { boltsIncoming: 1, shotOnTarget: 0, mySpeed: 3.68 });
});

test('room is measured to my own left, right and back', () => {
  const world = facing(10);
  world.red.y = world.blue.y = 5;
  expectFacts(world, { roomLeft: 1.5, roomRight: 11.5, roomBehind: 6.5, myWallDistance: 1.5, myCornered: 0 });
  world.blue.x = -10;
  expectFacts(world, { roomLeft: 11.5, roomRight: 1.5, roomBehind: 16.5, enemyCornered: 1 });
});

test('backing into a corner is being stuck', () => {
  const world = facing(10);
  world.red.y = 3;
  order(world, world.red, 'wait', 'retreat');
  expectFacts(run(world, 80), { stuck: 1, myCornered: 1 });
});

test('cover, sight and power-ups', () => {
  const world = facing(8, { ...EMPTY, pillars: [{ x: -2, y: 0, r: 1 }] });
  world.powerups = [
    { kind: 'repair', x: 4, y: 3, until: 99 },
    { kind: 'battery', x: -4, y: -4, until: 99 },
  ];
  expectFacts(world, {
    lineOfSight: 0,
    inCover: 1,
    coverDistance: 0.35,
    enemyRepairDistance: 3,
    batteryDistance: 4,
    overdriveDistance: NONE,
    powerupDistance: 4,
    powerupCloserToMe: 1,
  });
  Object.assign(world.red, { y: 2, vy: -4 });
  expectFacts(world, { lineOfSight: 1, losingSight: 1 });
});
