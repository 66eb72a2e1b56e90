import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SoundButton, toggleSound } from '../sound/sound-button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { seconds } from '../ui/format.ts';
import { IconButton } from '../ui/icon.tsx';
import { isFree } from '../ui/keys.ts';
import { gameWords } from './game-words.ts';
import { type Player, SPEEDS } from './player.ts';
import { useDerived } from './use-derived.ts';
import { words } from './words.ts';

const SHORTCUTS = [
  { name: 'play', keys: [' ', 'p', 'P'], shown: ['Space', 'P'], run: (player) => player.toggle() },
  { name: 'tickBack', keys: ['ArrowLeft'], shown: ['←'], run: (player) => player.stepTick(-1) },
  { name: 'tickOn', keys: ['ArrowRight'], shown: ['→'], run: (player) => player.stepTick(1) },
  { name: 'decisionBack', keys: [','], shown: [','], run: (player) => player.stepDecision(-1) },
  { name: 'decisionOn', keys: ['.'], shown: ['.'], run: (player) => player.stepDecision(1) },
  { name: 'slower', keys: ['-'], shown: ['-'], run: (player) => player.stepSpeed(-1) },
  { name: 'faster', keys: ['+', '='], shown: ['+'], run: (player) => player.stepSpeed(1) },
  { name: 'toStart', keys: ['Home'], shown: ['Home'], run: (player) => player.seek(0) },
  { name: 'toEnd', keys: ['End'], shown: ['End'], run: (player) => player.seek(Infinity) },
  { name: 'sound', keys: ['m', 'M'], shown: ['M'], run: toggleSound },
] as const satisfies { name: string; keys: string[]; shown: string[]; run: (player: Player) => void }[];

function useShortcuts(player: Player): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const shortcut = SHORTCUTS.find(({ keys }) => keys.some((key) => key === event.key));
      const pressesButton = event.key === ' ' && (event.target as Element).closest('button, summary');
      if (!shortcut || pressesButton || !isFree(event)) return;
      event.preventDefault();
      shortcut.run(player);
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [player]);
}

export function Transport({
  player,
  children,
}: {
  player: Player;
  children: ComponentChildren;
}): JSX.Element {
  const t = words();
  const [helping, setHelping] = useState(false);
  const clock = useDerived(player, () => seconds(player.tick.value));
  const { seed, mode, arena } = player.film.recording;
  const replay = player.replay.value;
  const playing = player.playing.value;
  const save = (): void => void import('./save.ts').then(({ saveReplay }) => saveReplay(replay!));
  useShortcuts(player);
  return (
    <div class="transport">
      <IconButton
        icon={playing ? 'pause' : 'play'}
        label={playing ? t.pause : t.play}
        class="primary"
        onClick={() => player.toggle()}
      />
      <IconButton icon="first" label={t.decisionBack} onClick={() => player.stepDecision(-1)} />
      <IconButton icon="previous" label={t.tickBack} onClick={() => player.stepTick(-1)} />
      <IconButton icon="next" label={t.tickOn} onClick={() => player.stepTick(1)} />
      <IconButton icon="last" label={t.decisionOn} onClick={() => player.stepDecision(1)} />
      <select
        aria-label={t.speed}
        value={player.speed.value}
        onChange={({ currentTarget }) => (player.speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option value={speed}>{speed}×</option>
        ))}
      </select>
      <span class="clock">{clock} s</span>
      {!replay && <span class="badge bad lit">{t.live}</span>}
      <span class="particulars">{[arena.name, gameWords().modes[mode], t.seed(seed)].join(' · ')}</span>
      {children}
      <IconButton icon="download" label={t.save} disabled={!replay} onClick={save} />
      <SoundButton player={player} />
      <IconButton icon="keyboard" label={t.keys} onClick={() => setHelping(true)} />
      {helping && <Help onClose={() => setHelping(false)} />}
    </div>
  );
}

function Help({ onClose }: { onClose: () => void }): JSX.Element {
  const t = words();
  return (
    <Dialog title={t.keys} class="help" onClose={onClose}>
      <table class="table">
        {SHORTCUTS.map(({ name, shown }) => (
          <tr>
            <th scope="row">{name === 'play' ? `${t.play} / ${t.pause}` : t[name]}</th>
            <td>
              {shown.map((key) => (
                <kbd>{key}</kbd>
              ))}
            </td>
          </tr>
        ))}
      </table>
      <p class="muted">{t.legend}</p>
    </Dialog>
  );
}
