import { printable } from '@jev-arena/document';
import { isMove, Opt, toSeconds } from '@jev-arena/engine';
import type { Reflex } from '@jev-arena/fighter';
import { whyPicked } from '@jev-arena/insight';
import { type Decision, type Film, inspect, type Thought } from '@jev-arena/match';
import { DANGER_LEVELS, isRemote, labelBrain } from '@jev-arena/mind';
import { bar, color, pad, percent } from '../terminal.ts';
import { sideName } from './fight-result.ts';
import { wrap } from './wrap.ts';

/** One decision in full: what the brain was told, what it answered, and which rule won. */
export function describeMoment(film: Film, decision: Decision): string {
  const { fighter, brain } = film.recording[decision.side];
  const seen = inspect(film, decision);
  const gauge = (p: number): string => `${bar(p, 20)} ${pad(percent(p), 4, 'r')}`;
  const bars = (kind: 'move' | 'act', title: string): string[] => {
    const sure = seen.confidence[kind];
    if (sure === null) return [];
    return [
      color.dim(`  ${title}, with a confidence of ${percent(sure)}`),
      ...Object.entries(seen.probabilities[kind])
        .sort(([, a], [, b]) => b - a)
        .map(([name, p]) => `    ${pad(name, 13)} ${gauge(p)}`),
    ];
  };
  const lines = [
    `${sideName(film.recording, seen.side)} (${seen.side}), piloted by ${printable(labelBrain(brain))}`,
    color.dim(
      `asked at ${toSeconds(seen.askedTick).toFixed(2)} s, landed at ${toSeconds(seen.tick).toFixed(2)} s`,
    ),
  ];
  if (seen.request) {
    const { now, background } = seen.request.state;
    const aside = !isRemote(brain)
      ? ' (as numbers; a model would be sent these words)'
      : seen.reconstructed
        ? " (in today's wording, which has changed since)"
        : '';
    lines.push('', color.bold('It was told') + color.dim(aside));
    lines.push(...`${now} ${background}`.split(/(?<=\.) /).map((sentence) => wrap(sentence, 4).slice(2)));
  }
  if (decision.answers) {
    lines.push('', color.bold('It answered'), ...bars('move', 'Its move'), ...bars('act', 'Its action'));
    for (const [i, { p }] of seen.reflexes.entries()) {
      const { when, do: option } = fighter.reflexes[i];
      const answer =
        p === null
          ? `not asked, as ${option} was not open to choice`
          : `${pad('true', 13)} ${gauge(p)}  ${fate(fighter.reflexes, seen, i)}`;
      lines.push(color.dim(`  Reflex ${i + 1}: "${printable(when)}" → ${option}`), `    ${answer}`);
    }
    if (seen.danger !== null)
      lines.push(`  Danger: ${DANGER_LEVELS[Math.round(seen.danger)]} (${seen.danger.toFixed(1)} of 3)`);
  }
  lines.push(
    '',
    color.bold('So it chose'),
    ...(['move', 'act'] as const).map((kind) => wrap(printable(whyPicked(fighter, seen, kind)), 4).slice(2)),
    '',
  );
  return lines.join('\n');
}

/** What came of a reflex that was asked. */
function fate(reflexes: Reflex[], seen: Thought, index: number): string {
  const { p, fired } = seen.reflexes[index];
  const { threshold } = reflexes[index];
  if (fired) return color.bold('fired');
  if ((p ?? 0) < threshold) return `under its threshold of ${percent(threshold)}`;
  const moves = (i: number): boolean => isMove(Opt[reflexes[i].do]);
  const winner = seen.reflexes.findIndex((other, i) => other.fired && moves(i) === moves(index));
  return `over its threshold, but ${winner < 0 ? 'overruled' : `reflex ${winner + 1} comes first`}`;
}
