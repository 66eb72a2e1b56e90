import { printable } from '@jev-arena/document';
import type { Fighter } from '@jev-arena/fighter';
import type { Ablation, Effect } from '@jev-arena/insight';
import { color, plural, table } from '../terminal.ts';
import { interval, measuredLine, signed, tinted } from './measured.ts';

const VERDICTS: Record<Effect['verdict'], string> = {
  helps: 'helps',
  hurts: 'hurts',
  noise: 'within noise',
  idle: 'no effect',
  unread: 'not read',
};

function row(effect: Effect, what: string): string[] {
  const measured = effect.verdict !== 'idle' && effect.verdict !== 'unread';
  return [
    tinted(signed(effect.elo), effect),
    measured ? interval(effect) : '',
    tinted(VERDICTS[effect.verdict], effect),
    printable(what),
  ];
}

function describePart(part: Ablation['parts'][number]): string {
  if (part.kind === 'sentence') return part.text;
  return part.kind === 'note'
    ? `Note on ${part.option}: ${part.text}`
    : `Reflex ${part.index + 1}: ${part.text} → ${part.option}`;
}

function describeSetting(setting: Ablation['settings'][number]): string {
  const name = setting.kind === 'threshold' ? `Reflex ${setting.index + 1}'s threshold` : setting.kind;
  return `${name} ${setting.from} → ${setting.to}`;
}

export function describeAblation(fighter: Fighter, found: Ablation): string {
  const { parts, settings } = found;
  const all = [...parts, ...settings];
  const note = (verdict: Effect['verdict'], text: string): string[] =>
    all.some((effect) => effect.verdict === verdict) ? [color.dim(`"${VERDICTS[verdict]}": ${text}`)] : [];
  return [
    color.bold(`What each part of ${printable(fighter.name)} is worth`),
    measuredLine(found.games, found.measuredOn),
    '',
    table(
      [['Elo', 'Interval', '', 'Having this'], ...parts.map((part) => row(part, describePart(part)))],
      'rrl',
    ),
    '',
    table(
      [
        ['Elo', 'Interval', '', 'Making this change'],
        ...settings.map((setting) => row(setting, describeSetting(setting))),
      ],
      'rrl',
    ),
    '',
    color.dim(
      `Each figure rests on ${plural(found.gamesEach, 'fight')} a version. The intervals allow for the number of things tried.`,
    ),
    ...note('idle', 'no fight went differently.'),
    ...note('unread', 'the mock skips these words (validate shows why). A real model may read them.'),
  ].join('\n');
}
