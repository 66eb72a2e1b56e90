import { headToHead, type Meeting, type Standing } from '@jev-arena/ladder';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lookOf } from '../art/look.ts';
import { FightTiles } from '../replays/fight-tiles.tsx';
import { words as replayWords } from '../replays/words.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { Portrait } from '../ui/portrait.tsx';
import { fighterLink, folderOf, type Table, tally } from './table.ts';
import { words } from './words.ts';
import './grid.css';

interface MeetingProps {
  table: Table;
  own: Standing;
  opponent: Standing;
  meeting: Meeting;
}

/** The score between two fighters, which opens their fights. */
export function MeetingButton({ table, own, opponent, meeting }: MeetingProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const lead = (meeting.wins - meeting.losses) / meeting.fights.length;
  const title = replayWords().versus(own.fighter.name, opponent.fighter.name);
  const score = meeting.draws > 0 ? tally(meeting) : `${meeting.wins}–${meeting.losses}`;
  const label = `${title}: ${score}`;
  return (
    <>
      <button
        type="button"
        class={`meeting ${lead < 0 ? 'behind' : ''}`}
        style={{ '--lead': Math.abs(lead) }}
        title={label}
        aria-label={label}
        onClick={() => setOpen(true)}
      >
        {score}
      </button>
      {open && (
        <Dialog title={title} class="meeting-fights" onClose={() => setOpen(false)}>
          <FightTiles fights={meeting.fights} folder={folderOf(table.season)} />
        </Dialog>
      )}
    </>
  );
}

export function Grid({ table, shown }: { table: Table; shown: Standing[] }): JSX.Element {
  const t = words();
  const { board, season } = table;
  return (
    <section class="panel versus">
      <h2>
        <Lettering text={t.grid} />
      </h2>
      <p class="muted">{t.gridHint}</p>
      <div class="scroller">
        <table>
          <thead>
            <tr>
              <td />
              {shown.map(({ id, fighter }) => (
                <th key={id} scope="col" title={fighter.name}>
                  <Portrait look={lookOf(fighter)} facing="left" />
                  <span>{fighter.name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((own) => {
              const meetings = headToHead(board, board.standings.indexOf(own));
              return (
                <tr key={own.id}>
                  <th scope="row">
                    <a href={fighterLink(own.id, season)}>{own.fighter.name}</a>
                  </th>
                  {shown.map((opponent) => {
                    const meeting = meetings.get(opponent.id);
                    return (
                      <td key={opponent.id} class={opponent === own ? 'self' : ''}>
                        {meeting && (
                          <MeetingButton table={table} own={own} opponent={opponent} meeting={meeting} />
                        )}
                      </td>
                    );
                  })}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </section>
  );
}
