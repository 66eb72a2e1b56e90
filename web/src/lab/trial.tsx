import { DEFAULT_ARENA, RULES, toTicks } from '@jev-arena/engine';
import type { Entrant } from '@jev-arena/fighter';
import type { Moment } from '@jev-arena/insight';
import { NO_AIDS } from '@jev-arena/mind';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { anySeed } from '../play/messages.ts';
import { useFight } from '../play/use-fight.ts';
import { offlineBrains } from '../play/worker-link.ts';
import { ShareButton } from '../share/share-button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Pending } from '../ui/notice.tsx';
import { Player } from '../viewer/player.ts';
import { Viewer } from '../viewer/viewer.tsx';
import { words } from './words.ts';

/** A new fight, or a moment of one that the coach has studied. */
export type Bout = { red: Entrant; blue: Entrant } | { moment: Moment };

const RUN_UP = toTicks(1.5);

function playerAt({ replay, tick }: Moment): Player {
  const player = Player.of(replay);
  player.seek(tick - RUN_UP);
  return player;
}

export function Trial({ bout, onClose }: { bout: Bout; onClose: () => void }): JSX.Element {
  const fight = useFight();
  const frame = useRef<HTMLElement>(null);
  const recalled = useMemo(() => ('moment' in bout ? playerAt(bout.moment) : null), [bout]);
  useEffect(() => {
    frame.current!.focus({ preventScroll: true });
    scrollTo({ top: 0 });
    if ('moment' in bout) return;
    void offlineBrains.then((brains) => {
      const pilot = { brain: brains.find(({ id }) => id === 'mock')!, aids: NO_AIDS };
      fight.start({
        red: { ...bout.red, ...pilot },
        blue: { ...bout.blue, ...pilot },
        rules: RULES,
        arena: DEFAULT_ARENA,
        mode: 'realtime',
        latencyMs: null,
        seed: anySeed(),
      });
    });
  }, [bout]);
  const player = recalled ?? fight.player;
  return (
    <section class="trial" ref={frame} tabIndex={-1} aria-label={words().test}>
      {player ? (
        <Viewer player={player} tools={<ShareButton player={player} />}>
          <button type="button" class="button" onClick={onClose}>
            <Icon name="close" />
            {words().backToWork}
          </button>
        </Viewer>
      ) : (
        <Pending error={fight.error ?? undefined} />
      )}
    </section>
  );
}
