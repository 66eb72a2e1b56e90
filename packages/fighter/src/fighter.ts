import { MOVES, OPTIONS } from '@jev-arena/engine';
import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { prose } from './prose.ts';

// Managed accounts have an underscore in their handle.
const HANDLE = /^[a-z\d][\w-]{0,38}$/i;

export const reflexSchema = z.strictObject({
  when: prose(LIMITS.when),
  do: z.enum(OPTIONS),
  threshold: z.number().min(0.05).max(1),
});

/** A fighter with its defaults filled in, as `validate --json` prints it and a replay carries it. */
export const fighterSchema = z.strictObject({
  name: prose(LIMITS.name),
  author: z
    .string()
    .regex(HANDLE, 'Write a GitHub handle, such as your-handle: up to 39 letters, digits and hyphens.'),
  tagline: prose(LIMITS.tagline).optional(),
  color: z.string().regex(/^#[0-9a-f]{6}$/, 'Write a colour as "#" and six hex digits, such as "#ff8800".'),
  strategy: prose(LIMITS.strategy),
  actions: z.partialRecord(z.enum(OPTIONS), prose(LIMITS.note)),
  reflexes: z.array(reflexSchema).max(LIMITS.reflexes),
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

export function fighterId(fileName: string): string {
  return fileName.replace(/\.ya?ml$/i, '').normalize();
}

/** Equal for names that a ladder cannot hold together, since they differ only in letter case or width. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toLowerCase();
}

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;
/** Keeps a name piled with accents within the 255 bytes that file systems allow. */
const LONGEST_ID = 48;

/** An id that is safe as a file name and in a shell, in whatever script the name is written. */
export function idFor(name: string): string {
  const start = Array.from(nameKey(name)).slice(0, LONGEST_ID).join('');
  const id = start.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join('-') ?? 'fighter';
  return WINDOWS_DEVICE.test(id) ? `${id}-fighter` : id;
}
