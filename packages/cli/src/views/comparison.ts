import { printable } from '@jev-arena/document';
import { type Comparison, isShare, labelShift } from '@jev-arena/insight';
import type { Change } from '@jev-arena/ladder';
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
  const [before, after] = [found.before.score, found.after.score];
  const size = sizeOf(found, before, after);
  const headline = color.bold(tinted(`${HEADLINES[found.verdict]}${size && `: ${size} Elo`}`, found));
  const opponents = table(
    [
      ['Score against', 'Old', 'New', 'Elo', ''],
      ...found.opponents.map((opponent) => [
        printable(opponent.name),
        percent(opponent.before),
        percent(opponent.after),
        tinted(sizeOf(opponent, opponent.before, opponent.after), opponent),
        opponent.low > 0 || opponent.high < 0 ? '' : color.dim('within noise'),
      ]),
      ['All', percent(before), percent(after), size],
    ],
    'lrrrl',
  );
  return [
    ...top,
    isSweep(before, after)
      ? `${headline} (one version won or lost every fight, which sets no exact figure)`
      : `${headline} (95% interval ${interval(found)})`,
    ...remarks(found),
    '',
    opponents,
    '',
    shifts(found),
  ].join('\n');
}

function isSweep(before: number, after: number): boolean {
  return before !== after && [before, after].some((score) => score === 0 || score === 1);
}

/** A sweep fits any Elo however large, so only the near end of its interval says anything. */
function sizeOf({ elo, low, high }: Change, before: number, after: number): string {
  if (!isSweep(before, after)) return signed(elo);
  return low > 0 ? `≥ ${signed(low)}` : high < 0 ? `≤ ${signed(high)}` : '';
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
