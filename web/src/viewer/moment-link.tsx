import { toSeconds, toTicks } from '@jev-arena/engine';
import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { amendLink, link, type Params } from '../shell/router.ts';
import { IconButton } from '../ui/icon.tsx';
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
  const [copied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    // The query is left out: it may hold the local server's token.
    const url =
      location.href.replace(/[?#].*/, '') + link(path, { ...params, t: toSeconds(player.tick.value) });
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
      setTimeout(() => setCopied(false), 1500);
    } catch {
      prompt(words().copyLink, url);
    }
  }
  return (
    <IconButton
      icon={copied ? 'check' : 'link'}
      label={copied ? words().copied : words().copyLink}
      onClick={() => void copy()}
    />
  );
}
