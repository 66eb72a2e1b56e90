import { type Entrant, type Fighter, playedText } from '@jev-arena/fighter';
import { type Comparison, isShare, type MeasuredOn, rivalsOf, type Shift } from '@jev-arena/insight';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Dressed, lookOf } from '../art/look.ts';
import { percent, signed } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { IntervalBar } from '../ui/interval.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { Notice } from '../ui/notice.tsx';
import { Portrait } from '../ui/portrait.tsx';
import { nameBrain } from '../viewer/game-words.ts';
import { coachWords } from './coach-words.ts';
import { type Draft, lost } from './drafts.ts';
import type { Findings } from './study.ts';
import type { Bout } from './trial.tsx';
import { entrantOf, type Study } from './use-study.ts';
import { words } from './words.ts';
import './scorecard.css';

const MOST_OPPONENTS = 8;
const MOST_SHIFTS = 3;

interface ScorecardProps {
  field: Entrant[];
  draft: Draft;
  fighter: Fighter | null;
  saved: Fighter | null;
  dressed: Dressed;
  study: Study;
  onFight: (bout: Bout) => void;
  onUpdate: (change: Partial<Draft>) => void;
}

export function Scorecard(props: ScorecardProps): JSX.Element {
  const { field, fighter, dressed, study, onFight } = props;
  const t = words();
  const { rate } = study.shown;
  const [chosen, setChosen] = useState('');
  const look = lookOf(dressed);
  function fight(id: string): void {
    const red = entrantOf(fighter!);
    const rivals = rivalsOf(field, [red]);
    const anyone = rivals[Math.floor(Math.random() * rivals.length)] ?? red;
    onFight({ red, blue: field.find((entrant) => entrant.id === id) ?? anyone });
  }
  return (
    <aside class="scorecard" aria-label={t.winRate}>
      <section class="panel hero" style={{ '--paint': look.paint }}>
        <div class="star">
          <Portrait
            look={look}
            mood={!fighter ? 'dizzy' : (rate?.record.low ?? 0) > 0.5 ? 'happy' : 'keen'}
          />
          <h2>
            <Lettering text={dressed.name.slice(0, 48) || t.unnamed} />
          </h2>
        </div>
        {study.fresh.error && <Notice>{study.fresh.error}</Notice>}
        {study.fresh.alone ? <p class="hint">{t.alone}</p> : <Rate rate={rate} stale={!study.fresh.rate} />}
        {!fighter && <p class="hint">{t.fixFirst}</p>}
        <div class="launch">
          <select aria-label={t.opponent} onChange={({ currentTarget }) => setChosen(currentTarget.value)}>
            <option value="">{t.anyone}</option>
            {useMemo(
              () => field.map((entrant) => <option value={entrant.id}>{entrant.fighter.name}</option>),
              [],
            )}
          </select>
          <button type="button" class="button primary" disabled={!fighter} onClick={() => fight(chosen)}>
            <Lettering text={t.test} />
          </button>
        </div>
      </section>
      <Versions {...props} />
      {rate && !study.fresh.alone && (
        <section class={`panel opponents ${study.fresh.rate ? '' : 'stale'}`}>
          <h2 class="eyebrow">{rate.rivals > MOST_OPPONENTS ? t.hardest : t.opponents}</h2>
          {rate.opponents.slice(0, MOST_OPPONENTS).map(({ id, name, score, low, high }) => (
            <button
              key={id}
              type="button"
              title={t.watchAgainst(name)}
              disabled={!fighter}
              onClick={() => fight(id)}
            >
              <span>{name}</span>
              <IntervalBar
                value={score}
                low={low}
                high={high}
                scale={[0, 1]}
                par={0.5}
                color={toneOf(low - 0.5, high - 0.5)}
              />
              <b>{percent(score)}</b>
            </button>
          ))}
        </section>
      )}
    </aside>
  );
}

/** Green or red only where the whole interval lies on one side of zero. */
export function toneOf(low: number, high: number): string {
  return low > 0 ? 'var(--good)' : high < 0 ? 'var(--bad)' : 'var(--muted)';
}

export function Measured({ on }: { on: MeasuredOn }): JSX.Element {
  return <p class="badge gold measured">{words().measuredOn(nameBrain(on.brain))}</p>;
}

function Rate({ rate, stale }: { rate?: Findings['rate']; stale: boolean }): JSX.Element {
  const t = words();
  const { score = 0.5, low = 0, high = 1, wins = 0, draws = 0, losses = 0 } = rate?.record ?? {};
  return (
    <div class={`rate ${stale ? 'stale' : ''}`} aria-busy={stale}>
      <p class="headline" role="status">
        <span class="eyebrow">{t.winRate}</span>
        <b>{rate ? percent(score) : '–'}</b>
        <span>{rate && t.likely(percent(low), percent(high))}</span>
      </p>
      <IntervalBar value={score} low={low} high={high} scale={[0, 1]} par={0.5} color="var(--gold)" />
      {rate && (
        <>
          <p class="hint">{t.sample(wins, draws, losses, rate.opponents.length, rate.rivals)}</p>
          <Measured on={rate.measuredOn} />
        </>
      )}
    </div>
  );
}

function Versions({ draft, fighter, saved, study, onUpdate }: ScorecardProps): JSX.Element {
  const t = words();
  const same = draft.text === draft.saved;
  const { comparison } = study.fresh;
  const revert = (): void => {
    onUpdate({ text: draft.saved });
    lost.value = { draft, by: 'reverted' };
  };
  const status = (): string => {
    if (same) return t.unchanged;
    if (!fighter || study.fresh.alone) return t.notCompared;
    if (!saved) return t.savedInvalid;
    return playedText(saved) === playedText(fighter) ? t.playsAlike : t.comparing;
  };
  return (
    <section class="panel versions">
      <h2 class="eyebrow">{t.versions}</h2>
      <div role="status">
        {comparison ? <Verdict comparison={comparison} /> : <p class="hint">{status()}</p>}
      </div>
      <div class="row">
        <button
          type="button"
          class="button"
          disabled={same || !fighter}
          onClick={() => onUpdate({ saved: draft.text })}
        >
          <Icon name="check" />
          {t.saveVersion}
        </button>
        <button type="button" class="button" disabled={same} onClick={revert}>
          <Icon name="again" />
          {t.revert}
        </button>
      </div>
    </section>
  );
}

function Verdict({ comparison }: { comparison: Comparison }): JSX.Element {
  const t = words();
  const { verdict, elo, low, high, games, same, shifts, opponents } = comparison;
  const color = { better: 'var(--good)', worse: 'var(--bad)' }[verdict as string] ?? 'var(--text)';
  const reach = 1.15 * Math.max(100, -low, high);
  const figure = (shift: Shift, value: number): string =>
    isShare(shift) ? percent(value) : value.toFixed(1);
  const changed = opponents.filter((each) => each.low > 0 || each.high < 0).slice(0, MOST_SHIFTS);
  return (
    <div class="verdict-card">
      <p style={{ color }}>
        <b>{t.verdicts[verdict]}</b>
        <b>{signed(elo)} Elo</b>
      </p>
      <IntervalBar value={elo} low={low} high={high} scale={[-reach, reach]} par={0} color={color} />
      <p class="hint">{same ? t.foughtAlike(games) : t.change(signed(low), signed(high), games)}</p>
      <dl>
        {changed.map(({ name, before, after }) => (
          <div>
            <dt>{t.against(name)}</dt>
            <dd>{`${percent(before)} → ${percent(after)}`}</dd>
          </div>
        ))}
        {shifts.slice(0, MOST_SHIFTS).map((shift) => (
          <div>
            <dt>{coachWords().shift(shift)}</dt>
            <dd>{`${figure(shift, shift.before)} → ${figure(shift, shift.after)}`}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
