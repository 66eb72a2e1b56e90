import { Opt, type Option, type Side } from '@jev-arena/engine';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Held } from '../play/messages.ts';
import { Icon } from '../ui/icon.tsx';
import { isFree } from '../ui/keys.ts';
import { gameWords } from '../viewer/game-words.ts';
import { words } from './words.ts';

// Keys go by their place on the keyboard, so they work in any layout and with an input method on.
const WAYS = [
  { sign: '↑', codes: ['KeyW', 'ArrowUp'], x: 0, y: 1 },
  { sign: '←', codes: ['KeyA', 'ArrowLeft'], x: -1, y: 0 },
  { sign: '↓', codes: ['KeyS', 'ArrowDown'], x: 0, y: -1 },
  { sign: '→', codes: ['KeyD', 'ArrowRight'], x: 1, y: 0 },
];
const PICKS: Record<string, Option> = {
  KeyJ: 'shoot',
  KeyK: 'melee',
  KeyL: 'charge',
  KeyU: 'shield',
  KeyI: 'dash',
  KeyQ: 'take_cover',
  KeyE: 'grab_powerup',
  KeyC: 'go_center',
  KeyR: 'recharge',
};

function heldOf(codes: Set<string>): Held {
  const heading = { x: 0, y: 0 };
  for (const way of WAYS.filter((each) => each.codes.some((code) => codes.has(code)))) {
    heading.x += way.x;
    heading.y += way.y;
  }
  return { heading, options: [...codes].filter((code) => code in PICKS).map((code) => Opt[PICKS[code]]) };
}

/** Listens to the keyboard, and shows its keys as buttons that a finger can hold. */
export function Controls({ side, onHold }: { side: Side; onHold: (held: Held) => void }): JSX.Element {
  const down = useRef(new Set<string>()).current;
  const set = (code: string, pressed: boolean): void => {
    if (pressed) down.add(code);
    else down.delete(code);
    onHold(heldOf(down));
  };
  useEffect(() => {
    const listening = new AbortController();
    // Captured, so that the arrows steer the robot and not the timeline.
    const options = { signal: listening.signal, capture: true };
    const press = (event: KeyboardEvent): void => {
      if (!isFree(event) || !(event.code in PICKS || WAYS.some(({ codes }) => codes.includes(event.code))))
        return;
      event.preventDefault();
      set(event.code, true);
    };
    addEventListener('keydown', press, options);
    addEventListener('keyup', ({ code }) => set(code, false), options);
    addEventListener('blur', () => down.forEach((code) => set(code, false)), { signal: listening.signal });
    // Keys would otherwise go to the field in which the fight was started.
    (document.activeElement as HTMLElement | null)?.blur();
    return () => listening.abort();
  }, []);
  const key = (code: string, face: JSX.Element | string): JSX.Element => (
    <button
      type="button"
      class="button"
      tabIndex={-1}
      onPointerDown={() => set(code, true)}
      onPointerUp={() => set(code, false)}
      onPointerLeave={() => set(code, false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <kbd>{code.at(-1)}</kbd>
      {face}
    </button>
  );
  return (
    <div class={`controls panel ${side}`} role="group" aria-label={words().controls}>
      <div class="ways">{WAYS.map(({ sign, codes }) => key(codes[0], sign))}</div>
      <div class="row">
        {Object.entries(PICKS).map(([code, option]) =>
          key(
            code,
            <>
              <Icon name={option} />
              {gameWords().options[option]}
            </>,
          ),
        )}
      </div>
    </div>
  );
}
