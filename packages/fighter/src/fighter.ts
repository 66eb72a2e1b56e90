import { MOVES, OPTIONS } from '@jev-arena/engine';
import * as z from 'zod';

export const LIMITS = { name: 24, tagline: 90, strategy: 700, note: 160, when: 160, reflexes: 4 } as const;

const text = (most: number): z.ZodString => z.string().min(1).max(most);

/** A fighter with its defaults filled in, as `validate --json` prints it and a replay carries it. */
export const fighterSchema = z.strictObject({
  name: text(LIMITS.name),
  author: text(39),
  tagline: text(LIMITS.tagline).optional(),
  color: z.string().regex(/^#[0-9a-f]{6}$/),
  strategy: text(LIMITS.strategy),
  actions: z.partialRecord(z.enum(OPTIONS), text(LIMITS.note)),
  reflexes: z
    .array(
      z.strictObject({
        when: text(LIMITS.when),
        do: z.enum(OPTIONS),
        threshold: z.number().min(0.05).max(1),
      }),
    )
    .max(LIMITS.reflexes),
  fallback: z.enum(MOVES),
  min_confidence: z.number().min(0).max(0.9),
});

export type Fighter = z.infer<typeof fighterSchema>;
export type Reflex = Fighter['reflexes'][number];

/** A fighter and its id, which is its file's name without the ending. */
export interface Entrant {
  id: string;
  fighter: Fighter;
}
