import { printable } from '@jev-arena/document';
import { DAMAGE_SOURCES } from '@jev-arena/engine';
import type { CellResult, Plan } from '@jev-arena/insight';
import { labelAids, labelBrain } from '@jev-arena/mind';
import { color, percent, plural, table } from '../terminal.ts';
import { costLabel } from './cost.ts';
import { scale, SCALE_HEAD } from './scale.ts';

const latencyLabel = (ms: number | null): string => (ms === null ? 'own' : `${ms} ms`);

const AXES: [heading: string, value: (cell: CellResult) => string][] = [
  ['Brain', (cell) => printable(cell.brain)],
  ['Mode', (cell) => cell.mode],
  ['Latency', (cell) => (cell.mode === 'lockstep' ? 'none' : latencyLabel(cell.latencyMs))],
  ['Aids', (cell) => labelAids({ ...cell.aids, hide: [] }) || 'none'],
  ['Hidden', (cell) => cell.aids.hide.join(', ') || 'none'],
];

/** One table and one chart. What is the same in every cell is said once, under them. */
export function experimentText(title: string, plan: Plan, cells: CellResult[]): string {
  const axes = AXES.filter(([, value], i) => i === 0 || new Set(cells.map(value)).size > 1);
  const heads = axes.map(([heading]) => heading);
  const labels = (cell: CellResult): string[] => axes.map(([, value]) => value(cell));
  const figures = (cell: CellResult, i: number): (string | number)[] =>
    cell.score === null
      ? []
      : [
          percent(cell.score),
          `${Math.round(100 * cell.low)}–${percent(cell.high)}`,
          ...DAMAGE_SOURCES.map((source) => Math.round(cell.taken[source])),
          `${(100 * cell.late).toFixed(1)}%`,
          percent(cell.ownShare),
          costLabel(cell.costUsd, plan.cells[i].brain, plan.ingredients.opponent.brain),
        ];
  const left = 'l'.repeat(axes.length);
  const rows = [
    [...heads, 'Fights', 'Score', 'Interval', 'Bolt', 'Heavy', 'Melee', 'Zone', 'Late', 'Own', 'Cost'],
    ...cells.map((cell, i) => [...labels(cell), cell.games, ...figures(cell, i)]),
  ];
  const chart = [
    [...heads, SCALE_HEAD],
    ...cells.map((cell) => [...labels(cell), cell.score === null ? '' : scale(cell.score, cell, 0.5)]),
  ];
  const steady = AXES.filter((axis) => !axes.includes(axis)).map(
    ([heading, value]) => `${heading.toLowerCase()}: ${value(cells[0])}`,
  );
  return [
    color.bold(printable(title)),
    table(rows, `${left}r`),
    table(chart, 'l'),
    color.dim(footer(plan, cells, steady)),
  ].join('\n\n');
}

function footer(plan: Plan, cells: CellResult[], steady: string[]): string {
  const { opponent, arena, seeds } = plan.ingredients;
  const brains = [...new Map(cells.map((cell) => [cell.brain, cell])).values()].map(({ brain, kind }) => {
    const models = new Set(cells.flatMap((cell) => (cell.brain === brain ? cell.models : [])));
    return `${labelBrain({ id: brain, kind })}${models.size > 0 ? `: ${[...models].join(' and ')}` : ''}`;
  });
  const against = [
    labelBrain(opponent.brain),
    opponent.latency !== 'own' && latencyLabel(opponent.latency),
    labelAids(opponent.aids),
  ];
  return [
    `${brains.join('; ')}.`,
    `Against ${against.filter(Boolean).join(', ')}; ${[`arena: ${arena.name}`, ...steady].join('; ')}.`,
    `${plural(plan.pairings.length, 'pairing')} on ${plural(seeds, 'seed')} each, from both sides. Intervals are 95%.`,
    'Bolt to Zone: damage taken in a fight. Late: answers that timed out or fizzled. Own: picks the brain made.',
  ]
    .map(printable)
    .join('\n');
}
