import type { Command } from 'commander';
import { examples, fightersOption, jsonOption, lazily } from './options.ts';

export function addFighterFileCommands(program: Command): void {
  program
    .command('new')
    .description('write a commented fighter file to start from')
    .argument('<name>', "the fighter's name, in quotes if it has spaces")
    .option('--author <handle>', 'your GitHub handle; the file is named for it, as a pull request needs')
    .option('--fighters <dir>', 'the folder to write it in (default: ./fighters)')
    .addHelpText('after', examples('new "Iron Heron" --author your-handle'))
    .action(lazily(() => import('../commands/new.ts')));

  program
    .command('validate')
    .description('check fighter files')
    .argument('[files...]', 'files, folders or ids (default: the folder of fighters)')
    .addOption(fightersOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('validate', 'validate fighters/iron-heron.yaml --json'))
    .action(lazily(() => import('../commands/validate.ts')));
}
