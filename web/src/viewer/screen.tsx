import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLoaded } from '../shell/load.ts';
import { reducedMotion } from '../shell/motion.ts';
import { Stage } from '../stage/stage.ts';
import { Notice } from '../ui/notice.tsx';
import type { Player } from './player.ts';
import { sceneOf } from './scene-of.ts';
import { words } from './words.ts';

/** A frame that takes longer than this, as in a hidden tab, moves the fight on by no more. */
const LONGEST_FRAME_MS = 250;
const MOST_PIXELS = 2560;
/** In CSS pixels. */
const SMALL_WIDTH = 560;
/** The share of each frame that goes to drawing pictures ahead of need, until the fight has them all. */
const REHEARSAL_MS = 2;

/** The stage alone. It runs the player's clock, and redraws only when there is something new. */
export function Screen({ player }: { player: Player }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, setWidth] = useState(0);
  const { value: stage, error } = useLoaded(() => Stage.create(canvas.current!, 16));
  useEffect(() => () => stage?.destroy(), [stage]);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!stage || width === 0) return undefined;
    stage.resize(Math.min(MOST_PIXELS, Math.round(width * devicePixelRatio)), width < SMALL_WIDTH);
    const scene = sceneOf(player.film);
    const stopDrawing = effect(() => stage.draw(scene, player.time.value, reducedMotion.value));
    performance.mark('fight-on-screen');
    let rehearsed = 0;
    let before: number | undefined;
    let request = requestAnimationFrame(function run(now) {
      request = requestAnimationFrame(run);
      player.advance(Math.min(LONGEST_FRAME_MS, now - (before ?? now)));
      before = now;
      const until = performance.now() + REHEARSAL_MS;
      while (rehearsed <= player.end && performance.now() < until) stage.rehearse(rehearsed++);
    });
    return () => {
      stopDrawing();
      cancelAnimationFrame(request);
      performance.clearMarks('fight-on-screen');
    };
  }, [stage, width, player]);

  const { red, blue } = player.film.recording;
  return (
    <div class="screen" ref={frame}>
      <canvas ref={canvas} role="img" aria-label={words().stage(red.fighter.name, blue.fighter.name)} />
      {error && <Notice>{`${words().noStage} (${error})`}</Notice>}
    </div>
  );
}
