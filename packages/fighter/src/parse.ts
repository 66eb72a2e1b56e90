import { type Parsed, readDocument } from '@jev-arena/document';
import { OPTIONS } from '@jev-arena/engine';
import * as z from 'zod';
import { colorOf } from './color.ts';
import { type Fighter, fighterSchema, reflexSchema } from './fighter.ts';
import { DEFAULTS, LIMITS } from './limits.ts';
import { prose, tidy } from './prose.ts';

/** Text as it is typed, cleaned and then held to the rule that a stored fighter obeys. */
function typed(rule: z.ZodString, clean: (text: string) => string): z.ZodType<string, string> {
  return z.string().overwrite(clean).pipe(rule);
}

function text(most: number, description: string, clean = tidy): z.ZodType<string, string> {
  return typed(prose(most), clean).meta({
    description: `${description} Up to ${most} characters.`,
    maxLength: most,
  });
}

/** A line break or a tab inside a name is kept, so that it is refused. */
function cleanName(name: string): string {
  return name
    .trim()
    .replace(/\p{Zs}+/gu, ' ')
    .normalize();
}

function cleanColor(color: string): string {
  return tidy(color)
    .toLowerCase()
    .replace(/^(?=[\da-f]{6}$)/, '#')
    .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
}

/** The fighter file as an author writes it. Built on demand, since a replay's reader never needs it. */
export function fileSchema(): z.ZodType<Omit<Fighter, 'color'> & { color?: string }> {
  const stored = fighterSchema.shape;
  const note = text(LIMITS.note, 'When to use this move or action.').optional();
  const reflex = z.strictObject({
    when: text(LIMITS.when, 'A sentence that is true or false, such as "A heavy shot is about to hit me".'),
    do: reflexSchema.shape.do.describe(
      `The move or action to take when the sentence is true: ${OPTIONS.join(', ')}.`,
    ),
    threshold: reflexSchema.shape.threshold
      .default(DEFAULTS.threshold)
      .describe('How sure the brain must be that the sentence is true.'),
  });
  return z
    .strictObject({
      name: text(LIMITS.name, 'What the fighter is called, in any script.', cleanName),
      author: typed(stored.author, (handle) => tidy(handle).replace(/^@/, '')).describe(
        'Your GitHub handle.',
      ),
      tagline: text(LIMITS.tagline, 'A line shown under the name.').optional(),
      color: typed(stored.color, cleanColor)
        .optional()
        .describe('A colour such as "#ff8800". By default, one derived from the name.'),
      strategy: text(LIMITS.strategy, 'How the fighter fights, in plain English.'),
      actions: z
        .strictObject(Object.fromEntries(OPTIONS.map((option) => [option, note])))
        .default(() => ({}))
        .describe('Notes on single moves and actions.'),
      reflexes: z
        .array(reflex)
        .max(LIMITS.reflexes)
        .default(() => [])
        .describe('Checks that override the strategy. The first that holds wins.'),
      fallback: stored.fallback
        .default(DEFAULTS.fallback)
        .describe('The move to make when the brain is unsure.'),
      min_confidence: stored.min_confidence
        .default(DEFAULTS.min_confidence)
        .describe('Below this confidence, the fighter makes its fallback move, or waits.'),
    })
    .meta({ title: 'Jev Arena fighter' });
}

let schema: ReturnType<typeof fileSchema> | undefined;

export function parseFighter(source: string): Parsed<Fighter> {
  schema ??= fileSchema();
  const parsed = readDocument(source, schema, { kind: 'fighter' });
  if (!parsed.ok) return parsed;
  const { name, author, tagline, color = colorOf(name), ...rest } = parsed.value;
  return {
    ok: true,
    value: { name, author, ...(tagline && { tagline }), color, ...rest },
  };
}
