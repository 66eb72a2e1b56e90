import type { Rules } from './rules-schema.ts';

export type { Rules };

// Kept apart from the schema, so that a page which only plays fights need not load zod.
export const RULES: Rules = {
  duration: 60,
  body: { radius: 0.5, health: 100, energy: 100, energyReturn: 10, speed: 4 },
  pace: { advance: 1.12, retreat: 0.85, strafe: 0.92, cover: 0.9, powerup: 1, center: 1 },
  rechargeFactor: 3,
  shoot: { energy: 8, cooldown: 0.35, damage: 7, speed: 13, radius: 0.15, lead: 0.6, spread: 0.03 },
  charge: {
    energy: 30,
    cooldown: 1.5,
    damage: 24,
    speed: 16,
    radius: 0.45,
    lead: 0.6,
    spread: 0.02,
    duration: 1,
    pace: 0.3,
  },
  shield: { energy: 12, cooldown: 2, duration: 0.9, blocks: 0.8, pace: 0.5 },
  dash: { energy: 18, cooldown: 2.5, duration: 0.2, distance: 3.5 },
  melee: {
    energy: 0,
    cooldown: 0.9,
    offeredWithin: 2.9,
    lunge: 1,
    reach: 1.9,
    damage: 11,
    knockback: 2,
    stun: 0.2,
    shieldStun: 0.6,
  },
  zone: { warning: 5, start: 25, closing: 25, width: 6, height: 4, damage: 6 },
  powerups: {
    first: 8,
    every: 10,
    most: 2,
    lasts: 15,
    reach: 1,
    repair: 30,
    battery: 60,
    overdrive: 1.5,
    overdriveLasts: 6,
  },
};
