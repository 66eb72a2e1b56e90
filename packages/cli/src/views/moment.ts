import { printable } from '@jev-arena/document';
import { toSeconds } from '@jev-arena/engine';
import { whyPicked } from '@jev-arena/insight';
import { type Decision, type Film, inspect } from '@jev-arena/match';
import { DANGER_LEVELS, labelBrain } from '@jev-arena/mind';
import { bar, color, pad, percent } from '../terminal.ts';
import { sideName } from './fight-result.ts';

/** One decision in full: what the brain was told, what it answered, and which rule won. */
export function describeMoment(film: Film, decision: Decision): string {
  const { fighter, brain } = film.recording[decision.side];
  const seen = inspect(film, decision);
  const gauge = (p: number): string => `${bar(p, 20)} ${pad(percent(p), 4, 'r')}`;
  const bars = (probabilities: Record<string, number>): string[] =>
    Object.entries(probabilities)
      .sort(([, a], [, b]) => b - a)
      .map(([name, p]) => `  ${pad(name, 13)} ${gauge(p)}`);
  const lines = [
    `${sideName(film.recording, seen.side)} (${seen.side}), piloted by ${printable(labelBrain(brain))}`,
    color.dim(
      `asked at ${toSeconds(seen.askedTick).toFixed(2)} s, landed at ${toSeconds(seen.tick).toFixed(2)} s`,
    ),
  ];
  if (seen.request) {
    const { now, background } = seen.request.state;
    lines.push(
      '',
      color.bold(`It was told${seen.reconstructed ? " (in today's wording, which has changed since)" : ''}`),
    );
    lines.push(...`${now} ${background}`.split(/(?<=\.) /).map((sentence) => `  ${sentence}`));
  }
  if (decision.answers) {
    lines.push(
      '',
      color.bold('It answered'),
      ...bars(seen.probabilities.move),
      '',
      ...bars(seen.probabilities.act),
    );
    for (const [i, { p, fired }] of seen.reflexes.entries()) {
      const { when, do: option, threshold } = fighter.reflexes[i];
      const answer =
        p === null
          ? color.dim(`not asked, as ${option} was not on offer`)
          : `${gauge(p)} of ${percent(threshold)} needed${fired ? ': fired' : ''}`;
      lines.push('', `  Reflex ${i + 1}: "${printable(when)}" → ${option}`, `  ${' '.repeat(13)} ${answer}`);
    }
    if (seen.danger !== null)
      lines.push('', `  Danger: ${DANGER_LEVELS[Math.round(seen.danger)]} (${seen.danger.toFixed(1)} of 3)`);
  }
  lines.push(
    '',
    color.bold('So it chose'),
    ...(['move', 'act'] as const).map((kind) => `  ${printable(whyPicked(fighter, seen, kind))}`),
    '',
  );
  return lines.join('\n');
}
