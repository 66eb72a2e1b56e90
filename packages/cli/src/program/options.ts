import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Mode } from '@jev-arena/match';
import { EXIT, type ExitStatus, wasInterrupted } from '../exit.ts';

// This folder is all that `--help` loads, so it imports nothing heavy from the rest.

export function numberFrom(low: number, high: number, whole = true): (text: string) => number {
  return (text) => {
    const value = /^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(text.trim()) ? Number(text) : NaN;
    if (value >= low && value <= high && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? 'whole ' : ''}number from ${low} to ${high}.`);
  };
}

/** Loads a command's code only when it runs. What it returns, if anything, is the exit status. */
export function lazily<Args extends unknown[]>(
  load: () => Promise<{ run: (...args: Args) => Promise<ExitStatus | void> | ExitStatus | void }>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    const status = await (await load()).run(...args);
    process.exitCode = wasInterrupted() ? EXIT.interrupted : (status ?? EXIT.done);
  };
}

export function examples(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  jev-arena ${line}`).join('\n')}`;
}

export const jsonOption = (): Option => new Option('--json', 'print JSON and nothing else');

export const fightersOption = (): Option =>
  new Option('--fighters <dir>', 'the folder of fighters (default: ./fighters, else the built-in ones)');

/** Options that were not given are undefined, so that a ladder can tell them from its own settings. */
export interface BrainOptions {
  brains?: string;
  timeout?: number;
  budget?: number;
  maxCalls?: number;
  /** No flag: the shards between which the default limit on calls is divided. */
  shares?: number;
  log?: string;
  quiet?: boolean;
}

export function withBrainOptions(command: Command): Command {
  return command
    .optionsGroup('Remote brains:')
    .option('--brains <file>', 'a brains.yaml that you trust with your keys')
    .option('--timeout <ms>', 'the time allowed for one request', numberFrom(1, 3_600_000))
    .option('--budget <usd>', 'stop at this many dollars (default: 1)', numberFrom(0, 1e6, false))
    .option(
      '--max-calls <n>',
      'stop at this many calls (default: 20000 where the price is unknown)',
      numberFrom(0, 1e12),
    )
    .option('--log <file>', 'keep every request and response, as JSON lines')
    .optionsGroup('Options:')
    .option('--quiet', 'no progress or notes');
}

export interface PlayOptions extends BrainOptions {
  fighters?: string;
  brain?: string;
  red?: string;
  blue?: string;
  mode?: Mode;
  latency?: number;
  seed?: number;
  arena?: string;
  jobs?: number;
  concurrency?: number;
  assist?: boolean;
  guard?: boolean;
  danger?: boolean;
  redAids?: Aid[];
  blueAids?: Aid[];
}

const AIDS = ['assist', 'guard', 'danger'] as const;
type Aid = (typeof AIDS)[number];

function aidList(text: string): Aid[] {
  const names = text === 'none' ? [] : text.split(',').map((name) => name.trim());
  const aids = AIDS.filter((aid) => names.includes(aid));
  if (aids.length === new Set(names).size) return aids;
  throw new InvalidArgumentError(`Give "none", or some of ${AIDS.join(', ')} with commas between.`);
}

/** For every command that plays fights. */
export function withPlayOptions(command: Command): Command {
  command
    .addOption(fightersOption())
    .optionsGroup('Play:')
    .option('--brain <id>', 'the brain for both sides (default: jev if TYPESAFE_API_KEY is set, else mock)')
    .option('--red <id>', "red's brain")
    .option('--blue <id>', "blue's brain")
    .addOption(
      new Option('--mode <mode>', 'whether the world waits for answers (default: realtime)').choices([
        'realtime',
        'lockstep',
      ]),
    )
    .option(
      '--latency <ms>',
      'land every real-time answer this long after its question',
      numberFrom(0, 60_000, false),
    )
    .option('--seed <n>', 'the first seed', numberFrom(-1e15, 1e15))
    .option('--arena <id|file>', 'pillars (default), open, corridors, scatter, or an arena file')
    .option('--assist', 'tell the brain what each option leads to, and leave out the worst')
    .option('--guard', 'override the brain to avoid serious harm')
    .option('--danger', 'also ask the brain how much danger it is in')
    .option('--red-aids <list>', 'aids for red alone, such as assist,guard', aidList)
    .option('--blue-aids <list>', 'aids for blue alone', aidList)
    .option('--jobs <n>', 'threads for offline fights (default: all cores)', numberFrom(1, 256))
    .option('--concurrency <n>', 'remote fights at once (default: 2)', numberFrom(1, 256));
  return withBrainOptions(command);
}
