import { clamp } from '@jev-arena/engine';
import type { Standing } from '@jev-arena/ladder';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { lookOf } from '../art/look.ts';
import { mix, PALETTE } from '../art/palette.ts';
import { amendLink, link } from '../shell/router.ts';
import { IconButton } from '../ui/icon.tsx';
import { IntervalBar } from '../ui/interval.tsx';
import { Portrait } from '../ui/portrait.tsx';
import { Grid } from './grid.tsx';
import { fighterLink, type Table, tally } from './table.ts';
import { words } from './words.ts';

/** As many as a head-to-head grid can show. */
const PAGE = 20;
const MEAN = 1000;

function placeIn(params: URLSearchParams): { query: string; page: number } {
  return { query: params.get('q') ?? '', page: Number.parseInt(params.get('page') ?? '') || 1 };
}

export function Standings({ table, params }: { table: Table; params: URLSearchParams }): JSX.Element {
  const t = words();
  const { board, season } = table;
  const [place, setPlace] = useState(placeIn(params));
  useLayoutEffect(() => setPlace(placeIn(params)), [params]);
  const go = (query: string, page: number): void => {
    setPlace({ query, page });
    amendLink(link(['ladder'], { season: season?.id, q: query, page: page > 1 ? page : undefined }));
  };
  const sought = place.query.trim().toLowerCase();
  const found = board.standings.filter(({ id, fighter }) =>
    `${id} ${fighter.name} ${fighter.author}`.toLowerCase().includes(sought),
  );
  const pages = Math.max(1, Math.ceil(found.length / PAGE));
  const page = clamp(place.page, 1, pages);
  const shown = found.slice((page - 1) * PAGE, page * PAGE);
  const scale: [number, number] = [
    Math.min(MEAN, ...shown.map(({ low }) => low)),
    Math.max(MEAN, ...shown.map(({ high }) => high)),
  ];
  return (
    <>
      {board.standings.length > PAGE && (
        <div class="row pager">
          <input
            type="search"
            aria-label={t.search}
            placeholder={t.search}
            value={place.query}
            onInput={({ currentTarget }) => go(currentTarget.value, 1)}
          />
          <span role="status">{t.page(page, pages, found.length)}</span>
          <IconButton icon="first" label={t.first} disabled={page === 1} onClick={() => go(place.query, 1)} />
          <IconButton
            icon="previous"
            label={t.previous}
            disabled={page === 1}
            onClick={() => go(place.query, page - 1)}
          />
          <IconButton
            icon="next"
            label={t.next}
            disabled={page === pages}
            onClick={() => go(place.query, page + 1)}
          />
          <IconButton
            icon="last"
            label={t.last}
            disabled={page === pages}
            onClick={() => go(place.query, pages)}
          />
        </div>
      )}
      <div class="panel">
        <table class="table standings">
          <thead>
            <tr>
              <th>#</th>
              <th>{t.fighter}</th>
              <th class="number">{t.rating}</th>
              <th class="drawn">{t.interval}</th>
              <th class="number middling">{t.record}</th>
              <th class="number minor">{t.knockouts}</th>
              <th class="number minor">{t.dealt}</th>
              <th class="number minor">{t.taken}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((standing) => (
              <Row key={standing.id} standing={standing} table={table} scale={scale} />
            ))}
          </tbody>
        </table>
        <p class="key muted">{found.length === 0 ? t.nobody : t.key}</p>
      </div>
      {shown.length > 1 && <Grid table={table} shown={shown} />}
    </>
  );
}

function Row({
  standing,
  table,
  scale,
}: {
  standing: Standing;
  table: Table;
  scale: [number, number];
}): JSX.Element {
  const t = words();
  const { id, fighter, rank, rating, low, high } = standing;
  const look = lookOf(fighter);
  return (
    <tr class={`rank-${rank}`}>
      <td class="rank">
        {rank}
        {standing.tooCloseToCall && <abbr title={t.close}>≈</abbr>}
      </td>
      <th scope="row">
        <a class="who" href={fighterLink(id, table.season)}>
          <Portrait look={look} />
          <span>
            {fighter.name}
            <small>@{fighter.author}</small>
          </span>
        </a>
      </th>
      <td class="number rating">{Math.round(rating)}</td>
      <td>
        <div class="range">
          <small>{Math.round(low)}</small>
          <IntervalBar
            value={rating}
            low={low}
            high={high}
            scale={scale}
            par={MEAN}
            color={mix(look.paint, PALETTE.white, 0.3)}
          />
          <small>{Math.round(high)}</small>
        </div>
      </td>
      <td class="number middling">{tally(standing)}</td>
      <td class="number minor">{standing.knockouts}</td>
      <td class="number minor">{Math.round(standing.damageDealt)}</td>
      <td class="number minor">{Math.round(standing.damageTaken)}</td>
    </tr>
  );
}
