import { type Parsed, printable, readDocument } from '@jev-arena/document';
import * as z from 'zod';
import { flawsOf, PASSAGE } from './arena-flaws.ts';
import { type ArenaPlan, DEFAULT_ARENA } from './arena-plan.ts';
import { arenaSchema, MOST_PILLARS } from './arena.ts';

/** Built on demand, so that a bundle which never reads an arena file leaves out the reader. */
function fileSchema(): z.ZodType<ArenaPlan> {
  const { name, width, height, start, pillars, pads } = arenaSchema.shape;
  const radius = pillars.element.shape.r;
  return z
    .strictObject({
      name: z
        .string()
        .trim()
        .pipe(name)
        .refine(
          (text) => printable(text) === text,
          'This holds a control or invisible character. Type it again.',
        )
        .describe('What the arena is called.'),
      width: width.default(DEFAULT_ARENA.width),
      height: height.default(DEFAULT_ARENA.height),
      start: start
        .extend({ dx: start.shape.dx.default(0), dy: start.shape.dy.default(0) })
        .default(DEFAULT_ARENA.start),
      pillars: pillars.default(() => []),
      pads: pads.default(() => []),
      scatter: z
        .strictObject({
          pairs: z
            .int()
            .min(1)
            .max(MOST_PILLARS / 2),
          smallest: radius.default(0.6),
          largest: radius.default(1.2),
          gap: z.number().min(PASSAGE).max(10).default(1.4),
        })
        .optional(),
    })
    .superRefine((plan, context) => {
      if (context.issues.length > 0) return;
      for (const { path, code, message } of flawsOf(plan))
        context.addIssue({ code: 'custom', path, message, params: { code } });
    });
}

/** Reads an arena in YAML or JSON, and checks that it is fair and that a fighter can get everywhere it must. */
export function parseArena(text: string): Parsed<ArenaPlan> {
  return readDocument(text, fileSchema(), { kind: 'arena' });
}
