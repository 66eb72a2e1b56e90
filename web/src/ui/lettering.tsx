import type { JSX } from 'preact';
import { GLYPH_HEIGHT, GLYPH_LEAN, GLYPH_STROKE, pathOf, setLine } from '../art/glyphs.ts';

/** Text in the arena's display capitals, at the present font size and colour. Other scripts are set in bold. */
export function Lettering({ text }: { text: string }): JSX.Element {
  const line = setLine(text);
  if (!line) return <span class="lettering">{text}</span>;
  const lean = GLYPH_LEAN * GLYPH_HEIGHT;
  const edge = -GLYPH_STROKE / 2;
  const box = [edge, edge, line.width + lean + GLYPH_STROKE, GLYPH_HEIGHT + GLYPH_STROKE];
  return (
    <span class="lettering">
      <span class="spoken">{text}</span>
      <svg viewBox={box.join(' ')} stroke-width={GLYPH_STROKE} stroke-miterlimit="2" aria-hidden="true">
        <path d={pathOf(line)} transform={`matrix(1 0 ${-GLYPH_LEAN} 1 ${lean} 0)`} />
      </svg>
    </span>
  );
}
