import * as z from 'zod';

export const MOST_PILLARS = 64;

const coordinate = z.number().min(-50).max(50);
const point = { x: coordinate, y: coordinate };

/** The shape and limits of a laid-out arena, as a replay carries it. The origin is the centre; y is up. */
export const arenaSchema = z.strictObject({
  name: z.string().min(1).max(40),
  width: z.number().min(8).max(100),
  height: z.number().min(6).max(100),
  /** Blue starts within `dx` and `dy` of this point, and red opposite. */
  start: z.strictObject({ ...point, dx: z.number().min(0).max(50), dy: z.number().min(0).max(50) }),
  // A thinner pillar could be crossed in one tick of a dash or a lunge.
  pillars: z.array(z.strictObject({ ...point, r: z.number().min(0.5).max(10) })).max(MOST_PILLARS),
  pads: z.array(z.strictObject(point)).max(16),
});

export type Arena = z.infer<typeof arenaSchema>;
export type Pillar = Arena['pillars'][number];

export interface Point {
  x: number;
  y: number;
}
