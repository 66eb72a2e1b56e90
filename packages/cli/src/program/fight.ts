import { type Command, Option } from 'commander';
import {
  examples,
  fightersOption,
  jsonOption,
  lazily,
  numberFrom,
  withBrainOptions,
  withPlayOptions,
} from './options.ts';

const brainsOption = (description: string): Option =>
  new Option('--brain <id>', `${description}; may be repeated`).argParser((id, ids?: string[]) => [
    ...(ids ?? []),
    id,
  ]);

export function addFightCommands(program: Command): void {
  withBrainOptions(
    program
      .command('serve', { isDefault: true })
      .description('open the arena in a browser (the default)')
      .allowExcessArguments()
      .option('--port <n>', 'the port, or the next free one', numberFrom(0, 65_535), 5173)
      .addOption(
        new Option('--host [address]', 'the address to listen on; alone, every address')
          .default('localhost')
          .preset('0.0.0.0'),
      )
      .option('--no-open', 'do not open a browser')
      .option('--ladder <dir>', 'the ladder to show (default: ./ladder, else the built-in one)')
      .addOption(fightersOption())
      .addOption(brainsOption('also offer this brain: a URL, or llm:MODEL')),
  )
    .addHelpText('after', examples('serve --port 8080 --no-open', 'serve --brain http://localhost:8000'))
    .action(lazily(() => import('../commands/serve.ts')));

  withPlayOptions(
    program
      .command('fight')
      .description('play one fight, or many')
      .argument('<red>', "a fighter's id or file")
      .argument('<blue>', "a fighter's id or file")
      .option('--games <n>', 'play this many, on seeds seed, seed+1, …', numberFrom(1, 1e9))
      .option('--out <path>', 'save the replay to this file; with --games, to this folder')
      .option('--force', 'let --out replace any file')
      .option('--watch', 'draw the fight live in the terminal')
      .addOption(jsonOption()),
  )
    .addHelpText('after', examples('fight berserker sniper --watch', 'fight my-bot.yaml zen --games 200'))
    .action(lazily(() => import('../commands/fight.ts')));

  withBrainOptions(
    program
      .command('brains')
      .description('list the brains that can be used, and how to enable the rest')
      .argument('[id...]', 'only these')
      .option('--check', 'make one call to each, and print its model, latency and cost')
      .addOption(brainsOption('only this one'))
      .addOption(jsonOption()),
  )
    .addHelpText('after', examples('brains', 'brains --check http://localhost:8000'))
    .action(lazily(() => import('../commands/brains.ts')));

  program
    .command('verify')
    .description('check that replays are what they claim')
    .argument('<path...>', 'replay files, folders of them, or a ladder')
    .addOption(jsonOption())
    .addHelpText('after', examples('verify fight.json', 'verify ladder'))
    .action(lazily(() => import('../commands/verify.ts')));

  program
    .command('explain')
    .description('tell the story of a fight, or what a brain saw and why it acted')
    .argument('<replay...>', 'replay files')
    .option('--at <seconds>', 'the decisions in force at this moment', numberFrom(0, 1e6, false))
    .addOption(new Option('--side <side>', 'only this side').choices(['red', 'blue']))
    .addOption(jsonOption())
    .addHelpText('after', examples('explain fight.json', 'explain fight.json --at 12.5 --side red'))
    .action(lazily(() => import('../commands/explain.ts')));
}
