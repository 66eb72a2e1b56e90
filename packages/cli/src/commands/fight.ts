import { resolve } from 'node:path';
import { printable } from '@jev-arena/document';
import { isBrainDown, isCounted, type Setup } from '@jev-arena/match';
import { EXIT, type ExitStatus, UsageError } from '../exit.ts';
import { loadFighter } from '../fighters.ts';
import type { ShelfOptions } from '../play/replay-shelf.ts';
import { type Played, Venue } from '../play/venue.ts';
import type { PlayOptions } from '../program/options.ts';
import { Progress } from '../progress.ts';
import { drained, print, printJson, tell } from '../terminal.ts';
import { fightJson, fightTable, Series } from '../views/fight-result.ts';

interface Options extends PlayOptions, ShelfOptions {
  watch?: boolean;
  json?: boolean;
}

export function run(redArgument: string, blueArgument: string, options: Options): Promise<ExitStatus> {
  if (options.out && options.log && resolve(options.out) === resolve(options.log))
    throw new UsageError('--out and --log name the same file. Give each its own.');
  const red = loadFighter(redArgument, options.fighters);
  const blue = loadFighter(blueArgument, options.fighters);
  const first = options.seed ?? Math.floor(Math.random() * 1_000_000);
  const games = options.games ?? 1;

  return Venue.open(options, async (venue) => {
    const terms = await venue.terms();
    function* setups(): Generator<Setup> {
      for (let i = 0; i < games; i++) yield terms.setup(red, blue, first + i);
    }
    const shelf =
      terms.remote || options.out !== undefined
        ? new (await import('../play/replay-shelf.ts')).ReplayShelf(
            terms.setup(red, blue, first),
            terms.remote,
            options,
          )
        : null;

    if (options.games && !options.quiet) venue.announce(terms.setup(red, blue, first), games);
    venue.threads.expect(games);
    const series = new Series(terms.setup(red, blue, first));
    const progress = new Progress(
      games,
      options.quiet || options.watch || (options.json && process.stdout.isTTY),
    );
    const fights = options.watch
      ? watchAll(setups(), venue, options)
      : venue.play(setups(), { remote: terms.remote, replays: options.out !== undefined });
    const inOrder = new Map<number, Played>();
    let nextSeed = first;
    let status: ExitStatus = EXIT.done;

    for await (const played of fights) {
      const { setup, result } = played;
      shelf?.save(played);
      series.add(result);
      progress.add(result.red.costUsd + result.blue.costUsd);
      if (!isCounted(result)) {
        tell(
          `${result.reason === 'void' ? 'void' : 'stopped'} (seed ${setup.seed}): ${printable(result.note ?? '')}`,
        );
        status = EXIT.brain;
      }
      if (options.json) {
        inOrder.set(setup.seed, played);
        for (let due; (due = inOrder.get(nextSeed)); inOrder.delete(nextSeed++)) printJson(fightJson(due));
        await drained();
      } else if (!options.games && result.ticks > 0) {
        print(fightTable(played));
      }
      if (isBrainDown(series.uncounted, series.counted)) break;
    }
    progress.end();
    if (!options.json && options.games && series.counted > 0) print(series.table());
    if (shelf?.saved && !options.quiet) tell(`Saved ${printable(shelf.saved)}`);
    return status;
  });
}

async function* watchAll(setups: Iterable<Setup>, venue: Venue, options: Options): AsyncGenerator<Played> {
  const { Screen } = await import('../views/watch.ts');
  const stream = options.json ? process.stderr : process.stdout;
  if (!stream.isTTY && !options.quiet)
    tell('--watch draws only on a terminal, so the fight is played without it.');
  for (const setup of setups) {
    const screen = stream.isTTY ? new Screen(stream) : null;
    const played = await venue
      .playOne(setup, {
        signal: venue.signal,
        watched: !!screen,
        onTick: (fight) => screen?.draw(fight),
      })
      .finally(() => screen?.close());
    yield played;
    if (played.result.reason === 'stopped') return;
  }
}
