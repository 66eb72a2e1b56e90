import { bySide, type Side } from '@jev-arena/engine';
import { policyOf } from '@jev-arena/mind';
import { readRow, RowError } from './decision-row.ts';
import { digestOf } from './digest.ts';
import { replayFileSchema } from './replay-schema.ts';
import { type Decision, type Replay, REPLAY_FORMAT, REPLAY_VERSION } from './replay.ts';
import { verifyReplay } from './verify.ts';

/** Over a hundred times a usual replay, and room for the longest when re-indented. */
export const MAX_REPLAY_BYTES = 8 * 1024 * 1024;

/** Each takes some 60 bytes once parsed, and can be written in two. The longest replay has 29,000. */
const MOST_BRACKETS = 50_000;

/** A replay with a `problem` can still be played, but is not what it claims to be. */
export type Opened =
  | { replay: Replay; digest: string; problem: string | null }
  | { replay: null; problem: string };

/** Reads and verifies a replay file. A problem may quote the file, so show it as text. */
export function openReplay(text: string): Opened {
  const refuse = (problem: string): Opened => ({ replay: null, problem });
  if (text.length > MAX_REPLAY_BYTES)
    return refuse(`it is over ${MAX_REPLAY_BYTES >> 20} MB, far larger than any replay`);
  if (text.length >= 2 * MOST_BRACKETS && text.split(/[[{]/, MOST_BRACKETS).length === MOST_BRACKETS)
    return refuse(`it has ${MOST_BRACKETS} lists and objects or more, far more than any replay`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse(whyNotJson(text.trim()));
  }
  if (typeof json !== 'object' || json === null || !('format' in json) || json.format !== REPLAY_FORMAT) {
    return refuse('it is JSON, but not a Jev Arena replay');
  }
  if ('version' in json && typeof json.version === 'number' && json.version > REPLAY_VERSION) {
    return refuse(
      `it has a newer format (version ${json.version}) than this release reads (${REPLAY_VERSION}); update Jev Arena`,
    );
  }
  const parsed = replayFileSchema.safeParse(json);
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0];
    return refuse(`it is damaged at ${path.join('.') || 'the top level'}: ${message.slice(0, 200)}`);
  }
  const { format: _format, version: _version, digest, ...content } = parsed.data;
  try {
    const replay = {
      ...content,
      decisions: bySide((side) => readRows(content, side, content.decisions[side])),
    };
    const sealed = (): boolean => digestOf({ ...json, digest: undefined }) === digest;
    const problem =
      verifyReplay(replay) ?? (sealed() ? null : 'it was edited: its digest does not match its content');
    return { replay, digest, problem };
  } catch (error) {
    if (error instanceof RowError) return refuse(error.message);
    throw error;
  }
}

function whyNotJson(text: string): string {
  if (text === '') return 'it is empty';
  if (!text.startsWith('{')) return 'it is not JSON, so not a replay';
  return /"digest"\s*:\s*"\w+"\s*\}$/.test(text.slice(-200))
    ? 'its JSON is broken'
    : 'its JSON is cut short or broken; copy the file again';
}

function readRows(corners: Pick<Replay, Side>, side: Side, rows: unknown[]): Decision[] {
  const policy = policyOf(corners[side].fighter);
  return rows.map((row, i) => {
    try {
      return readRow(row, side, policy, corners[side].aids);
    } catch (error) {
      if (error instanceof RowError)
        error.message = `it is damaged at ${side}'s decision ${i + 1}: ${error.message}`;
      throw error;
    }
  });
}
