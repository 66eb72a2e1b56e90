import { type Parsed, readDocument } from '@jev-arena/document';
import * as z from 'zod';
import { offlineBrain } from '../offline.ts';
import { parseUrl, PROTOCOLS } from './endpoint.ts';
import { type PresetName, PRESETS } from './presets.ts';
import { TEMPERATURES } from './temperature.ts';

/** Why `name` cannot be a brain's, or null if it can. */
export function nameFault(name: string): string | null {
  if (!/^[a-z\d][\w.-]{0,63}$/i.test(name))
    return 'A brain\'s name has up to 64 letters, digits, "-", "_" and ".". Rename it.';
  const id = name.toLowerCase();
  return offlineBrain(id) || ['jev', 'llm', 'human'].includes(id)
    ? 'A built-in brain has that name. Give yours another.'
    : null;
}

const dollars = z.number().min(0).max(100_000);

const entry = z
  .strictObject({
    preset: z.enum(Object.keys(PRESETS) as PresetName[]).optional(),
    protocol: z.enum(PROTOCOLS).optional(),
    url: z
      .string()
      .refine((url) => parseUrl(url) !== null, 'Write a URL that starts with http:// or https://.')
      .optional(),
    model: z.string().min(1).max(200).optional(),
    key_env: z
      .string()
      .refine(
        (name) => /^[A-Z_][A-Z\d_]{0,63}$/.test(name),
        'Write the name of the variable that holds the key, such as LAYA_API_KEY, and never the key itself.',
      )
      .optional(),
    price: dollars.optional(),
    output_price: dollars.optional(),
    temperature: z.number().min(TEMPERATURES.min).max(TEMPERATURES.max).optional(),
    max_tokens: z.int().min(16).max(100_000).optional(),
  })
  .superRefine(({ preset, protocol, url, price, output_price }, context) => {
    const refuse = (path: string[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    if (!preset && !url) refuse([], 'Give this brain a `url` or a `preset`.');
    if (preset && protocol) refuse(['protocol'], 'A preset has its own protocol. Leave out one of the two.');
    if (output_price !== undefined && price === undefined)
      refuse(['output_price'], 'Also give `price`, the dollars for a million input tokens.');
  });

const fileSchema = z.strictObject({
  version: z.literal(1).optional(),
  brains: z
    .record(z.string(), entry)
    .superRefine((brains, context) => {
      for (const name of Object.keys(brains)) {
        const message = nameFault(name);
        if (message) context.addIssue({ code: 'custom', path: [name], message });
      }
    })
    .default({}),
});

export type BrainEntry = z.infer<typeof entry>;

export interface BrainsFile {
  path: string;
  /** Whether the user pointed at it. One that merely lies in the current folder may be anyone's. */
  trusted: boolean;
  brains: Record<string, BrainEntry>;
}

export function parseBrainsFile(text: string): Parsed<Record<string, BrainEntry>> {
  const parsed = readDocument(text, fileSchema, { kind: 'brains' });
  return parsed.ok ? { ok: true, value: parsed.value.brains } : parsed;
}
