import { openReplay, type PageReplay } from '@jev-arena/match';
import { type JSX, render } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import '../styles/index.css';
import icon from '../../public/icon.svg?inline';
import { Programme } from '../replays/programme.tsx';
import { words as replayWords } from '../replays/words.ts';
import { Frame } from '../shell/frame.tsx';
import { reducedMotion } from '../shell/motion.ts';
import { Notice } from '../ui/notice.tsx';
import { Player } from '../viewer/player.ts';
import { Viewer } from '../viewer/viewer.tsx';
import { words } from './words.ts';
import './share.css';

function embedded(): PageReplay[] {
  try {
    return JSON.parse(document.getElementById('replays')!.textContent) as PageReplay[];
  } catch {
    return [];
  }
}

function Showing({ replays }: { replays: PageReplay[] }): JSX.Element {
  const [index, setIndex] = useState(0);
  const { name, text } = replays[index];
  const { replay, problem } = useMemo(() => openReplay(text), [text]);
  const player = useMemo(
    () => replay && Player.of(replay, { at: reducedMotion.peek() ? 0 : undefined }),
    [replay],
  );
  useEffect(() => void (document.title = `${name} · Jev Arena`), [name]);
  const choice = replays.length > 1 && (
    <select
      class="playlist"
      aria-label={words().whichReplay}
      value={index}
      onChange={({ currentTarget }) => setIndex(currentTarget.selectedIndex)}
    >
      {replays.map((each, i) => (
        <option value={i}>{each.name}</option>
      ))}
    </select>
  );
  if (!replay || !player) {
    return (
      <div class="page">
        <Notice>{replayWords().unreadable(name, problem!)}</Notice>
        {choice}
      </div>
    );
  }
  return (
    <Viewer player={player}>
      <Programme replay={replay} problem={problem}>
        {choice}
      </Programme>
    </Viewer>
  );
}

function Exported({ replays }: { replays: PageReplay[] }): JSX.Element {
  return (
    <Frame icon={icon}>
      {replays.length > 0 ? <Showing replays={replays} /> : <Notice>{words().empty}</Notice>}
    </Frame>
  );
}

render(<Exported replays={embedded()} />, document.getElementById('app')!);
