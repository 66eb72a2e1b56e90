import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Put } from '../art/art.ts';
import type { Look } from '../art/look.ts';
import type { Mood } from '../art/robot-parts.ts';
import { drawRobot } from '../art/robot.ts';

/** The side of the square that a robot stands in, in the art's units. */
const FRAME = 112;

interface PortraitProps {
  /** From `lookOf(fighter)`. */
  look: Look;
  facing?: 'left' | 'right';
  mood?: Mood;
}

/** A fighter's robot, as on the stage. It is 3em square unless styled otherwise. */
export function Portrait({ look, facing = 'right', mood = 'keen' }: PortraitProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current!;
    // Drawn at the size at which it is shown: a browser shrinks a canvas coarsely.
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const pixels = (element.width = element.height = Math.round(contentRect.width * devicePixelRatio));
      const brush = element.getContext('2d')!;
      const put: Put = (art, x, y, { scale = 1, scaleX = 1, rotation = 0 } = {}) => {
        brush.save();
        brush.scale(pixels / FRAME, pixels / FRAME);
        brush.translate(x, y);
        brush.rotate(rotation);
        brush.scale(scale * scaleX, scale);
        art.draw(brush);
        brush.restore();
      };
      const aim = facing === 'right' ? -0.15 : Math.PI + 0.15;
      drawRobot(put, look, { x: FRAME / 2, y: FRAME - 6, aim, mood, time: 0 });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [JSON.stringify(look), facing, mood]);
  return <canvas ref={canvas} class="portrait" aria-hidden="true" />;
}
