import type { Season } from '@jev-arena/ladder';
import type { JSX } from 'preact';
import { lookOf } from '../art/look.ts';
import { link } from '../shell/router.ts';
import { Lettering } from '../ui/lettering.tsx';
import { Portrait } from '../ui/portrait.tsx';
import { fighterLink, type Table, tally } from './table.ts';
import { nameTerms, words } from './words.ts';
import './podium.css';

export function Podium({ table: { board, season } }: { table: Table }): JSX.Element {
  return (
    <ol class="podium" aria-label={words().podium}>
      {board.standings.slice(0, 3).map((standing, place) => (
        <li key={standing.id} class={`rank-${standing.rank}`}>
          <a href={fighterLink(standing.id, season)}>
            <Portrait
              look={lookOf(standing.fighter)}
              facing={place === 2 ? 'left' : 'right'}
              mood={standing.rank === 1 ? 'happy' : 'keen'}
            />
            <span class="plinth">
              <b>
                <Lettering text={String(standing.rank)} />
              </b>
              <Lettering text={standing.fighter.name} />
              <small>
                {Math.round(standing.rating)} · {tally(standing)}
              </small>
            </span>
          </a>
        </li>
      ))}
    </ol>
  );
}

export function HallOfFame({ seasons }: { seasons: Season[] }): JSX.Element {
  const t = words();
  return (
    <section class="hall">
      <h2>
        <Lettering text={t.seasons} />
      </h2>
      <ul>
        {seasons.map((season) => (
          <li key={season.id} class="panel">
            <h3>
              <a href={link(['ladder'], { season: season.id })}>{season.name}</a>{' '}
              <small class="muted">{season.date}</small>
            </h3>
            <p class="muted">{t.playedBy(nameTerms(season.terms))}</p>
            {season.podium.map((fighter) => (
              <a class={`who rank-${fighter.rank}`} href={fighterLink(fighter.id, season)}>
                <b>{fighter.rank}</b>
                <Portrait look={lookOf(fighter)} />
                <span>{fighter.name}</span>
                <small>{Math.round(fighter.rating)}</small>
              </a>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}
