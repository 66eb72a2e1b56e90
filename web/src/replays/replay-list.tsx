import { fightsOf, type Leaderboard } from '@jev-arena/ladder';
import type { JSX } from 'preact';
import { loadLeaderboard } from '../shell/leaderboard.ts';
import { useLoaded } from '../shell/load.ts';
import { link } from '../shell/router.ts';
import { Lettering } from '../ui/lettering.tsx';
import { Notice, Pending } from '../ui/notice.tsx';
import { nameBrain } from '../viewer/game-words.ts';
import { FightTiles } from './fight-tiles.tsx';
import { OpenButton } from './open-button.tsx';
import { words } from './words.ts';

export function ReplayList({ fighter }: { fighter: string }): JSX.Element {
  const t = words();
  const { value: board, error } = useLoaded(() => loadLeaderboard());
  return (
    <div class="page">
      <header class="replays-head">
        <h1>
          <Lettering text={t.title} />
        </h1>
        <p class="muted">{t.intro}</p>
        <OpenButton />
      </header>
      {board === undefined && <Pending error={error} />}
      {board === null && <Notice tone="gold">{t.noLadder}</Notice>}
      {board && <LadderFights board={board} fighter={fighter} />}
    </div>
  );
}

function LadderFights({ board, fighter }: { board: Leaderboard; fighter: string }): JSX.Element {
  const t = words();
  const place = fighter ? board.standings.findIndex(({ id }) => id === fighter) : undefined;
  const fights = fightsOf(board, place);
  return (
    <>
      <div class="row">
        <select
          aria-label={t.fighter}
          value={fighter}
          onChange={({ currentTarget }) =>
            (location.hash = link(['replays'], { fighter: currentTarget.value }))
          }
        >
          <option value="">{t.everyone}</option>
          {board.standings.map((standing) => (
            <option value={standing.id}>{standing.fighter.name}</option>
          ))}
        </select>
        <span role="status">{t.count(fights.length)}</span>
        <span class="badge">{t.pilot(nameBrain(board.terms.brain))}</span>
      </div>
      {place === -1 && <Notice>{t.noFighter(fighter)}</Notice>}
      <FightTiles key={fighter} fights={fights} />
    </>
  );
}
