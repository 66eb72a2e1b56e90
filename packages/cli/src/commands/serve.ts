import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { nearest } from '@jev-arena/document';
import type { Command } from 'commander';
import { interruptSignal, UsageError } from '../exit.ts';
import { fightersFolder } from '../fighters.ts';
import type { BrainOptions } from '../program/options.ts';
import { createApp } from '../server/app.ts';
import { listen } from '../server/listen.ts';
import { hasSeasons, ladderFolder, pageFighters, pageFolder, repositoryName } from '../site.ts';
import { print, tell } from '../terminal.ts';

interface Options extends BrainOptions {
  port: number;
  host: string;
  open: boolean;
  ladder?: string;
  fighters?: string;
}

export async function run(options: Options, command: Command): Promise<void> {
  refuseStrayWord(command);
  fightersFolder(options.fighters);
  const ladder = ladderFolder(options.ladder);
  const repository = repositoryName();
  const app = createApp({
    page: pageFolder(),
    ladder,
    site: () => ({
      fighters: pageFighters(options.fighters),
      repository,
      ladder: ladder !== null,
      seasons: hasSeasons(ladder),
      brains: [],
      relay: false,
    }),
  });
  const server = createServer(getRequestListener(app.fetch));
  // "localhost" alone may mean only ::1, which clients that try 127.0.0.1 would miss.
  const port = await listen(server, options.host === 'localhost' ? '127.0.0.1' : options.host, options.port);
  const host =
    options.host === '0.0.0.0'
      ? 'localhost'
      : options.host.includes(':')
        ? `[${options.host}]`
        : options.host;
  const url = `http://${host}:${port}`;
  print(url);
  if (!options.quiet) tell('Jev Arena is running. Press Ctrl-C to stop it.');
  if (options.open) void openBrowser(url);
  await once(interruptSignal(), 'abort');
  server.close();
  server.closeAllConnections();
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
