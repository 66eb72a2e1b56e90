import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLoaded } from '../shell/load.ts';
import { words } from '../shell/words.ts';
import { Dialog } from '../ui/dialog.tsx';
import { IconButton } from '../ui/icon.tsx';
import { Pending } from '../ui/notice.tsx';
import type { Player } from '../viewer/player.ts';

/** For a viewer's `tools`. What it opens is loaded only then. */
export function ShareButton({ player }: { player: Player }): JSX.Element {
  const [open, setOpen] = useState(false);
  const begin = (): void => {
    player.pauseAt(player.time.value);
    setOpen(true);
  };
  return (
    <>
      <IconButton icon="share" label={words().share} disabled={!player.replay.value} onClick={begin} />
      {open && player.replay.value && (
        <Dialog title={words().share} class="sharing" onClose={() => setOpen(false)}>
          <Ways player={player} />
        </Dialog>
      )}
    </>
  );
}

function Ways({ player }: { player: Player }): JSX.Element {
  const { value: loaded, error } = useLoaded(() => import('./ways.tsx'));
  return loaded ? <loaded.Ways player={player} /> : <Pending error={error} />;
}
