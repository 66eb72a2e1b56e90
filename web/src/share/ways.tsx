import { clamp, TICKS_PER_SECOND, toSeconds, toTicks } from '@jev-arena/engine';
import { pageReplay, PLAYER_PAGE, type Replay, writePage, writeReplay } from '@jev-arena/match';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { fetchFile, messageOf } from '../shell/load.ts';
import { download, fileStem } from '../ui/download.ts';
import { Icon } from '../ui/icon.tsx';
import { Notice } from '../ui/notice.tsx';
import type { Player } from '../viewer/player.ts';
import type { Span } from './clip.ts';
import { words } from './words.ts';
import './share.css';

export function Ways({ player }: { player: Player }): JSX.Element {
  return (
    <div class="ways-to-share">
      <AsPage replay={player.replay.value!} />
      <AsClip player={player} />
    </div>
  );
}

function AsPage({ replay }: { replay: Replay }): JSX.Element {
  const t = words();
  const [error, setError] = useState('');
  async function save(): Promise<void> {
    const player = await (await fetchFile(PLAYER_PAGE)).text();
    const page = writePage(player, [pageReplay(replay, writeReplay(replay).text)]);
    download(`${fileStem(replay)}.html`, new Blob([page], { type: 'text/html' }));
    setError('');
  }
  return (
    <section>
      <h3>
        <Icon name="globe" /> {t.page}
      </h3>
      <p class="muted">{t.pageHint}</p>
      {error && <Notice>{error}</Notice>}
      <button
        type="button"
        class="button primary"
        onClick={() => void save().catch((e) => setError(messageOf(e)))}
      >
        <Icon name="download" />
        {t.savePage}
      </button>
    </section>
  );
}

const PARTS = ['finish', 'turn', 'here', 'whole'] as const;
const CLIP = toTicks(10);

function spansOf(player: Player): Partial<Record<(typeof PARTS)[number], Span>> {
  const { end } = player;
  const from = (tick: number): Span => {
    const start = clamp(tick, 0, Math.max(0, end - CLIP));
    return { from: start, to: Math.min(end, start + CLIP) };
  };
  const turn = player.turningPoint;
  return {
    finish: from(end),
    turn: turn && from(turn.tick - 3 * TICKS_PER_SECOND),
    here: from(player.tick.peek()),
    whole: { from: 0, to: end },
  };
}

function AsClip({ player }: { player: Player }): JSX.Element {
  const t = words();
  const spans = useMemo(() => spansOf(player), [player]);
  const [span, setSpan] = useState(spans.finish!);
  const [progress, setProgress] = useState<number | null>(null);
  const [error, setError] = useState('');
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), []);
  async function save(): Promise<void> {
    setError('');
    setProgress(0);
    try {
      const { encodeClip } = await import('./clip.ts');
      const { video, ending } = await encodeClip(player.film, span, closing.signal, setProgress);
      download(fileStem(player.film.recording) + ending, video);
    } catch (failure) {
      setError(messageOf(failure));
    }
    setProgress(null);
  }
  return (
    <section>
      <h3>
        <Icon name="film" /> {t.clip}
      </h3>
      <fieldset disabled={progress !== null} aria-label={t.clip}>
        {PARTS.map((part) => {
          const choice = spans[part];
          return (
            choice && (
              <label>
                <input type="radio" name="part" checked={choice === span} onChange={() => setSpan(choice)} />
                {t.parts[part]}
                <span class="muted">
                  {Math.round(toSeconds(choice.from))}–{Math.round(toSeconds(choice.to))} s
                </span>
              </label>
            )
          );
        })}
      </fieldset>
      {error && <Notice>{error}</Notice>}
      {progress !== null && <progress value={progress} aria-label={t.encoding} />}
      <button type="button" class="button primary" disabled={progress !== null} onClick={() => void save()}>
        <Icon name="download" />
        {progress === null ? t.saveClip : t.encoding}
      </button>
    </section>
  );
}
