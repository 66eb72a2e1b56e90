import { Command } from 'commander';
import { printable } from '@jev-arena/document/printable';
import manifest from '../../../../package.json';
import { interrupt } from '../exit.ts';
import { addAuthorCommands } from './author.ts';
import { addBenchCommands } from './bench.ts';
import { addFightCommands } from './fight.ts';
import { addFighterFileCommands } from './fighter-file.ts';
import { addLadderCommands } from './ladder.ts';
import { examples } from './options.ts';

export function createProgram(): Command {
  const program = new Command('jev-arena')
    .description(`${manifest.description}\nA community project, not affiliated with TypeSafe AI.`)
    .version(manifest.version)
    .exitOverride()
    // These messages quote the arguments.
    .configureOutput({ outputError: (text, write) => write(text.replace(/[^\n]+/g, printable)) })
    .showHelpAfterError('(add --help for the options and an example)')
    .addHelpText('after', examples('fight berserker sniper --watch', 'new "Iron Heron"'))
    .hook('preAction', () => void process.on('SIGINT', interrupt).on('SIGTERM', interrupt));
  addFightCommands(program);
  addFighterFileCommands(program);
  addAuthorCommands(program);
  addLadderCommands(program);
  addBenchCommands(program);
  return program;
}
