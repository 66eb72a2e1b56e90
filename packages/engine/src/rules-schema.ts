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
