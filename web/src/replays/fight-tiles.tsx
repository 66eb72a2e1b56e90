import { bySide, SIDES, toSeconds } from '@jev-arena/engine';
import type { LadderFight } from '@jev-arena/ladder';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { looksOf } from '../art/look.ts';
import { Icon } from '../ui/icon.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { Portrait } from '../ui/portrait.tsx';
import { replayLink } from './links.ts';
import { words } from './words.ts';
import './fight-tiles.css';

const AT_A_TIME = 24;

/** Ladder fights as links to their replays. `folder` holds their `leaderboard.json`. */
export function FightTiles({ fights, folder }: { fights: LadderFight[]; folder?: string }): JSX.Element {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <div class="fight-tiles">
      <ul>
        {fights.slice(0, shown).map((fight) => (
          <li key={fight.replay}>
            <Tile fight={fight} folder={folder} />
          </li>
        ))}
      </ul>
      {fights.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + AT_A_TIME)}>
          {words().more}
        </button>
      )}
    </div>
  );
}

function Tile({ fight, folder }: { fight: LadderFight; folder?: string }): JSX.Element {
  const t = words();
  const looks = looksOf(bySide((side) => fight[side].fighter));
  return (
    <a href={replayLink(fight.replay, folder)}>
      {SIDES.map((side) => {
        const won = fight.winner === side;
        const beaten = fight.winner !== null && !won;
        return (
          <span class={`half ${side} ${won ? 'won' : ''}`}>
            <Portrait
              look={looks[side]}
              facing={side === 'red' ? 'right' : 'left'}
              mood={won ? 'happy' : beaten && fight.reason === 'ko' ? 'out' : 'weary'}
            />
            <Lettering text={fight[side].fighter.name} />
            {won && (
              <span class="crown">
                <Icon name="trophy" />
                <span class="spoken">{t.winner}</span>
              </span>
            )}
          </span>
        );
      })}
      <span class="verdict">
        <Lettering text={fight.winner ? t.reasons[fight.reason] : t.draw} />
        {Math.round(toSeconds(fight.ticks))} s
      </span>
    </a>
  );
}
