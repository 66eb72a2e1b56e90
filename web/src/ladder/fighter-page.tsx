import type { Option } from '@jev-arena/engine';
import type { Fighter } from '@jev-arena/fighter';
import { fightsOf, headToHead } from '@jev-arena/ladder';
import type { JSX } from 'preact';
import { lookOf } from '../art/look.ts';
import { FightTiles } from '../replays/fight-tiles.tsx';
import { link } from '../shell/router.ts';
import { percent } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { Notice } from '../ui/notice.tsx';
import { Portrait } from '../ui/portrait.tsx';
import { gameWords } from '../viewer/game-words.ts';
import { MeetingButton } from './grid.tsx';
import { fighterLink, folderOf, type Table, tally } from './table.ts';
import { Terms } from './terms.tsx';
import { words } from './words.ts';
import './fighter-page.css';

export function FighterPage({ table, id }: { table: Table; id: string }): JSX.Element {
  const t = words();
  const { board, season } = table;
  const place = board.standings.findIndex((each) => each.id === id);
  const back = (
    <a class="button" href={link(['ladder'], { season: season?.id })}>
      <Icon name="previous" />
      {season?.name ?? t.title}
    </a>
  );
  if (place < 0) {
    return (
      <div class="page">
        <Notice>{t.noFighter(id)}</Notice>
        <div class="row">{back}</div>
      </div>
    );
  }
  const own = board.standings[place];
  const { fighter } = own;
  const look = lookOf(fighter);
  const meetings = headToHead(board, place);
  const figures = [
    [t.rank, `${own.rank}`, t.of(board.standings.length)],
    [t.rating, `${Math.round(own.rating)}`, `${Math.round(own.low)}–${Math.round(own.high)}`],
    [t.record, tally(own), `${t.knockouts} ${own.knockouts}`],
    [t.dealt, `${Math.round(own.damageDealt)}`, `${t.taken} ${Math.round(own.damageTaken)}`],
  ];
  return (
    <div class="page ladder">
      <header class="profile" style={{ '--paint': look.paint }}>
        <Portrait look={look} />
        <div class="billing">
          <h1>
            <Lettering text={fighter.name} />
          </h1>
          <p>{fighter.tagline}</p>
          <p class="muted">@{fighter.author}</p>
          <div class="row">
            {back}
            {!season && (
              <>
                <a class="button" href={link(['lab'], { from: id })}>
                  <Icon name="flask" />
                  {t.remix}
                </a>
                <a class="button primary" href={link(['fight'], { red: id })}>
                  <Icon name="melee" />
                  {t.fight}
                </a>
              </>
            )}
          </div>
        </div>
        <dl>
          {figures.map(([label, figure, aside]) => (
            <div>
              <dt class="eyebrow">{label}</dt>
              <dd>
                {figure}
                <small>{aside}</small>
              </dd>
            </div>
          ))}
        </dl>
      </header>
      <Terms board={board} />
      <div class="dossier">
        <Orders fighter={fighter} />
        <section class="panel">
          <h2>
            <Lettering text={t.grid} />
          </h2>
          <ul class="rivals">
            {board.standings
              .filter((opponent) => meetings.has(opponent.id))
              .map((opponent) => (
                <li key={opponent.id}>
                  <a href={fighterLink(opponent.id, season)}>
                    <small>{opponent.rank}</small> {opponent.fighter.name}
                  </a>
                  <MeetingButton
                    table={table}
                    own={own}
                    opponent={opponent}
                    meeting={meetings.get(opponent.id)!}
                  />
                </li>
              ))}
          </ul>
        </section>
      </div>
      <h2>
        <Lettering text={t.fights} />
      </h2>
      <FightTiles fights={fightsOf(board, place)} folder={folderOf(season)} />
    </div>
  );
}

function Orders({ fighter }: { fighter: Fighter }): JSX.Element {
  const t = words();
  const order = (option: Option, text: string, kind: string): JSX.Element => (
    <li>
      <b>
        <Icon name={option} /> {gameWords().options[option]}
      </b>
      <span>{text}</span>
      <span class="badge">{kind}</span>
    </li>
  );
  return (
    <section class="panel">
      <h2>
        <Lettering text={t.strategy} />
      </h2>
      <blockquote>{fighter.strategy}</blockquote>
      <ul class="orders">
        {fighter.reflexes.map((reflex) => order(reflex.do, reflex.when, t.reflex(percent(reflex.threshold))))}
        {Object.entries(fighter.actions).map(([option, note]) => order(option as Option, note, t.note))}
        {order(
          fighter.fallback,
          fighter.min_confidence > 0 ? t.fallbackWhen(percent(fighter.min_confidence)) : t.unanswered,
          t.fallback,
        )}
      </ul>
    </section>
  );
}
