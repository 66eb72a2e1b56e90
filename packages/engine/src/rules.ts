import * as z from 'zod';

// Rules arrive inside replays, so every figure has bounds that keep a fight short and its numbers finite.
const seconds = z.number().min(0).max(180);
const span = z.number().min(0.05).max(180);
const metres = z.number().min(0).max(100);
const amount = z.number().min(0).max(10_000);
const factor = z.number().min(0).max(10);
const share = z.number().min(0).max(1);

const cost = { energy: amount, cooldown: span.min(0.2) };
const shot = {
  damage: amount,
  speed: z.number().min(5).max(200),
  radius: metres,
  lead: factor,
  spread: share,
};

export const rulesSchema = z.strictObject({
  duration: span,
  body: z.strictObject({
    radius: z.number().min(0.1).max(2),
    health: amount.min(1),
    energy: amount.min(1),
    energyReturn: amount,
    speed: z.number().min(0.1).max(50),
  }),
  pace: z.strictObject({
    advance: factor,
    retreat: factor,
    strafe: factor,
    cover: factor,
    powerup: factor,
    center: factor,
  }),
  rechargeFactor: factor,
  shoot: z.strictObject({ ...cost, ...shot }),
  charge: z.strictObject({ ...cost, ...shot, duration: span, pace: factor }),
  shield: z.strictObject({ ...cost, duration: span, blocks: share, pace: factor }),
  dash: z.strictObject({ ...cost, duration: span, distance: metres }),
  melee: z.strictObject({
    ...cost,
    offeredWithin: metres,
    lunge: metres,
    reach: metres,
    damage: amount,
    knockback: metres,
    stun: span,
    shieldStun: span,
  }),
  zone: z.strictObject({
    warning: seconds,
    start: seconds,
    closing: span,
    width: metres,
    height: metres,
    damage: amount,
  }),
  powerups: z.strictObject({
    first: seconds,
    every: span,
    most: z.int().min(0).max(8),
    lasts: span,
    reach: metres,
    repair: amount,
    battery: amount,
    overdrive: factor,
    overdriveLasts: span,
  }),
});

/** Times are seconds, lengths metres, and rates per second. docs/rules.md explains each figure. */
export type Rules = z.infer<typeof rulesSchema>;

export const RULES: Rules = {
  duration: 60,
  body: { radius: 0.5, health: 100, energy: 100, energyReturn: 10, speed: 4 },
  pace: { advance: 1.12, retreat: 0.85, strafe: 0.92, cover: 0.9, powerup: 1, center: 1 },
  rechargeFactor: 3,
  shoot: { energy: 8, cooldown: 0.35, damage: 7, speed: 13, radius: 0.15, lead: 0.6, spread: 0.04 },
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
