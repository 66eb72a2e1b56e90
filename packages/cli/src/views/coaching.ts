import { printable } from '@jev-arena/document';
import { DAMAGE_SOURCES, type Side } from '@jev-arena/engine';
import type { Fighter } from '@jev-arena/fighter';
import { type CoachReport, type Counsel, type Finding, RANGES } from '@jev-arena/insight';
import { bar, color, percent, table } from '../terminal.ts';
import { measuredLine } from './measured.ts';
import { wrap } from './wrap.ts';

/** A finding in words, with its moment in a file; null if that could not be saved. */
export interface Told extends Counsel, Pick<Finding, 'fault'> {
  moment: { file: string; side: Side; seconds: number; command: string } | null;
}

export function describeCoaching(
  fighter: Fighter,
  report: CoachReport,
  games: number,
  findings: Told[],
): string {
  const { score, low, high } = report.record;
  const headline = `${printable(fighter.name)} scores ${percent(score)}`;
  return [
    `${color.bold(headline)} (95% interval ${percent(low)} to ${percent(high)})\n${measuredLine(games, report.measuredOn)}`,
    record(report),
    damage(report),
    time(report),
    report.reflexes.length > 0 && reflexes(report),
    report.unread.length > 0 && unread(report),
    color.bold(heading(findings)),
    ...findings.map(finding),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function heading(findings: Told[]): string {
  if (findings.length === 0) return 'No faults or weak spots found against these opponents.';
  return findings.some(({ fault }) => fault) ? 'What matters most' : 'No faults found. Its weakest spots:';
}

function record({ opponents }: CoachReport): string {
  return table(
    [
      ['Against', 'Won', 'Drawn', 'Lost', 'Score', ''],
      ...opponents.map(({ name, wins, draws, losses, score }) => [
        printable(name),
        wins,
        draws,
        losses,
        percent(score),
        bar(score, 20),
      ]),
    ],
    'lrrrrl',
  );
}

function damage({ behaviour: { taken, dealt } }: CoachReport): string {
  return table([
    ['Damage a fight', ...DAMAGE_SOURCES],
    ['Taken', ...DAMAGE_SOURCES.map((source) => taken[source].toFixed(1))],
    ['Dealt', ...DAMAGE_SOURCES.map((source) => dealt[source].toFixed(1))],
  ]);
}

function time({ behaviour }: CoachReport): string {
  const { moves, ranges, outOfEnergy, outsideZone, actions, fallback, fizzled, seconds } = behaviour;
  const line = (label: string, items: string[]): string =>
    color.dim(label.padEnd(10)) + wrap(items.join(', '), 10).trimStart();
  const used = Object.entries(moves).filter(([, share]) => share >= 0.005);
  return [
    line(
      'Moves',
      used.sort(([, a], [, b]) => b - a).map(([move, share]) => `${move} ${percent(share)}`),
    ),
    line(
      'Range',
      ranges.map((share, i) => `${RANGES[i].replace(' range', '')} ${percent(share)}`),
    ),
    line('Time', [
      `${seconds.toFixed(1)} s a fight`,
      `out of energy ${percent(outOfEnergy)}`,
      `outside the zone ${percent(outsideZone)}`,
    ]),
    line(
      'A fight',
      Object.entries(actions).map(([action, times]) => `${action} ×${times.toFixed(1)}`),
    ),
    line('Fizzled', [`${percent(fizzled)} of actions`]),
    line('Fallback', [`${percent(fallback.move)} of moves`, `${percent(fallback.action)} of actions`]),
  ].join('\n');
}

const SPARKS = '▁▂▃▄▅▆▇█';

/** On a scale of roots, since a reflex is nearly always false and the rare answers are the ones that matter. */
function spread(histogram: number[]): string {
  const most = Math.max(...histogram);
  return histogram
    .map((count) => (count === 0 ? '·' : SPARKS[Math.floor((SPARKS.length - 1) * Math.sqrt(count / most))]))
    .join('');
}

function reflexes(report: CoachReport): string {
  return table(
    [
      ['Reflex', 'Threshold', 'Asked', 'Fired', 'Just missed', 'Shadowed', 'Answers from 0 to 1'],
      ...report.reflexes.map((reflex, i) => [
        `${i + 1} ${reflex.do}`,
        reflex.threshold,
        reflex.asked,
        reflex.fired,
        reflex.nearMisses,
        reflex.shadowed,
        spread(reflex.histogram),
      ]),
    ],
    'lrrrrrl',
  );
}

function unread(report: CoachReport): string {
  return [
    color.dim('The mock skipped these words, so they do nothing here. A real model may read them.'),
    ...report.unread.flatMap(({ skipped }) => skipped.map((words) => wrap(`"${printable(words)}"`, 2))),
  ].join('\n');
}

function finding({ title, evidence, remedy, fault, moment }: Told, i: number): string {
  return [
    `${i + 1}. ${color.bold(fault ? color.yellow(printable(title)) : printable(title))}`,
    wrap(printable(`${evidence} ${remedy}`), 3),
    ...(moment ? [`   ${color.cyan(printable(moment.command))}`] : []),
  ].join('\n');
}
