import { ACTIONS, bySide, MOVES, type Side } from '@jev-arena/engine';
import type { Reflex } from '@jev-arena/fighter';
import { type Decision, type Thought, thoughtOf } from '@jev-arena/match';
import { FAILURES, isRemote } from '@jev-arena/mind';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { looksOf } from '../art/look.ts';
import { AIDS } from '../play/messages.ts';
import { percent } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { Portrait } from '../ui/portrait.tsx';
import { Choice } from './choice.tsx';
import { gameWords, nameBrain } from './game-words.ts';
import { Inspector } from './inspector.tsx';
import { Meter } from './meter.tsx';
import type { Player } from './player.ts';
import { useDerived } from './use-derived.ts';
import { words } from './words.ts';
import './mind.css';

interface SideProps {
  player: Player;
  side: Side;
}

/** One side's mind at the player's time. */
export function Mind({ player, side }: SideProps): JSX.Element {
  const recording = player.replay.value ?? player.film.recording;
  const { fighter, brain, aids } = recording[side];
  const looks = looksOf(bySide((each) => recording[each].fighter));
  return (
    <section class={`mind ${side}`} aria-label={words().mindOf(gameWords().sides[side], fighter.name)}>
      <header>
        <Portrait look={looks[side]} facing={side === 'red' ? 'right' : 'left'} />
        <div>
          <h2>
            <Lettering text={fighter.name} />
          </h2>
          <p title={brain.model}>{nameBrain(brain)}</p>
          <p class="row">
            {isRemote(brain) && <span class="badge">{brain.model}</span>}
            {AIDS.filter((aid) => aids[aid]).map((aid) => (
              <span class="badge good">{gameWords().aids[aid]}</span>
            ))}
          </p>
        </div>
      </header>
      <Thoughts player={player} side={side} />
      <div class="creed" hidden={brain.kind === 'human'}>
        <h3 class="eyebrow">{words().strategy}</h3>
        <p tabIndex={0}>{fighter.strategy}</p>
      </div>
    </section>
  );
}

function Thoughts({ player, side }: SideProps): JSX.Element {
  const t = words();
  const { film } = player;
  const { fighter, brain, aids } = film.recording[side];
  const decisions = film.recording.decisions[side];
  // Drawn again when a decision lands, not on every tick.
  const count = useDerived(player, () => {
    const now = player.tick.value;
    return decisions.findLastIndex(({ tick }) => tick <= now) + 1;
  });
  const landed = decisions.slice(0, count.value);
  const latest = landed.at(-1);
  const own = latest && film.decisionAt(side, latest.tick);
  const thought = own && thoughtOf(film.recording, own);
  // The guard's pick stands over the brain's, whose probabilities stay on show.
  const picks = latest === own ? thought : latest && thoughtOf(film.recording, latest);
  const [inspected, setInspected] = useState<Decision | null>(null);
  const dollars = landed.reduce((sum, { nanoUsd }) => sum + nanoUsd, 0) / 1e9;
  const inspect = (): void => {
    player.pauseAt(player.time.value);
    setInspected(own!);
  };
  return (
    <>
      <div class="vitals">
        <Pulse player={player} side={side} />
        <span title={t.latency}>{thought ? `${thought.latencyMs} ms` : '–'}</span>
        <span title={t.cost}>${dollars === 0 ? 0 : dollars.toFixed(4)}</span>
        <button type="button" class="button" disabled={!own} onClick={inspect}>
          <Icon name="eye" />
          {t.inspect}
        </button>
      </div>
      {aids.danger && <Danger level={thought?.danger ?? null} />}
      <Choice
        title={t.move}
        options={MOVES}
        probabilities={thought?.probabilities.move}
        pick={picks?.move}
        source={picks?.moveSource}
        confidence={thought?.confidence.move}
        minimum={fighter.min_confidence}
      />
      <Choice
        title={t.action}
        options={ACTIONS}
        probabilities={thought?.probabilities.act}
        pick={picks?.action}
        source={picks?.actionSource}
        confidence={thought?.confidence.act}
        minimum={fighter.min_confidence}
      />
      {brain.kind !== 'human' && <Reflexes reflexes={fighter.reflexes} answers={thought?.reflexes} />}
      <Marks landed={landed} />
      {inspected && <Inspector film={film} decision={inspected} onClose={() => setInspected(null)} />}
    </>
  );
}

function Pulse({ player, side }: SideProps): JSX.Element {
  const look = useDerived(player, () => (player.isThinking(side) ? 'pulse on' : 'pulse'));
  return <span class={look} title={words().thinking} />;
}

function Danger({ level }: { level: number | null }): JSX.Element {
  const levels = words().dangerLevels;
  return (
    <p class="danger">
      <span class="eyebrow">{gameWords().aids.danger}</span>
      <Meter share={(level ?? 0) / (levels.length - 1)} />
      <span>{level === null ? '–' : levels[Math.round(level)]}</span>
    </p>
  );
}

function Reflexes({ reflexes, answers }: { reflexes: Reflex[]; answers?: Thought['reflexes'] }): JSX.Element {
  const t = words();
  return (
    <div class="reflexes">
      <h3 class="eyebrow">{t.reflexes}</h3>
      {reflexes.length === 0 && <p class="muted">{t.noReflexes}</p>}
      <ul>
        {reflexes.map((reflex, i) => {
          const { p = null, fired = false } = answers?.[i] ?? {};
          return (
            <li class={fired ? 'fired' : p === null ? 'absent' : ''} aria-current={fired}>
              <q>{reflex.when}</q>
              <Icon name={fired ? 'reflex' : reflex.do} />
              <span>{gameWords().options[reflex.do]}</span>
              <Meter share={p ?? 0} notch={reflex.threshold} />
              <span class="figure" title={p === null ? t.notAsked : t.minimum(percent(reflex.threshold))}>
                {p === null ? '–' : percent(p)}
              </span>
              <span class="spoken">{t.minimum(percent(reflex.threshold))}</span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

const MARKS = [...FAILURES, 'fizzled', 'guard'] as const;

function bears(decision: Decision, mark: (typeof MARKS)[number]): boolean {
  if (mark === 'guard') return decision.moveSource === 'guard';
  return mark === 'fizzled' ? decision.fizzled : decision.failure?.kind === mark;
}

/** A count of each mishap so far, lit while it is true of the latest decision. */
function Marks({ landed }: { landed: Decision[] }): JSX.Element {
  return (
    <p class="marks row">
      {MARKS.map((mark) => {
        const marked = landed.filter((decision) => bears(decision, mark));
        const last = marked.at(-1);
        return (
          last && (
            <span
              class={`badge ${mark === 'guard' ? 'good' : 'bad'} ${last === landed.at(-1) ? 'lit' : ''}`}
              title={last.failure?.detail}
            >
              {words().marks[mark]} ×{marked.length}
            </span>
          )
        );
      })}
    </p>
  );
}
