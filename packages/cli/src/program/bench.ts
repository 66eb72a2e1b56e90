import type { Command } from 'commander';
import { examples, jsonOption, lazily, numberFrom, withBrainOptions, withPlayOptions } from './options.ts';

export function addBenchCommands(program: Command): void {
  withBrainOptions(
    program
      .command('calibrate')
      .description("score a brain's probabilities against the engine's truth")
      .option('--brain <id>', 'the brain (default: jev if TYPESAFE_API_KEY is set, else mock)')
      .option('--samples <n>', 'statements to ask, one call each', numberFrom(2, 100_000), 1000)
      .option('--seed <n>', 'picks the fights and the statements', numberFrom(-1e15, 1e15), 0)
      .option('--concurrency <n>', 'calls at once (default: 2)', numberFrom(1, 256))
      .option('--html <file>', 'also write the report as a page')
      .option('--force', 'let --html replace any file')
      .addOption(jsonOption()),
  )
    .addHelpText(
      'after',
      examples('calibrate --brain mock', 'calibrate --brain jev --samples 2000 --html jev.html'),
    )
    .action(lazily(() => import('../commands/calibrate.ts')));

  withPlayOptions(
    program
      .command('experiment')
      .description('compare brains, latencies and aids on the same fights')
      .argument('<file>', 'an experiment file, or the name of an example: pilots, latency or aids')
      .option(
        '--out <dir>',
        'where results are kept and resumed from (default: experiments/<name of the file>)',
      )
      .option('--replays', "keep offline fights' replays too")
      .option('--dry-run', 'say what would be played, and play nothing')
      .addOption(jsonOption()),
  )
    .addHelpText('after', examples('experiment latency', 'experiment my-test.yaml --brain jev --budget 2'))
    .action(lazily(() => import('../commands/experiment.ts')));

  program
    .command('export')
    .description('turn replays into a page that plays alone, or into training rows')
    .argument('<replay...>', 'replay files, or folders of them')
    .option('--html <file>', 'write one page that opens by double-click, offline')
    .option('--dataset <file>', 'write a row for each question, as JSON lines')
    .option('--test-share <share>', 'the share of fights marked for testing', numberFrom(0, 1, false), 0.2)
    .option('--reconstructed', 'keep requests whose wording has changed since the fight')
    .option('--force', 'replace any file')
    .option('--quiet', 'no progress or notes')
    .addHelpText(
      'after',
      examples('export fight.json --html fight.html', 'export replays --dataset rows.jsonl'),
    )
    .action(lazily(() => import('../commands/export.ts')));
}
