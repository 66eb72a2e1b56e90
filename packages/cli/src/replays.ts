import { type BySide, type Side, SIDES } from '@jev-arena/engine';
import { MAX_REPLAY_BYTES, type Opened, openReplay } from '@jev-arena/match';
import { isRemote } from '@jev-arena/mind';
import { UsageError } from './exit.ts';
import { findFiles, isFolder, readText } from './files.ts';
import type { OutputKind } from './outputs.ts';
import { shellWord } from './terminal.ts';

/** JSON that lies among replays in a ladder, a season or a site, and is not one. */
const REPLAY_FILE = /^(?!(leaderboard|site|seasons?|package|package-lock|tsconfig)\.json$).*\.json$/is;

/** Where replays are kept when no --out is given. A remote brain's cost money, and cannot be repeated. */
export const KEEP_FOLDER = 'replays';

/** With a digest, the name cannot be that of another fight. */
export function replayName(
  { red, blue, seed }: BySide<{ id: string }> & { seed: number },
  digest = '',
): string {
  return `${red.id.slice(0, 32)}-vs-${blue.id.slice(0, 32)}-${seed}${digest && `-${digest.slice(0, 8)}`}.json`;
}

/** The command that opens a moment of a replay. */
export function explainCommand(file: string, seconds: number, side?: Side): string {
  return `jev-arena explain ${shellWord(file)} --at ${seconds}${side ? ` --side ${side}` : ''}`;
}

/** The files that replay arguments mean: a folder is searched. */
export function replayFiles(paths: string[]): string[] {
  return paths.flatMap((path) => (isFolder(path) ? findFiles(path, REPLAY_FILE) : [path]));
}

export function openReplayFile(path: string): Opened {
  const text = readText(path, MAX_REPLAY_BYTES);
  return text.ok ? openReplay(text.value) : { replay: null, problem: text.problems[0].message };
}

/** A replay that verifies, for a command that cannot do without it. */
export function loadReplay(path: string): Extract<Opened, { digest: string }> {
  const opened = openReplayFile(path);
  if (!opened.replay || opened.problem) throw new UsageError(`${path} cannot be used: ${opened.problem}`);
  return opened;
}

/** A fight that was paid for, or played by hand, cannot be had again. */
export const FREE_REPLAY: OutputKind = {
  name: 'a replay that can be made again for free',
  matches(path) {
    const { replay } = openReplayFile(path);
    return (
      !!replay && SIDES.every((side) => !isRemote(replay[side].brain) && replay[side].brain.kind !== 'human')
    );
  },
};
