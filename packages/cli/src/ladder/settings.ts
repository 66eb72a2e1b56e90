import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Parsed, readDocument, readTree } from '@jev-arena/document';
import { DEFAULT_ARENA } from '@jev-arena/engine';
import { FORMATS, MOST_GAMES } from '@jev-arena/ladder';
import { MAX_LATENCY_MS, MODES } from '@jev-arena/match';
import { isMap, isNode, isScalar, type YAMLMap } from 'yaml';
import * as z from 'zod';
import { UsageError } from '../exit.ts';
import { loadParsed } from '../files.ts';
import { saveFile } from '../outputs.ts';

export const SETTINGS_FILE = 'ladder.yaml';

const settingsSchema = z
  .strictObject({
    version: z.literal(1, 'This release reads only version 1 of the settings. Update Jev Arena.').default(1),
    brain: z
      .string()
      .regex(/^\S{1,2000}$/, "Write a brain's id, such as mock or jev.")
      .default('mock'),
    model: z.string().max(200).optional(),
    mode: z.enum(MODES).default('realtime'),
    latency: z.number().min(0).max(MAX_LATENCY_MS).optional(),
    arenas: z.array(z.string().min(1)).min(1).max(64).default([DEFAULT_ARENA.name]),
    games: z.int().min(1).max(MOST_GAMES).default(2),
    format: z.enum(['auto', ...FORMATS]).default('auto'),
    rounds: z.int().min(1).max(1000).optional(),
    assist: z.boolean().default(false),
    guard: z.boolean().default(false),
    danger: z.boolean().default(false),
    budget: z.number().min(0).max(1e6).default(1),
    concurrency: z.int().min(1).max(256).optional(),
  })
  .refine(({ mode, latency }) => mode !== 'lockstep' || latency === undefined, {
    path: ['latency'],
    error: 'This has no effect in lockstep, where the world waits. Remove it, or write "mode: realtime".',
  });

export type Settings = z.infer<typeof settingsSchema>;
type Key = keyof Settings;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});

const TEMPLATE = `# The settings of this ladder. Results that were played under other settings are kept, but not counted.
version: 1
brain: mock
model: unknown # The version that answered. Delete this line to let another play.
mode: realtime # or lockstep
arenas: [ ${DEFAULT_ARENA.name} ] # built-in arenas, or files in this folder
games: 2 # in each pairing, from both sides in turn
format: auto # roundrobin up to 16 fighters, and swiss above
budget: 1 # dollars for one run; over 1, it needs --trust
`;

function parseSettings(text: string): Parsed<Settings> {
  return readDocument(text, settingsSchema, { kind: 'ladder' });
}

export function readSettings(folder: string): Settings | undefined {
  const path = join(folder, SETTINGS_FILE);
  return existsSync(path) ? loadParsed(path, parseSettings) : undefined;
}

export function readSettingsText(folder: string): string {
  const path = join(folder, SETTINGS_FILE);
  return existsSync(path) ? loadParsed(path, (value) => ({ ok: true, value })) : TEMPLATE;
}

function changedKeys(from: Settings, to: Settings): Key[] {
  return (Object.keys(settingsSchema.shape) as Key[]).filter((key) => !isDeepStrictEqual(from[key], to[key]));
}

/** The same file with other values, and every comment where it was. Null where that cannot be done. */
function edit(text: string, keys: Key[], settings: Settings): string | null {
  const document = readTree(text)?.document;
  if (!document) return null;
  if (!isMap(document.contents)) Object.assign(document, { contents: document.createNode({}) });
  for (const key of keys) {
    const value = settings[key];
    const old = document.get(key, true);
    if (value === undefined) {
      const { items } = document.contents as YAMLMap;
      const at = items.findIndex((pair) => isScalar(pair.key) && pair.key.value === key);
      const [gone, next] = [items[at]?.key, items[at + 1]?.key];
      // What stands above a line may be about more than that line.
      if (isNode(gone) && gone.commentBefore) {
        if (isNode(next))
          next.commentBefore = [gone.commentBefore, next.commentBefore].filter(Boolean).join('\n');
        else document.comment = [gone.commentBefore, document.comment].filter(Boolean).join('\n');
      }
      document.delete(key);
    } else {
      const { comment, commentBefore } = isNode(old) ? old : { comment: null, commentBefore: null };
      document.set(
        key,
        Object.assign(document.createNode(value, { flow: true }), { comment, commentBefore }),
      );
    }
  }
  const edited = document.toString({ lineWidth: 0 });
  const parsed = parseSettings(edited);
  return parsed.ok && changedKeys(parsed.value, settings).length === 0 ? edited : null;
}

/** Writes only what differs, into `text`, which is the keeper's own file if there is one. Returns the changes. */
export function saveSettings(folder: string, settings: Settings, text = readSettingsText(folder)): string[] {
  const path = join(folder, SETTINGS_FILE);
  const before = parseSettings(text);
  const keys = changedKeys(before.ok ? before.value : DEFAULT_SETTINGS, settings);
  if (keys.length === 0 && existsSync(path)) return [];
  const changes = keys.map((key) => `${key}: ${JSON.stringify(settings[key]) ?? '(removed)'}`);
  const edited = edit(text, keys, settings);
  if (edited === null) {
    throw new UsageError(
      `${path} is written in a way that cannot be updated safely. Make these changes yourself:`,
      ...changes,
    );
  }
  saveFile(path, edited, true);
  return changes;
}
