import { type Art, art, type Brush } from './art.ts';
import { GLYPH_HEIGHT, GLYPH_LEAN, GLYPH_STROKE, pathOf, setLine } from './glyphs.ts';
import { PALETTE } from './palette.ts';

const ruler = document.createElement('canvas').getContext('2d')!;
const FAMILY = getComputedStyle(document.documentElement).getPropertyValue('--font') || 'sans-serif';

const fontOf = (size: number): string => `800 ${size * 1.15}px ${FAMILY}`;
const unitOf = (size: number): number => size / (GLYPH_HEIGHT + GLYPH_STROKE);

function widthOf(text: string, size: number): number {
  const line = setLine(text);
  if (line) return (line.width + GLYPH_STROKE) * unitOf(size);
  ruler.font = fontOf(size);
  return ruler.measureText(text).width;
}

/** Writes around the origin in capitals `size` high, thickened all round by `spread`. */
export function write(brush: Brush, text: string, size: number, color: string, spread: number = 0): void {
  const line = setLine(text);
  brush.save();
  brush.transform(1, 0, -GLYPH_LEAN, 1, 0, 0);
  brush.strokeStyle = brush.fillStyle = color;
  brush.miterLimit = 2;
  if (line) {
    const unit = unitOf(size);
    brush.scale(unit, unit);
    brush.translate(-line.width / 2, -GLYPH_HEIGHT / 2);
    brush.lineCap = 'square';
    brush.lineJoin = 'miter';
    brush.lineWidth = GLYPH_STROKE + (2 * spread) / unit;
    brush.stroke(new Path2D(pathOf(line)));
  } else {
    brush.font = fontOf(size);
    brush.textAlign = 'center';
    brush.lineJoin = 'round';
    brush.lineWidth = 2 * spread;
    if (spread > 0) brush.strokeText(text, 0, size * 0.42);
    brush.fillText(text, 0, size * 0.42);
  }
  brush.restore();
}

/** Outlined, so that it reads over anything. */
export function caption(text: string, size: number, color: string): Art {
  const outline = 1.5 + size * 0.07;
  const width = widthOf(text, size) + size * 0.4 + 2 * outline;
  return art(`caption ${size} ${color} ${text}`, width, size * 1.5 + 4 * outline, (brush) => {
    brush.translate(0, outline * 0.7);
    write(brush, text, size, PALETTE.ink, outline);
    brush.translate(0, -outline * 0.7);
    write(brush, text, size, PALETTE.ink, outline);
    write(brush, text, size, color);
  });
}

export function smallPrint(text: string, size: number, color: string): Art {
  const font = `600 ${size}px ${FAMILY}`;
  ruler.font = font;
  return art(`print ${size} ${color} ${text}`, ruler.measureText(text).width + 4, size * 1.5, (brush) => {
    brush.font = font;
    brush.fillStyle = color;
    brush.textAlign = 'center';
    brush.fillText(text, 0, size * 0.36);
  });
}
