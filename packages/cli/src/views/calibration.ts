import { printable } from '@jev-arena/document';
import {
  binRows,
  calibrationNotes,
  type CalibrationReport,
  calibrationTitle,
  scoreRows,
} from '@jev-arena/insight';
import { scoreInterval } from '@jev-arena/ladder';
import { color, table } from '../terminal.ts';
import { scale, SCALE_HEAD } from './scale.ts';

export function calibrationText(report: CalibrationReport): string {
  const scales = report.bins.map(({ said, observed, samples }) =>
    scale(observed, scoreInterval(observed * samples, samples), said),
  );
  const diagram = binRows(report).map((row, i) => [...row, i === 0 ? SCALE_HEAD : scales[i - 1]]);
  return [
    color.bold(printable(calibrationTitle(report))),
    table(scoreRows(report)),
    `${table(diagram, 'lrrrl')}\n${color.dim('│ what it said; ● the share that was true, with its 95% interval. For an honest brain they meet.')}`,
    calibrationNotes(report).map(printable).join('\n'),
  ].join('\n\n');
}
