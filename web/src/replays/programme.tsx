import { DAMAGE_SOURCES, SIDES } from '@jev-arena/engine';
import type { Replay, Totals } from '@jev-arena/match';
import type { ComponentChildren, JSX } from 'preact';
import { percent } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Notice } from '../ui/notice.tsx';
import { gameWords } from '../viewer/game-words.ts';
import { words } from './words.ts';
import './replays.css';

interface ProgrammeProps {
  replay: Replay;
  problem: string | null;
  /** Stand beside the title. */
  children: ComponentChildren;
}

/** Who fought, whether the replay verifies, and the totals. */
export function Programme({ replay, problem, children }: ProgrammeProps): JSX.Element {
  const t = words();
  return (
    <div class="panel programme">
      <div class="row">
        <h1>{t.versus(replay.red.fighter.name, replay.blue.fighter.name)}</h1>
        <span class={`badge ${problem ? 'bad' : 'good'}`} title={problem ?? t.verifiedMeans}>
          <Icon name={problem ? 'alert' : 'check'} />
          {problem ? t.unverified : t.verified}
        </span>
        {children}
      </div>
      {problem ? <Notice>{t.unverifiedMeans(problem)}</Notice> : <Tape replay={replay} />}
    </div>
  );
}

/** The two sides' totals, face to face. */
function Tape({ replay: { result } }: { replay: Replay }): JSX.Element {
  const t = words();
  const rows: [string, (totals: Totals) => number | string][] = [
    [t.health, ({ health }) => Math.ceil(health)],
    [t.ownShare, ({ ownShare }) => percent(ownShare)],
    ...DAMAGE_SOURCES.map((source): (typeof rows)[number] => [
      t.damage[source],
      ({ taken }) => Math.round(taken[source]),
    ]),
  ];
  return (
    <dl class="tape">
      {rows.map(([label, read]) => (
        <div>
          <dt>{label}</dt>
          {SIDES.map((side) => (
            <dd class={side}>
              <span class="spoken">{gameWords().sides[side]} </span>
              {read(result[side])}
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
