import { printable } from '@jev-arena/document';
import { type Comparison, isShare, labelShift } from '@jev-arena/insight';
import { color, percent, table } from '../terminal.ts';
import { interval, measuredLine, signed, tinted } from './measured.ts';

const MOST_SHIFTS = 6;

const HEADLINES: Record<Comparison['verdict'], string> = {
  better: 'Better',
  worse: 'Worse',
  'no-difference': 'No difference worth having',
  inconclusive: 'Inconclusive',
};

export function describeComparison(found: Comparison, labels: { before: string; after: string }): string {
  const title = printable(`${labels.after} against ${labels.before}`);
  const top = [color.bold(title), measuredLine(found.games, found.measuredOn), ''];
  if (found.same === 'text')
    return [...top, `${color.bold('No difference:')} the two are alike in all that affects play.`].join('\n');
  const headline = `${HEADLINES[found.verdict]}: ${signed(found.elo)} Elo`;
  const opponents = table(
    [
      ['Score against', 'Old', 'New', 'Elo', ''],
      ...found.opponents.map((opponent) => [
        printable(opponent.name),
        percent(opponent.before),
        percent(opponent.after),
        tinted(signed(opponent.elo), opponent),
        opponent.low > 0 || opponent.high < 0 ? '' : color.dim('within noise'),
      ]),
      ['All', percent(found.before.score), percent(found.after.score), signed(found.elo)],
    ],
    'lrrrl',
  );
  return [
    ...top,
    `${color.bold(tinted(headline, found))} (95% interval ${interval(found)})`,
    ...remarks(found),
    '',
    opponents,
    '',
    shifts(found),
  ].join('\n');
}

function remarks({ same, verdict, margin, stopped, measuredOn, before, after }: Comparison): string[] {
  if (same === 'play') {
    const hint = measuredOn.brain.kind === 'rules' ? ' validate shows how the mock reads it.' : '';
    return [`Every fight went exactly the same way with both versions.${hint}`];
  }
  if (verdict === 'no-difference')
    return [`Any change is under ${margin} Elo. For a finer answer, allow more --games.`];
  if (verdict !== 'inconclusive') return [];
  if (stopped !== null) return ['Play stopped before the answer was known.'];
  const lopsided = [before, after].every(({ score }) => Math.abs(score - 0.5) > 0.45);
  return [
    lopsided
      ? 'These opponents are too unequal a match to tell the two apart. Choose others with --against.'
      : 'The fights ran out before the answer was known. Allow more with --games.',
  ];
}

function shifts(found: Comparison): string {
  if (found.shifts.length === 0) return 'Its behaviour hardly shifted.';
  return table([
    ['How behaviour shifted', 'Old', 'New'],
    ...found.shifts
      .slice(0, MOST_SHIFTS)
      .map((shift) => [
        labelShift(shift),
        ...[shift.before, shift.after].map((value) => (isShare(shift) ? percent(value) : value.toFixed(1))),
      ]),
  ]);
}
