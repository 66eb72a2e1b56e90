import { SIDES } from '@jev-arena/engine';
import { commentary, type Remark } from '@jev-arena/insight';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { lookOf } from '../art/look.ts';
import { nameTerms } from '../ladder/words.ts';
import { words as replayWords } from '../replays/words.ts';
import { Lettering } from '../ui/lettering.tsx';
import { Notice, Pending } from '../ui/notice.tsx';
import { Portrait } from '../ui/portrait.tsx';
import { gameWords } from '../viewer/game-words.ts';
import { Mind } from '../viewer/mind.tsx';
import { Screen } from '../viewer/screen.tsx';
import { useDerived } from '../viewer/use-derived.ts';
import { words as viewerWords } from '../viewer/words.ts';
import { percent } from '../ui/format.ts';
import { broadcast, type Bout, type Pause } from './broadcast.ts';
import { words } from './words.ts';
import '../viewer/viewer.css';
import './overlay.css';

const LEADERS = 8;
/** The characters that fit at full size. */
const TWO_LINES = 100;

/** `?overlay=1`: the ladder's fights one after another, with nothing to click. */
export function Overlay(): JSX.Element {
  const [bout, setBout] = useState<Bout | Pause | null>(null);
  useEffect(() => void broadcast(new URLSearchParams(location.search), setBout), []);
  if (!bout) return <Pending />;
  if ('reason' in bout) return <Notice tone="gold">{bout.reason}</Notice>;
  const t = words();
  const { player, board, fight, next, number } = bout;
  return (
    <main class="broadcast" data-bout={number}>
      <header>
        <h1>
          <Lettering text="Jev" />
          <Lettering text="Arena" />
        </h1>
        <p>{t.recorded(nameTerms(board.terms))}</p>
        {next && (
          <p class="upcoming">
            <span class="eyebrow">{t.next}</span>{' '}
            {replayWords().versus(next.red.fighter.name, next.blue.fighter.name)}
          </p>
        )}
      </header>
      <Screen player={player} />
      {SIDES.map((side) => (
        <div key={side} class={`wing ${side}`} inert>
          <Mind player={player} side={side} />
        </div>
      ))}
      <Commentary bout={bout} />
      <ol class="leaders" aria-label={t.leaders}>
        {board.standings.slice(0, LEADERS).map(({ id, rank, rating, fighter }) => (
          <li key={id} class={SIDES.find((side) => fight[side].id === id)}>
            <b>{rank}</b>
            <Portrait look={lookOf(fighter)} />
            <span>{fighter.name}</span>
            <small>{Math.round(rating)}</small>
          </li>
        ))}
      </ol>
    </main>
  );
}

function say(remark: Remark, name: string): string {
  const t = words();
  if (remark.type === 'swing') return t.swing(name, Math.round(remark.swing), t.causes[remark.cause]);
  const names = gameWords().options;
  const option = names[remark.option];
  switch (remark.type) {
    case 'reflex':
      return t.reflex(name, percent(remark.p), remark.when, option);
    case 'torn':
      return t.torn(name, option, percent(remark.p), names[remark.rival], percent(remark.rivalP));
    case 'unsure':
      return t.unsure(name, percent(remark.confidence), option);
    case 'failed':
      return t.failed(name, option);
    default:
      return t[remark.type](name, option, percent(remark.p));
  }
}

function Commentary({ bout: { player, fight } }: { bout: Bout }): JSX.Element {
  const t = words();
  const { red, blue, winner, reason } = fight;
  const remarks = useMemo(() => commentary(player.film), [player]);
  const count = useDerived(
    player,
    () =>
      [...remarks.map(({ tick }) => tick), player.film.lastTick].filter((tick) => tick <= player.tick.value)
        .length,
  ).value;
  const lines = [
    { side: '', text: t.opening(red.fighter.name, red.rank, blue.fighter.name, blue.rank) },
    ...remarks.map((remark) => ({ side: remark.side, text: say(remark, fight[remark.side].fighter.name) })),
    {
      side: winner ?? '',
      text: winner ? viewerWords().won(fight[winner].fighter.name, reason === 'ko') : viewerWords().draw,
    },
  ];
  return (
    <div class="commentary" role="log">
      {lines.slice(Math.max(0, count - 1), count + 1).map(({ side, text }, i) => (
        <p key={Math.max(0, count - 1) + i} class={`${side} ${text.length > TWO_LINES ? 'long' : ''}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
