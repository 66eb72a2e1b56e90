import { Composer, type CST, type Document, Lexer, Parser, visit, type YAMLError } from 'yaml';
import { MAX_DEPTH, MAX_DOCUMENT_BYTES } from './limits.ts';
import { printable } from './printable.ts';
import type { Fault } from './problem.ts';

export const QUOTE_IT = 'Put the whole text in "double quotes"';
export const COLON_IN_TEXT = `A colon followed by a space starts a new key in YAML. If it is part of the text, put the whole text in "double quotes"; if it is a key, line it up with the keys beside it.`;
export const TOO_DEEP = `Lists and keys are nested more than ${MAX_DEPTH} deep. Remove some levels.`;

const MOST_REPAIRS = 20;
/** Indentation and list dashes, a key with its colon, and what follows. */
const ENTRY = /^( *(?:- +)*)([\w"'][\w"' -]{0,40}:(?=\s|$))?[ \t]*(.*)$/s;

export interface Syntax {
  /** The text that the tree's offsets refer to. It has the lines of the original. */
  text: string;
  /** Missing where the text is past repair. */
  document?: Document.Parsed;
  faults: Fault[];
}

/**
 * One slip in YAML sets off a train of errors. So each is explained, its entry is blanked out and the
 * text is parsed again, which lets the rest of the file be checked in the same run.
 */
export function parseSyntax(original: string): Syntax {
  let text = original;
  const faults: Fault[] = [];
  // Each repair costs a parse, so a large file gets fewer.
  while (faults.length <= Math.min(MOST_REPAIRS, MAX_DOCUMENT_BYTES / (text.length + 1))) {
    const documents = compose(text);
    if (!Array.isArray(documents)) return { text, faults: [...faults, documents] };
    const [document, second] = documents.filter((each, i) => i === documents.length - 1 || !isBlank(each));
    if (second && !isBlank(second)) {
      const message = 'A second document starts here. Remove the "---" line, or give it a file of its own.';
      return { text, faults: [...faults, { offset: second.range[0], code: 'several-documents', message }] };
    }
    // YAML reserves a leading @, but the parser reads the text well enough, and handles start with one.
    const errors = document.errors.filter((error) => error.code !== 'BAD_SCALAR_START');
    if (errors.length === 0) return { text, document, faults };

    const tab = text.search(/^ *\t[ \t]*[^\s#]/m);
    if (tab >= 0 && faults.length === 0) {
      const message = 'YAML cannot be indented with tabs. Use two spaces for each, here and further down.';
      faults.push({ offset: tab, code: 'tab', message });
      text = text.replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '));
      continue;
    }
    const error = errors.reduce((first, each) => (each.pos[0] < first.pos[0] ? each : first));
    const fault = explain(text, error, document);
    if (faults.some(({ offset }) => offset === fault.offset) || isTabsDoing(original, text, fault)) break;
    faults.push(fault);
    // What is left of JSON with a line blanked out says nothing about the file.
    if (/^\s*[{[]/.test(text)) break;
    text = blankEntry(text, fault);
  }
  return { text, faults };
}

/** Among lines indented with spaces, a tab's depth is a guess, and a fault beside it may be only that guess. */
function isTabsDoing(original: string, text: string, { offset }: Fault): boolean {
  const at = text.slice(0, offset).split('\n').length - 1;
  const around = original.split('\n').slice(Math.max(0, at - 1), at + 2);
  return around.some((line) => /^ *\t/.test(line)) && /^ +\S/m.test(original);
}

function isBlank({ contents, errors }: Document.Parsed): boolean {
  return errors.length === 0 && (!contents || contents.range[0] === contents.range[1]);
}

/** Feeds the parser a token at a time, so as to stop at the first level too many. */
function compose(text: string): Document.Parsed[] | Fault {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > MAX_DEPTH + 2)
      return { offset: parser.offset, code: 'too-deep', message: TOO_DEEP };
  }
  tokens.push(...parser.end());
  const composer = new Composer({ schema: 'core', resolveKnownTags: false, uniqueKeys: false });
  return Array.from(composer.compose(tokens, true, text.length));
}

function lineAt(text: string, offset: number): { start: number; line: string } {
  const start = text.slice(0, offset).lastIndexOf('\n') + 1;
  return { start, line: text.slice(start).split('\n', 1)[0] };
}

function explain(text: string, error: YAMLError, document: Document.Parsed): Fault {
  const at = Math.min(openingQuote(error, document) ?? error.pos[0], text.trimEnd().length);
  const { start, line } = lineAt(text, at);
  const offset = Math.max(at, start + line.search(/\S/));
  const [, , key, value = ''] = ENTRY.exec(line) ?? [];
  const fault = (code: string, message: string): Fault => ({ offset, code, message });
  if (/^\s*[{[]/.test(text))
    return fault('syntax', `${printable(error.message)}. Check the commas, quotes and brackets here.`);
  if (key && /^["']/.test(value)) {
    return fault(
      'quotes',
      `The quotes here do not enclose the whole text, or it holds a quote or backslash. Write "${key} >" and put the text, indented, on the next line.`,
    );
  }
  if (key && /^[>|]./.test(value)) {
    return fault(
      'syntax',
      `Text cannot follow "${value[0]}" on the same line. Move it to the next line, indented.`,
    );
  }
  if (key && /^[[\]{}*&!?-]/.test(value)) {
    return fault(
      'syntax',
      `"${value[0]}" has a meaning in YAML. If this is text, put it in "double quotes"; if not, check the brackets and commas, and give each "-" its own line.`,
    );
  }
  if (key && (error.code === 'BLOCK_AS_IMPLICIT_KEY' || /:(\s|$)/.test(value)))
    return fault('colon-in-text', COLON_IN_TEXT);
  if (!key && /^[\w-]+ *(:\S|=|：)/.test(value)) {
    return fault('syntax', 'A key needs a colon and then a space before its value, as in "key: value".');
  }
  if (!key && value.startsWith('//')) return fault('syntax', 'A comment starts with "#", not "//".');
  if (!key) {
    return fault(
      'syntax',
      'This line is not "key: value". If it is text, indent it under a line such as "key: >", where it may hold ":" and "#".',
    );
  }
  return fault(
    'indentation',
    'This line does not line up with those around it. Start keys of one level in the same column.',
  );
}

/** The parser reports a quote that is never closed where it gave up, but the fix is where it opened. */
function openingQuote(error: YAMLError, document: Document.Parsed): number | undefined {
  if (error.code !== 'MISSING_CHAR') return undefined;
  let start: number | undefined;
  visit(document, {
    Scalar(_, { type, range }) {
      if (type?.startsWith('QUOTE') && range?.[1] === error.pos[0]) start = range[0];
    },
  });
  return start;
}

/** Turns the entry that holds a fault into spaces, along with the lines indented under it. */
function blankEntry(text: string, { offset, code }: Fault): string {
  const { start, line } = lineAt(text, offset);
  const [, indent = '', key = '', value = ''] = ENTRY.exec(line) ?? [];
  const above = start > 0 ? lineAt(text, start - 1).line : '';
  // Text that starts under its key goes as a whole.
  const opensText = !key && above.trimEnd().endsWith(':') && above.search(/\S/) < indent.length;
  const from = start + (value && key && code !== 'indentation' ? indent.length + key.length : 0);
  const under = new RegExp(`^(?:\\n+ {${indent.length + (opensText ? 0 : 1)}}[^\\n]*)*`);
  const end = start + line.length;
  const to = end + (under.exec(text.slice(end))?.[0].length ?? 0);
  return text.slice(0, from) + text.slice(from, to).replace(/[^\n]/g, ' ') + text.slice(to);
}
