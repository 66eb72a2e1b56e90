import { readFighter, type SentenceReading } from '@jev-arena/brains';
import type { Entrant, Fighter } from '@jev-arena/fighter';
import { scoreOf } from '@jev-arena/match';
import { type Finding, findingsOf } from './findings.ts';
import type { Ground } from './ground.ts';
import type { HeatMap } from './heat.ts';
import { type OpponentRecord, Scorebook, type WinRecord } from './record.ts';
import type { ReflexReport } from './reflex-study.ts';
import { pairsOf, Run, type RunOptions, type RunSummary } from './run.ts';
import { type Behaviour, Study } from './study.ts';
import type { MeasuredOn } from './terms.ts';

export const COACH_GAMES = { free: 280, paid: 28 };
const QUICK_GAMES = { free: 140, paid: 14 };

export interface WinRate {
  measuredOn: MeasuredOn;
  record: WinRecord;
  /** The hardest first. */
  opponents: OpponentRecord[];
}

export interface CoachReport extends WinRate {
  behaviour: Behaviour;
  reflexes: ReflexReport[];
  /** The strategy's sentences and the notes that the brain did not read in full. Only the mock has any. */
  unread: Pick<SentenceReading, 'field' | 'option' | 'text' | 'start' | 'end' | 'status' | 'skipped'>[];
  map: HeatMap;
  /** The most important first. Word one with `adviceOn`. */
  findings: Finding[];
}

/** `study` must hold a fight. */
export function reportOn(study: Study, terms: MeasuredOn): CoachReport {
  const onMock = terms.brain.kind === 'rules';
  return {
    measuredOn: terms,
    record: study.scores.record(),
    opponents: study.scores.opponents(),
    behaviour: study.behaviour(),
    reflexes: study.reflexes.map((reflex) => reflex.report()),
    unread: onMock ? unreadIn(study.fighter) : [],
    map: study.heat!.map(study.scores.games, study.ticks),
    findings: findingsOf(study, onMock),
  };
}

function unreadIn(fighter: Fighter): CoachReport['unread'] {
  return readFighter(fighter)
    .sentences.filter(({ field, status }) => field !== 'reflex' && status !== 'read')
    .map(({ field, option, text, start, end, status, skipped }) => ({
      field,
      option,
      text,
      start,
      end,
      status,
      skipped,
    }));
}

/** Plays the field, which must not be empty, and studies the fights. The report is null if none counted. */
export async function coach(
  ground: Ground,
  fighter: Entrant,
  field: readonly Entrant[],
  options: RunOptions = {},
): Promise<RunSummary & { report: CoachReport | null }> {
  const run = new Run(ground, fighter, field, options, COACH_GAMES);
  const study = new Study(fighter.fighter);
  for await (const { points, legs } of run.play(pairsOf([{ fighter }], 0, run.pairsIn(run.most)), true)) {
    if (points !== null)
      for (const { replay, side, file } of legs) study.add({ replay: replay!, side, file });
  }
  const { games } = study.scores;
  return { ...run.summary(games), report: games > 0 ? reportOn(study, run.terms) : null };
}

/** A quick score against the field, which must not be empty: results alone, with nothing studied. */
export async function winRate(
  ground: Ground,
  fighter: Entrant,
  field: readonly Entrant[],
  options: RunOptions = {},
): Promise<RunSummary & WinRate> {
  const run = new Run(ground, fighter, field, options, QUICK_GAMES);
  const scores = new Scorebook();
  const pairs = pairsOf([{ fighter }], 0, run.pairsIn(run.most));
  for await (const { opponent, points, legs } of run.play(pairs, false)) {
    if (points !== null) for (const { result, side } of legs) scores.add(opponent, scoreOf(result, side));
  }
  return {
    ...run.summary(scores.games),
    measuredOn: run.terms,
    record: scores.record(),
    opponents: scores.opponents(),
  };
}
