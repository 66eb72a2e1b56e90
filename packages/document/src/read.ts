import { type Document, isScalar } from 'yaml';
import type * as z from 'zod';
import { resolveAliases } from './aliases.ts';
import { faultOf, UNWORDED } from './issues.ts';
import { MAX_DOCUMENT_BYTES, MAX_PROBLEMS } from './limits.ts';
import { type Fault, type Parsed, place, refuse } from './problem.ts';
import { describe, shapeOf } from './shape.ts';
import { parseSyntax } from './syntax.ts';
import { NOT_UTF8, TOO_LARGE } from './text.ts';
import { walk } from './walk.ts';

interface ReadOptions {
  /** Starts each problem's code, as in `fighter/unknown-key`. */
  kind?: string;
}

/** Text copied from a web page is indented with no-break spaces, and from a chat it is in a code fence. */
function clean(typed: string): string {
  return typed
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ')
    .replace(/^```\w* *$/gm, '');
}

/** The YAML itself, for an editor, with the text that its offsets refer to. Null unless its syntax is sound. */
export function readTree(typed: string): { text: string; document: Document } | null {
  if (typed.length > MAX_DOCUMENT_BYTES) return null;
  const { text, document, faults } = parseSyntax(clean(typed));
  return document && faults.length === 0 ? { text, document } : null;
}

/**
 * Reads YAML or JSON as people type it. The schema says what each value is meant to be; its own error
 * messages and descriptions are used in the problems, and a refinement's `params.code` becomes the code.
 */
export function readDocument<T>(
  typed: string,
  schema: z.ZodType<T>,
  { kind = 'document' }: ReadOptions = {},
): Parsed<T> {
  if (typed.length > MAX_DOCUMENT_BYTES || new TextEncoder().encode(typed).length > MAX_DOCUMENT_BYTES) {
    return refuse(`${kind}/too-large`, TOO_LARGE);
  }
  if (typed.includes('\0')) return refuse(`${kind}/not-utf8`, NOT_UTF8);
  const { text, document, faults } = parseSyntax(clean(typed));
  const fail = (more: Fault[]): Parsed<T> => ({
    ok: false,
    problems: [...faults, ...more]
      .sort((a, b) => a.offset - b.offset)
      .slice(0, MAX_PROBLEMS)
      .map((fault) => place(text, { ...fault, code: `${kind}/${fault.code}` })),
  });
  if (!document) return fail([]);
  const aliases = resolveAliases(document);
  if (!(aliases instanceof Map)) return fail([aliases]);

  const shape = shapeOf(schema);
  const { contents } = document;
  if (!contents || (isScalar(contents) && contents.source === '')) {
    if (faults.length > 0) return fail([]);
    const defaults = schema.safeParse({});
    if (defaults.success) return { ok: true, value: defaults.data };
    return refuse(`${kind}/empty`, `This file is empty. Write ${describe(shape)}.`);
  }
  const root = walk({ text, aliases }, contents, shape, '');
  // A document is small, so compiling its schema would cost more than it saves.
  const result = schema.safeParse(root.value, { error: () => UNWORDED, jitless: true });
  if (result.success && faults.length + root.faults.length === 0) return { ok: true, value: result.data };
  const issues = (result.error?.issues ?? []).flatMap((issue) => faultOf(root, issue) ?? []);
  // An entry that was blanked out for its syntax is not also missing.
  const blanked = faults.some(({ code }) => code !== 'tab');
  return fail([...root.faults, ...issues.filter(({ code }) => !blanked || code !== 'missing')]);
}
