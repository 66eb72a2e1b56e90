import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLoaded } from '../shell/load.ts';
import { recall, remember } from '../shell/storage.ts';
import { IconButton } from '../ui/icon.tsx';
import type { Player } from '../viewer/player.ts';
import { words } from '../viewer/words.ts';

const wanted = signal(recall('sound') === 'on');

export function toggleSound(): void {
  wanted.value = !wanted.value;
  remember('sound', wanted.value ? 'on' : 'off');
}

/** The switch for sound. While it is on, the player's events are heard. */
export function SoundButton({ player }: { player: Player }): JSX.Element {
  const on = wanted.value;
  const { value: synth } = useLoaded(async () => (on ? import('./synth.ts') : null), on);
  useEffect(() => {
    player.onEvent = synth?.playEffect ?? null;
  }, [player, synth]);
  return (
    <IconButton icon={on ? 'sound' : 'muted'} label={words().sound} aria-pressed={on} onClick={toggleSound} />
  );
}
