import { ARENAS, command, createWorld, layOut, Opt, RULES, runAhead } from '@jev-arena/engine';

/** Two fighters at rest in the open arena, `distance` apart. */
export function standOff(distance: number, tick = 0) {
  const world = createWorld(
    RULES,
    layOut(
      ARENAS.find((arena) => arena.name === 'open')!,
      0,
    ),
    0,
  );
  world.tick = tick;
  Object.assign(world.red, { x: -distance / 2, y: 0, move: Opt.recharge });
  Object.assign(world.blue, { x: distance / 2, y: 0, move: Opt.recharge });
  return world;
}

/** Blue has just fired a heavy shot at red. */
export function heavyFired(distance: number) {
  const world = standOff(distance);
  command(world, world.blue, Opt.recharge, Opt.charge);
  return runAhead(world, 20);
}

/** The zone has closed, and red stands `metres` outside it. */
export function outsideZone(metres: number) {
  const world = standOff(2, 1000);
  world.red.x = -RULES.zone.width / 2 - metres;
  world.blue.x = 2.5;
  return runAhead(world, 1);
}
