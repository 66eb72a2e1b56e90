/** Something wrong with a file. Lines and columns count from 1, and the message includes the fix. */
export interface Problem {
  line: number;
  column: number;
  code: string;
  message: string;
}

export type Parsed<T> = { ok: true; value: T } | { ok: false; problems: Problem[] };

/** A problem that is still placed by its offset in the text. */
export interface Fault {
  offset: number;
  code: string;
  message: string;
}

export function place(text: string, { offset, code, message }: Fault): Problem {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, column: Array.from(lines[lines.length - 1]).length + 1, code, message };
}

/** Fails with a problem of the file as a whole. */
export function refuse(code: string, message: string): Parsed<never> {
  return { ok: false, problems: [{ line: 1, column: 1, code, message }] };
}
