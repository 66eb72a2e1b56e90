import { describe, expect, test } from 'vitest';
import { flawsOf } from './arena-flaws.ts';
import {
  ARENAS,
  arenaSchema,
  command,
  createWorld,
  layOut,
  length,
  NO_LUCK,
  Opt,
  parseArena,
  randomStream,
  RULES,
  separation,
  step,
} from './index.ts';
import { isFree } from './geometry.ts';

const SEEDS = Array.from({ length: 300 }, (_, seed) => seed);

function drop(world, body, random) {
  do {
    body.x = (random() - 0.5) * (world.arena.width - 1);
    body.y = (random() - 0.5) * (world.arena.height - 1);
  } while (!isFree(body, body.x, body.y));
}

/** Walks red until it arrives. Returns how often it turned right round, or Infinity if it never got there. */
function reversalsOnWay(world, move, arrived) {
  let reversals = 0;
  while (!arrived()) {
    if (world.tick > 240) return Infinity;
    const { vx, vy } = world.red;
    command(world, world.red, move, Opt.wait);
    step(world, NO_LUCK);
    if (vx * world.red.vx + vy * world.red.vy < -0.5 * length(vx, vy) * length(world.red.vx, world.red.vy))
      reversals++;
  }
  return reversals;
}

const WALKS = {
  'advance on an enemy who stands still': (world, random) => {
    drop(world, world.blue, random);
    return reversalsOnWay(world, Opt.advance, () => separation(world) < 1.5);
  },
  'advance on an enemy who advances': (world, random) => {
    drop(world, world.blue, random);
    command(world, world.blue, Opt.advance, Opt.wait);
    return reversalsOnWay(world, Opt.advance, () => separation(world) < 1.5);
  },
  go_center: (world) => reversalsOnWay(world, Opt.go_center, () => length(world.red.x, world.red.y) < 0.1),
  grab_powerup: (world, random) => {
    const pad = world.arena.pads[Math.floor(random() * world.arena.pads.length)];
    world.powerups = [{ ...pad, kind: 'battery', until: 1000 }];
    return reversalsOnWay(world, Opt.grab_powerup, () => world.powerups.length === 0);
  },
};

describe.each(ARENAS)('$name', (plan) => {
  test('is a valid arena file', () => {
    expect(parseArena(JSON.stringify(plan))).toEqual({ ok: true, value: plan });
  });

  test('lays out whole, fair and fit for a replay on every seed', () => {
    for (const seed of SEEDS) {
      const arena = layOut(plan, seed);
      expect(arenaSchema.parse(JSON.parse(JSON.stringify(arena)))).toEqual(arena);
      expect(flawsOf(arena)).toEqual([]);
      expect(arena.pillars).toHaveLength(plan.pillars.length + 2 * (plan.scatter?.pairs ?? 0));
    }
  });

  test('varies with the seed only if it is scattered', () => {
    expect(layOut(plan, 1)).toEqual(layOut(plan, 1));
    if (plan.scatter) expect(layOut(plan, 1)).not.toEqual(layOut(plan, 2));
    else expect(layOut(plan, 1)).toBe(layOut(plan, 2));
  });

  test.each(Object.entries(WALKS))('%s gets there from anywhere, without jitter', (_, walk) => {
    const failures = SEEDS.flatMap((seed) => {
      const world = createWorld(RULES, layOut(plan, seed), seed);
      const random = randomStream(seed, 'walk');
      drop(world, world.red, random);
      const reversals = walk(world, random);
      return reversals > 2
        ? `seed ${seed}: ${reversals} at ${[world.red.x, world.red.y, world.blue.x, world.blue.y].map((n) => n.toFixed(1)).join(' ')}`
        : [];
    });
    expect(failures).toEqual([]);
  });
});
