import { fade, mix, PALETTE } from './palette.ts';

export type Brush = CanvasRenderingContext2D;

/** A picture drawn in code around its own centre. Equal keys mean equal pictures, so each is drawn only once. */
export interface Art {
  key: string;
  width: number;
  height: number;
  draw(brush: Brush): void;
}

export interface Placing {
  scale?: number;
  /** These multiply `scale`. */
  scaleX?: number;
  scaleY?: number;
  rotation?: number;
  skew?: number;
  alpha?: number;
  /** Adds light instead of covering. */
  shine?: boolean;
}

/** Puts a picture with its centre at a point, over everything put so far. */
export type Put = (art: Art, x: number, y: number, placing?: Placing) => void;

export const TURN = 2 * Math.PI;

/** The floor is seen from above and in front: a metre is this many units across, and TILT times that in depth. */
export const METRE = 50;
export const TILT = 0.82;

export function art(key: string, width: number, height: number, draw: Art['draw']): Art {
  return { key, width, height, draw };
}

/** Scatters whole numbers over 0–1, the same way every time. */
export function noise(a: number, b: number = 0): number {
  let hash = Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 12), 0x297a2d39);
  return ((hash ^ (hash >>> 15)) >>> 0) / 2 ** 32;
}

export function slab(x: number, y: number, width: number, height: number, round: number | number[]): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, round);
  return path;
}

export function oval(x: number, y: number, across: number, down: number = across): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, across, down, 0, 0, TURN);
  return path;
}

type Shape = Path2D | string;

export function fill(brush: Brush, shape: Shape, color: string | CanvasGradient): void {
  brush.fillStyle = color;
  brush.fill(new Path2D(shape));
}

export function stroke(brush: Brush, shape: Shape, color: string, width: number): void {
  brush.strokeStyle = color;
  brush.lineWidth = width;
  brush.lineJoin = brush.lineCap = 'round';
  brush.stroke(new Path2D(shape));
}

/** The house style: an ink outline, flat colour, a lit top edge and a shaded underside. */
export function solid(brush: Brush, shape: Shape, color: string, depth: number = 4): void {
  stroke(brush, shape, PALETTE.ink, 5);
  brush.save();
  fill(brush, shape, mix(color, '#241a5e', 0.42));
  brush.clip(new Path2D(shape));
  brush.translate(0, -depth);
  fill(brush, shape, mix(color, PALETTE.white, 0.5));
  brush.clip(new Path2D(shape));
  brush.translate(0, depth * 1.45);
  fill(brush, shape, color);
  brush.restore();
}

/** A pool of light that fades to nothing at its rim. */
export function light(
  brush: Brush,
  x: number,
  y: number,
  radius: number,
  color: string,
  alpha: number,
): void {
  const gradient = brush.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, fade(color, alpha));
  gradient.addColorStop(0.45, fade(color, alpha * 0.42));
  gradient.addColorStop(1, fade(color, 0));
  fill(brush, oval(x, y, radius), gradient);
}

export function silhouette(of: Art, color: string): Art {
  return art(`${of.key} in ${color}`, of.width, of.height, (brush) => {
    of.draw(brush);
    brush.globalCompositeOperation = 'source-in';
    fill(brush, slab(-of.width, -of.height, 2 * of.width, 2 * of.height, 0), color);
  });
}
