import { DAMAGE_SOURCES, SIDES } from '@jev-arena/engine';
import { MAX_REPLAY_BYTES, openReplay, type Replay, type Totals } from '@jev-arena/match';
import type { JSX } from 'preact';
import { fetchFile, useLoaded } from '../shell/load.ts';
import { link, type Route } from '../shell/router.ts';
import { percent } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Notice, Pending } from '../ui/notice.tsx';
import { gameWords } from '../viewer/game-words.ts';
import { CopyLink, momentIn, useMomentLink } from '../viewer/moment-link.tsx';
import { Player } from '../viewer/player.ts';
import { Viewer } from '../viewer/viewer.tsx';
import { ownFiles } from './links.ts';
import { OpenButton } from './open-button.tsx';
import { words } from './words.ts';

async function textAt(path: string[]): Promise<{ name: string; text: string }> {
  if (path[0] === 'file') {
    const file = ownFiles.get(path[1]);
    if (!file) throw new Error(words().forgotten);
    // Enough of a huge file for it to be refused as such.
    return { name: file.name, text: await file.slice(0, MAX_REPLAY_BYTES + 1).text() };
  }
  // A link can name a file in the site's ladder, and nothing else.
  if (path[0] !== 'ladder' || !path.every((part) => /^\w[\w.-]*$/.test(part)))
    throw new Error(words().badLink);
  return { name: path.at(-1)!, text: await (await fetchFile(path.join('/'))).text() };
}

/** One replay, from the ladder or from the user's computer. */
export function Screening({ route }: { route: Route }): JSX.Element {
  const t = words();
  const { value, error } = useLoaded(async () => {
    const { name, text } = await textAt(route.path);
    const { replay, problem } = openReplay(text);
    if (!replay) throw new Error(t.unreadable(name, problem));
    return { replay, problem, player: Player.of(replay, { at: momentIn(route.params) }) };
  }, route);
  const path = ['replays', ...route.path];
  useMomentLink(value?.player ?? null, path);

  const ways = (
    <>
      <a class="button" href={link(['replays'])}>
        <Icon name="film" />
        {t.all}
      </a>
      <OpenButton />
    </>
  );
  if (!value) {
    return (
      <div class="page">
        <Pending error={error} />
        {error && <div class="row">{ways}</div>}
      </div>
    );
  }
  const { replay, problem, player } = value;
  return (
    <Viewer player={player} tools={route.path[0] !== 'file' && <CopyLink player={player} path={path} />}>
      <div class="panel programme">
        <div class="row">
          <h1>{t.versus(replay.red.fighter.name, replay.blue.fighter.name)}</h1>
          <span class={`badge ${problem ? 'bad' : 'good'}`} title={problem ?? t.verifiedMeans}>
            <Icon name={problem ? 'alert' : 'check'} />
            {problem ? t.unverified : t.verified}
          </span>
          {ways}
        </div>
        {problem ? <Notice>{t.unverifiedMeans(problem)}</Notice> : <Tape replay={replay} />}
      </div>
    </Viewer>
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
