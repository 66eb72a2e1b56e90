import { type Command, Option } from 'commander';
import { examples, jsonOption, lazily, numberFrom, withPlayOptions } from './options.ts';

const SIDES_NOTE = `
Every seed is played from both sides. --red and --red-aids go with your fighter, and --blue and
--blue-aids with its opponents, whichever side they start on. The first seed is 1 unless given.`;

const PLAY_ONLY =
  'ablate against games red blue latency seed arena assist guard danger redAids blueAids'.split(' ');

function withAuthorOptions(command: Command, games: string, out: string): Command {
  return withPlayOptions(
    command
      .option('--against <fighter...>', 'meet these fighters, not the whole field')
      .option('--games <n>', games, numberFrom(4, 1e9))
      .option('--out <dir>', `${out} (default: ./replays)`)
      .addOption(jsonOption()),
  ).addHelpText('after', SIDES_NOTE);
}

export function addAuthorCommands(program: Command): void {
  withAuthorOptions(
    program
      .command('coach')
      .description('find out why a fighter wins and loses')
      .argument('<fighter>', "a fighter's id or file")
      .addOption(
        new Option(
          '--replays <path...>',
          'study these replays, folders or ladders, and play nothing',
        ).conflicts(PLAY_ONLY),
      )
      .option('--ablate', 'measure what each sentence, note, reflex and threshold is worth'),
    'the most fights to play (default: 280, or 28 if paid; more with --ablate)',
    'where to save the moments to watch, and paid fights',
  )
    .addHelpText('after', examples('coach sniper', 'coach sniper --ablate', 'coach sniper --replays ladder'))
    .action(lazily(() => import('../commands/coach.ts')));

  withAuthorOptions(
    program
      .command('compare')
      .description('find out whether an edit helped')
      .argument('<old>', "the old version's id or file; alone, a file to compare with git's HEAD")
      .argument('[new]', "the new version's id or file"),
    'the most fights to play; more give a finer answer (default: 2800, or 1200 if paid)',
    'where to keep paid fights',
  )
    .addHelpText(
      'after',
      examples('compare fighters/sniper.yaml', 'compare old.yaml new.yaml --against zen warden'),
    )
    .action(lazily(() => import('../commands/compare.ts')));
}
