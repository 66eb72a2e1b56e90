import { appendFileSync, closeSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { SIDES } from '@jev-arena/engine';
import { Film, inspect, openReplay, type ReplayFile } from '@jev-arena/match';
import { BrainStop, isRemote } from '@jev-arena/mind';
import { UsageError } from '../exit.ts';
import { explainSystemError, isSystemError } from '../files.ts';
import { startingWith } from '../outputs.ts';
import { jsonLine } from '../terminal.ts';

const JSON_LINES = startingWith('a log', '{"');
const STORED = startingWith('a replay, a table or results', '{"format":', '{"version":');

/** `--log`: JSON lines, added to those that the file holds. Each is written at once, so none is lost to a kill. */
export class CallLog {
  private handle: number | null;

  constructor(private readonly path: string) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile() && stats.size > 0 && (!JSON_LINES.matches(path) || STORED.matches(path)))
      throw new UsageError(`${path} exists, and is not a log. Give --log another name.`);
    mkdirSync(dirname(path), { recursive: true });
    this.handle = openSync(path, 'a');
  }

  write(...entries: object[]): void {
    if (this.handle === null) return;
    try {
      appendFileSync(this.handle, entries.map((entry) => `${jsonLine(entry)}\n`).join(''));
    } catch (error) {
      if (!isSystemError(error)) throw error;
      // As a stop, so that a fight in progress keeps what it has paid for.
      throw new BrainStop(`The log ${this.path} cannot be written: ${explainSystemError(error)}.`);
    }
  }

  /** What a server would have been sent for each offline side of a fight, and what was answered. */
  writeOffline(file: ReplayFile): void {
    const { replay, problem } = openReplay(file.text);
    if (!replay) throw new Error(problem);
    const sides = SIDES.filter((side) => !isRemote(replay[side].brain));
    if (sides.length === 0) return;
    const film = new Film(replay, replay.result.ticks);
    const decisions = sides
      .flatMap((side) => replay.decisions[side])
      .sort((a, b) => a.askedTick - b.askedTick);
    this.write(
      ...decisions
        .filter((decision) => decision.answers)
        .map((decision) => {
          const { side, askedTick, request, probabilities, reflexes, danger } = inspect(film, decision);
          const response = { probabilities, reflexes, danger };
          return {
            brain: replay[side].brain.id,
            offline: true,
            seed: replay.seed,
            side,
            askedTick,
            request,
            response,
          };
        }),
    );
  }

  close(): void {
    if (this.handle !== null) closeSync(this.handle);
    this.handle = null;
  }
}
