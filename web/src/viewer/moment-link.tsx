import { toSeconds, toTicks } from '@jev-arena/engine';
import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { amendLink, link, type Params } from '../shell/router.ts';
import { CopyButton, pageLink } from '../ui/copy.tsx';
import type { Player } from './player.ts';
import { words } from './words.ts';

/** The tick that a link's `t`, in seconds, asks for. */
export function momentIn(params: URLSearchParams): number | undefined {
  const at = Number.parseFloat(params.get('t') ?? '');
  return Number.isFinite(at) ? toTicks(at) : undefined;
}

/** Browsers refuse an address that changes many times a second, as it would while scrubbing. */
const SETTLE_MS = 150;

/** While the player is paused short of the end, the address is a link to that moment. */
export function useMomentLink(
  player: Player | null,
  path: readonly string[],
  params: Params | null = {},
): void {
  useLayoutEffect(() => {
    if (!player || !params) return undefined;
    return effect(() => {
      const t = player.playing.value || player.atEnd ? undefined : toSeconds(Math.floor(player.time.value));
      const here = location.hash;
      const timer = setTimeout(
        () => location.hash === here && amendLink(link(path, { ...params, t })),
        SETTLE_MS,
      );
      return () => clearTimeout(timer);
    });
  }, [player]);
}

interface CopyLinkProps {
  player: Player;
  path: readonly string[];
  params?: Params;
}

export function CopyLink({ player, path, params }: CopyLinkProps): JSX.Element {
  const address = (): string => pageLink(path, { ...params, t: toSeconds(player.tick.value) });
  return <CopyButton icon="link" label={words().copyLink} text={address} />;
}
