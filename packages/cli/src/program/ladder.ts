import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Shard } from '@jev-arena/ladder';
import { examples, fightersOption, jsonOption, lazily, numberFrom, withPlayOptions } from './options.ts';

function shard(text: string): Shard {
  const [index, count] = /^(\d{1,3})\/(\d{1,3})$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Give I/N with I from 1 to N, such as 2/4.');
}

function salt(text: string): string {
  if (text.length <= 200) return text;
  throw new InvalidArgumentError('Give at most 200 characters.');
}

const ladderOption = (): Option =>
  new Option('--out, --ladder <dir>', "the ladder's folder").default('ladder');

function addLadder(program: Command): void {
  const ladder = withPlayOptions(
    program
      .command('ladder')
      .description('play the missing fights of a ladder, and write its tables')
      .option('--out <dir>', "the ladder's folder", 'ladder')
      .option('--games <n>', 'fights in each pairing (default: 2)', numberFrom(1, 10_000))
      .addOption(
        new Option('--format <format>', 'auto, the default, is Swiss above 16 fighters').choices([
          'auto',
          'roundrobin',
          'swiss',
        ]),
      )
      .option(
        '--rounds <n>',
        'opponents for each fighter in Swiss (default: log2 of the field, plus 2)',
        numberFrom(1, 1000),
      )
      .option('--dry-run', 'give the fights, cost and time, and change nothing')
      .option('--shard <i/n>', 'play one share of the fights, on that share of the budget', shard)
      .option('--salt <text>', 'draw other seeds for the fights that are missing', salt)
      .option('--trust', 'let ladder.yaml spend over $1, or choose a chat model')
      .option('--force', "replace a real model's table: by an offline one, a new model version or new rules")
      .addOption(jsonOption()),
  )
    .addHelpText(
      'after',
      `\nWhat is not given comes from ladder.yaml. Flags that shape the table are saved there.\n${examples('ladder', 'ladder --brain jev --games 4 --dry-run')}`,
    )
    .action(lazily(() => import('../commands/ladder.ts')));

  ladder
    .command('merge')
    .description('join shards into the ladder in --out')
    .argument('<dir...>', "the shards' folders")
    .option('--keep-settings', 'take only the brain and the model from their settings')
    .addHelpText(
      'after',
      `\nIt also takes --out, --force and --json, as \`ladder\` does.\n${examples('ladder merge shard-1 shard-2 --out ladder')}`,
    )
    .action(lazily(() => import('../commands/ladder-merge.ts')));

  ladder
    .command('plan')
    .description("print a workflow's outputs: the brain, the shards and the budget")
    .option('--has-key <true|false>', 'whether the shards will have TYPESAFE_API_KEY', 'false')
    .option(
      '--since <n>',
      'take the cost of the results after the first n off the budget',
      numberFrom(0, 1e9),
    )
    .addHelpText('after', examples('ladder plan --trust --has-key true >> "$GITHUB_OUTPUT"'))
    .action(lazily(() => import('../commands/ladder-plan.ts')));
}

function addSeason(program: Command): void {
  const season = program
    .command('season')
    .description('freeze a ladder as a season, or list the seasons')
    .addHelpText('after', examples('season archive 2027-spring --name "Spring 2027"', 'season list'));
  season
    .command('archive')
    .description('keep a frozen copy of the ladder, and add its podium to the hall of fame')
    .argument('<id>', "a name for the season's folder")
    .option('--name <text>', 'what the season is called (default: its id)')
    .addOption(ladderOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('season archive 2027-spring --name "Spring 2027"'))
    .action(lazily(() => import('../commands/season-archive.ts')));
  season
    .command('list')
    .description('show the hall of fame')
    .addOption(ladderOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('season list'))
    .action(lazily(() => import('../commands/season-list.ts')));
}

export function addLadderCommands(program: Command): void {
  withPlayOptions(
    program
      .command('smoke')
      .description('check fighter files, then fight the whole field on mock')
      .argument('<file...>', 'fighter files or ids')
      .option('--games <n>', 'fights against each opponent', numberFrom(1, 1000), 10)
      .option('--markdown', 'print Markdown, as for a pull request')
      .addOption(jsonOption().conflicts('markdown')),
  )
    .addHelpText('after', examples('smoke fighters/your-handle.yaml'))
    .action(lazily(() => import('../commands/smoke.ts')));

  addLadder(program);
  addSeason(program);

  program
    .command('build-site')
    .description('write the arena and its ladder as a static site')
    .option('--out <dir>', 'the folder to write', 'site')
    .option('--ladder <dir>', 'the ladder to show (default: ./ladder, else the built-in one)')
    .addOption(fightersOption())
    .addHelpText('after', examples('build-site --out site'))
    .action(lazily(() => import('../commands/build-site.ts')));

  program
    .command('check-pr')
    .description("check that a branch touches only its author's own fighter")
    .requiredOption('--author <handle>', 'the GitHub handle that opens the pull request')
    .option('--base <commit>', 'what it is to be merged into', 'origin/main')
    .addHelpText('after', examples('check-pr --author your-handle'))
    .action(lazily(() => import('../commands/check-pr.ts')));
}
