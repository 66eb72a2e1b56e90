import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { offlineBrain } from '@jev-arena/brains';
import type { HttpBrain } from '@jev-arena/brains/remote';
import { nearest } from '@jev-arena/document';
import type { Site } from '@jev-arena/match';
import type { Command } from 'commander';
import { interruptSignal, UsageError } from '../exit.ts';
import { fightersFolder } from '../fighters.ts';
import { BrainPool } from '../play/brain-pool.ts';
import { listingOf } from '../play/remotes.ts';
import type { BrainOptions } from '../program/options.ts';
import { createApp } from '../server/app.ts';
import { hostInUrl, isEveryAddress, isExposed } from '../server/guard.ts';
import { listen } from '../server/listen.ts';
import { hasSeasons, ladderFolder, pageFighters, pageFolder, repositoryName } from '../site.ts';
import { dollars, plural, print, tell } from '../terminal.ts';

interface Options extends BrainOptions {
  brain?: string[];
  port: number;
  host: string;
  open: boolean;
  ladder?: string;
  fighters?: string;
}

export async function run(options: Options, command: Command): Promise<void> {
  refuseStrayWord(command);
  fightersFolder(options.fighters);
  const page = pageFolder();
  const ladder = ladderFolder(options.ladder);
  const repository = repositoryName();
  const pool = await BrainPool.open({ ...options, brain: undefined });
  const brains = await relayedBrains(pool, options.brain ?? []);

  const server = createServer();
  // "localhost" alone may mean only ::1, which clients that try 127.0.0.1 would miss.
  const { address, port } = await listen(
    server,
    options.host === 'localhost' ? '127.0.0.1' : options.host,
    options.port,
  );
  const token = isExposed(address) ? randomBytes(18).toString('base64url') : null;
  const site = (): Site => ({
    fighters: pageFighters(options.fighters),
    repository,
    ladder: ladder !== null,
    seasons: hasSeasons(ladder),
    brains: brains.map(listingOf),
    relay: true,
  });
  const app = createApp({ page, ladder, site, brains, host: options.host, token });
  server.on('request', getRequestListener(app.fetch));

  const host = isEveryAddress(address) ? 'localhost' : hostInUrl(options.host);
  const url = `http://${host}:${port}${token ? `/?token=${token}` : ''}`;
  print(url);
  if (token)
    tell(
      'Other machines can reach this server. Whoever has the token in that address can spend on your keys.',
    );
  if (!options.quiet) tell('Jev Arena is running. Press Ctrl-C to stop it.');
  if (options.open) void openBrowser(url);
  await once(interruptSignal(), 'abort');
  server.close();
  server.closeAllConnections();
  await pool.close();
  const { calls, costUsd } = pool.spent;
  if (calls > 0 && !options.quiet)
    tell(`Made ${plural(calls, 'call')}${costUsd > 0 ? `, for ${dollars(costUsd)}` : ''}.`);
}

/** Those that have a name, and those that `--brain` gives. The page can reach no others. */
async function relayedBrains(pool: BrainPool, ids: string[]): Promise<HttpBrain[]> {
  const remotes = await pool.remotes();
  const given = ids.filter((id) => !offlineBrain(id)).map((id) => remotes.get(id));
  const brains = [...new Set([...given, ...remotes.named()])];
  const twin = brains.find((brain) => brains.find(({ id }) => id === brain.id) !== brain);
  if (twin)
    throw new UsageError(`Two brains would both be shown as ${twin.id}. Name them in JEV_ARENA_ENDPOINTS.`);
  return brains;
}

/** As the default command, `serve` is handed any word that is not a command's name. */
function refuseStrayWord(command: Command): void {
  const [word] = command.args;
  if (word === undefined) return;
  const close = nearest(word, command.parent?.commands.map((known) => known.name()) ?? []);
  throw new UsageError(
    `There is no command "${word}". ${close ? `Did you mean ${close}?` : 'See jev-arena --help.'}`,
  );
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url).catch(() => tell('No browser could be opened. Open the address above in yours.'));
}
