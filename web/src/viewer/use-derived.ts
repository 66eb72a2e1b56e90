import { computed, type ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Player } from './player.ts';

/** Something worked out from a player, so that a component is drawn again when it changes and not on every frame. */
export function useDerived<T>(player: Player, derive: () => T): ReadonlySignal<T> {
  return useMemo(() => computed(derive), [player]);
}
