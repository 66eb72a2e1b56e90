import { MAX_REPLAY_BYTES, openReplay } from '@jev-arena/match';
import type { JSX } from 'preact';
import { fetchFile, useLoaded } from '../shell/load.ts';
import { ShareButton } from '../share/share-button.tsx';
import { link, type Route } from '../shell/router.ts';
import { Icon } from '../ui/icon.tsx';
import { Pending } from '../ui/notice.tsx';
import { CopyLink, momentIn, useMomentLink } from '../viewer/moment-link.tsx';
import { Player } from '../viewer/player.ts';
import { Viewer } from '../viewer/viewer.tsx';
import { ownFiles } from './links.ts';
import { OpenButton } from './open-button.tsx';
import { Programme } from './programme.tsx';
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
    <Viewer
      player={player}
      tools={
        <>
          {route.path[0] !== 'file' && <CopyLink player={player} path={path} />}
          <ShareButton player={player} />
        </>
      }
    >
      <Programme replay={replay} problem={problem}>
        {ways}
      </Programme>
    </Viewer>
  );
}
