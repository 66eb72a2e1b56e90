import { DAMAGE_SOURCES, MOVES } from '@jev-arena/engine';
import { type Ablation, type CoachReport, type Moment, RANGES, type ReflexReport } from '@jev-arena/insight';
import type { JSX } from 'preact';
import { percent, signed } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { IntervalBar } from '../ui/interval.tsx';
import { Meter } from '../viewer/meter.tsx';
import { gameWords } from '../viewer/game-words.ts';
import { coachWords } from './coach-words.ts';
import { HeatMap } from './heat-map.tsx';
import { Measured, toneOf } from './scorecard.tsx';
import type { Study } from './use-study.ts';
import { words } from './words.ts';
import './coach.css';

const FINDINGS = 3;

export function Coach({ study, onWatch }: { study: Study; onWatch: (moment: Moment) => void }): JSX.Element {
  const t = coachWords();
  const { report, ablation } = study.shown;
  if (!report || study.fresh.alone) return <p class="hint">{t.waiting}</p>;
  return (
    <div class={`coach ${study.fresh.report ? '' : 'stale'}`} aria-busy={!study.fresh.report}>
      <Measured on={report.measuredOn} />
      <ol class="findings">
        {report.findings.slice(0, FINDINGS).map((finding) => {
          const { title, evidence, remedy } = t.advice(finding);
          return (
            <li class={finding.fault ? 'fault' : ''}>
              <h3>{title}</h3>
              <button type="button" class="button" onClick={() => onWatch(finding.moment)}>
                <Icon name="play" />
                {t.watch}
              </button>
              <p class="muted">{evidence}</p>
              <p>{remedy}</p>
            </li>
          );
        })}
      </ol>
      <section class={study.fresh.ablation ? '' : 'stale'}>
        <h3 class="eyebrow">{t.worth}</h3>
        {ablation && <Worth ablation={ablation} />}
        <p class="hint">{study.fresh.ablation ? t.worthHint(study.fresh.ablation.gamesEach) : t.weighing}</p>
      </section>
      <div class="maps">
        <HeatMap map={report.map} layer="stands" title={t.stands} />
        <HeatMap map={report.map} layer="hurt" title={t.hurt} />
      </div>
      <p class="hint">{t.mapHint}</p>
      {report.reflexes.length > 0 && (
        <section>
          <h3 class="eyebrow">{t.reflexes}</h3>
          <div class="histograms">
            {report.reflexes.map((reflex) => (
              <Histogram reflex={reflex} />
            ))}
          </div>
          <p class="hint">{t.histogramHint}</p>
        </section>
      )}
      <Habits report={report} />
    </div>
  );
}

function Worth({ ablation: { parts, settings } }: { ablation: Ablation }): JSX.Element {
  const t = coachWords();
  const names = gameWords().options;
  const rows = [
    ...parts.map((part) => ({
      ...part,
      tag: part.kind === 'sentence' ? '' : `${t.kinds[part.kind]} · ${names[part.option]}`,
    })),
    ...settings
      .filter(({ verdict }) => verdict === 'helps')
      .map((setting) => ({
        ...setting,
        tag: t.kinds.setting,
        text: `${setting.kind === 'threshold' ? t.threshold(setting.index + 1) : words().fields.min_confidence}: ${setting.from} → ${setting.to}`,
      })),
  ];
  const reach = Math.max(50, ...rows.flatMap(({ low, high }) => [-low, high]));
  return (
    <ul class="worth">
      {rows.map(({ text, tag, verdict, elo, low, high }) => (
        <li style={{ '--tone': toneOf(low, high), '--weight': low * high > 0 ? Math.abs(elo) / reach : 0 }}>
          <p>
            {tag && <span class="badge">{tag}</span>} {text}
          </p>
          <div>
            {verdict === 'idle' || verdict === 'unread' ? null : (
              <>
                <b>{signed(elo)}</b> <small>{`${signed(low)} … ${signed(high)}`}</small>
                <IntervalBar value={elo} low={low} high={high} scale={[-reach, reach]} par={0} />
              </>
            )}
            <small>{t.effects[verdict]}</small>
          </div>
        </li>
      ))}
    </ul>
  );
}

function Histogram({ reflex }: { reflex: ReflexReport }): JSX.Element {
  const t = coachWords();
  const { histogram, threshold } = reflex;
  const tallest = Math.log1p(Math.max(1, ...histogram));
  return (
    <figure>
      <q>{reflex.when}</q>
      <div class="bins" aria-hidden="true">
        {histogram.map((count, bin) => (
          <span
            class={(bin + 0.5) / histogram.length >= threshold ? 'past' : ''}
            title={String(count)}
            style={{ height: percent(Math.log1p(count) / tallest) }}
          />
        ))}
        <i style={{ left: percent(threshold) }} data-label={percent(threshold)} />
      </div>
      <figcaption class="hint">{t.counts(reflex)}</figcaption>
    </figure>
  );
}

function Habits({ report: { behaviour } }: { report: CoachReport }): JSX.Element {
  const t = coachWords();
  const share = (label: string, value: number): [string, number, string] => [label, value, percent(value)];
  const damage = (kind: 'dealt' | 'taken'): [string, number, string][] =>
    DAMAGE_SOURCES.map((source) => [
      t.sources[source],
      behaviour[kind][source] / 100,
      behaviour[kind][source].toFixed(1),
    ]);
  const groups = [
    { title: t.dealt, rows: damage('dealt') },
    { title: t.taken, rows: damage('taken') },
    { title: t.moves, rows: MOVES.map((move) => share(gameWords().options[move], behaviour.moves[move])) },
    {
      title: t.states,
      rows: [
        ...RANGES.map((range, i) => share(t.range(range), behaviour.ranges[i])),
        share(t.outOfEnergy, behaviour.outOfEnergy),
        share(t.outsideZone, behaviour.outsideZone),
        share(t.fallback, behaviour.fallback.move),
        share(t.fizzled, behaviour.fizzled),
      ],
    },
  ];
  return (
    <div class="habits">
      {groups.map(({ title, rows }) => (
        <section>
          <h3 class="eyebrow">{title}</h3>
          {rows.map(([label, level, figure]) => (
            <p>
              {label}
              <Meter share={Math.min(1, level)} />
              <b>{figure}</b>
            </p>
          ))}
        </section>
      ))}
    </div>
  );
}
