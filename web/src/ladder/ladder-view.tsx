import type { Leaderboard, Season, Seasons } from '@jev-arena/ladder';
import type { JSX } from 'preact';
import { loadLeaderboard } from '../shell/leaderboard.ts';
import { fetchJson, useLoaded } from '../shell/load.ts';
import { link } from '../shell/router.ts';
import { loadSite } from '../shell/site.ts';
import type { ViewProps } from '../shell/views.ts';
import { Lettering } from '../ui/lettering.tsx';
import { Notice, Pending } from '../ui/notice.tsx';
import { FighterPage } from './fighter-page.tsx';
import { HallOfFame, Podium } from './podium.tsx';
import { Standings } from './standings.tsx';
import { Terms } from './terms.tsx';
import { folderOf, type Table } from './table.ts';
import { words } from './words.ts';
import './ladder.css';

async function load(
  id: string | null,
): Promise<{ board: Leaderboard | null; seasons: Season[]; season?: Season }> {
  const index = (await loadSite()).seasons && (await fetchJson<Seasons>('ladder/seasons/seasons.json'));
  const seasons = index ? index.seasons : [];
  const season = seasons.find((each) => each.id === id);
  if (id && !season) throw new Error(words().noSeason(id));
  return { board: await loadLeaderboard(folderOf(season)), seasons, season };
}

export function LadderView({ route }: ViewProps): JSX.Element {
  const t = words();
  const id = route.params.get('season');
  const { value, error } = useLoaded(() => load(id), id);
  if (!value) return <Pending error={error} />;
  const { board, seasons, season } = value;
  const table: Table | null = board && { board, season };
  if (table && route.path.length > 0)
    return <FighterPage key={route.path[0]} table={table} id={route.path[0]} />;
  return (
    <div class="page ladder">
      <header class="ladder-head">
        <h1>
          <Lettering text={season?.name ?? t.title} />
        </h1>
        {seasons.length > 0 && (
          <select
            aria-label={t.season}
            value={id ?? ''}
            onChange={({ currentTarget }) =>
              (location.hash = link(['ladder'], { season: currentTarget.value }))
            }
          >
            <option value="">{t.current}</option>
            {seasons.map((each) => (
              <option value={each.id}>
                {each.name} · {each.date}
              </option>
            ))}
          </select>
        )}
        <a class="button primary" href={link(['lab'])}>
          {t.join}
        </a>
      </header>
      {table ? (
        <>
          <Terms board={table.board} />
          <Podium table={table} />
          <Standings table={table} params={route.params} />
        </>
      ) : (
        <Notice tone="gold">{t.noLadder}</Notice>
      )}
      {seasons.length > 0 && <HallOfFame seasons={seasons} />}
    </div>
  );
}
