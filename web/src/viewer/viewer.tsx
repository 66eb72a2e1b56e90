import { SIDES } from '@jev-arena/engine';
import { isCounted } from '@jev-arena/match';
import type { ComponentChildren, JSX } from 'preact';
import { Notice } from '../ui/notice.tsx';
import { Mind } from './mind.tsx';
import type { Player } from './player.ts';
import { Screen } from './screen.tsx';
import { Timeline } from './timeline.tsx';
import { Transport } from './transport.tsx';
import { useDerived } from './use-derived.ts';
import { words } from './words.ts';
import './viewer.css';

interface ViewerProps {
  /** `Player.of(replay)`, or the one that `useFight` gives. */
  player: Player;
  /** More buttons for the row under the timeline. */
  tools?: ComponentChildren;
  /** Shown under the controls, between the minds. */
  children?: ComponentChildren;
}

/** The stage, both minds and the timeline. It lays itself out for the width that it is given. */
export function Viewer({ player, tools, children }: ViewerProps): JSX.Element {
  return (
    <div class="viewer">
      <div class="layout">
        <Screen player={player} />
        <div class="desk">
          <div class="deck">
            <Timeline player={player} />
            <Transport player={player}>{tools}</Transport>
          </div>
          <Outcome player={player} />
          {children}
        </div>
        {SIDES.map((side) => (
          <Mind key={side} player={player} side={side} />
        ))}
      </div>
    </div>
  );
}

/** Says aloud what the stage shows of the ending, and explains a fight that had none. */
function Outcome({ player }: { player: Player }): JSX.Element {
  const t = words();
  const reached = useDerived(player, () => player.tick.value === player.lastTick.value).value;
  const replay = player.replay.value;
  if (replay && !isCounted(replay.result)) {
    const { reason, note = '' } = replay.result;
    return <Notice>{`${reason === 'void' ? t.void : t.stopped} ${note}`}</Notice>;
  }
  const { winner, reason } = replay?.result ?? {};
  return (
    <p class="spoken" role="status">
      {replay && reached && (winner ? t.won(replay[winner].fighter.name, reason === 'ko') : t.draw)}
    </p>
  );
}
