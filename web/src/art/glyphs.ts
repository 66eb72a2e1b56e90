/** The arena's own capitals: centre lines on a grid six high, to be stroked. A glyph is four wide unless it says. */
const GLYPHS: Record<string, string | [path: string, width: number]> = {
  A: 'M0 6V1.2L1.2 0H2.8L4 1.2V6M0 3.7H4',
  B: 'M0 0H3L4 1V2L3 3L4 4V5L3 6H0ZM0 3H3',
  C: ['M3.7 0H1L0 1V5L1 6H3.7', 3.7],
  D: 'M0 0H2.7L4 1.3V4.7L2.7 6H0Z',
  E: ['M3.6 0H0V6H3.6M0 3H2.8', 3.6],
  F: ['M3.6 0H0V6M0 3.2H2.8', 3.4],
  G: 'M3.8 0H1L0 1V5L1 6H4V3.1H2.6',
  H: 'M0 0V6M4 0V6M0 3H4',
  I: ['M0 0V6', 0],
  J: ['M3.6 0V5L2.6 6H1L0 5V4.5', 3.6],
  K: 'M0 0V6M4 0V1.2L2.2 3H0M2.2 3L4 4.8V6',
  L: ['M0 0V6H3.4', 3.3],
  M: ['M0 6V0H.4L2.6 3.2L4.8 0H5.2V6', 5.2],
  N: 'M0 6V0H.4L3.6 6H4V0',
  O: 'M1 0H3L4 1V5L3 6H1L0 5V1Z',
  P: 'M0 6V0H3L4 1V2.6L3 3.6H0',
  Q: 'M1 0H3L4 1V5L3 6H1L0 5V1ZM2.6 4.6L4 6.4',
  R: 'M0 6V0H3L4 1V2.4L3 3.4H0M2.6 3.4L4 5V6',
  S: 'M3.7 0H1L0 1V2L1 3H3L4 4V5L3 6H.2',
  T: 'M0 0H4M2 0V6',
  U: 'M0 0V5L1 6H3L4 5V0',
  V: 'M0 0V2.6L1.8 6H2.2L4 2.6V0',
  W: ['M0 0V6H.4L2.6 2.8L4.8 6H5.2V0', 5.2],
  X: 'M0 0V1L4 5V6M4 0V1L0 5V6',
  Y: 'M0 0V1.6L2 3.6L4 1.6V0M2 3.6V6',
  Z: 'M0 0H4V1L0 5V6H4',
  0: 'M1 0H3L4 1V5L3 6H1L0 5V1Z',
  1: ['M0 .9L1.2 0H1.8V6', 1.8],
  2: 'M.2 0H3L4 1V2.2L0 4.6V6H4',
  3: 'M0 0H3L4 1V2L3 3L4 4V5L3 6H0M1.5 3H3',
  4: 'M0 0V3L1 4H4M4 0V6',
  5: 'M3.8 0H0V2.8H3L4 3.8V5L3 6H0',
  6: 'M3.4 0H1L0 1V5L1 6H3L4 5V3.8L3 2.8H0',
  7: 'M0 0H4V1.2L1.6 4.8V6',
  8: 'M1 0H3L4 1V2L3 3L4 4V5L3 6H1L0 5V4L1 3L0 2V1ZM1 3H3',
  9: 'M.6 6H3L4 5V1L3 0H1L0 1V2.2L1 3.2H4',
  ' ': ['', 0.8],
  '.': ['M0 5.9V6', 0],
  ':': ['M0 1.5V1.6M0 4.9V5', 0],
  '!': ['M0 0V3.4M0 5.9V6', 0],
  "'": ['M0 0V1', 0],
  '-': ['M0 3.2H2', 2],
  '+': ['M0 3H3.2M1.6 1.4V4.6', 3.2],
};

export const GLYPH_HEIGHT = 6;
export const GLYPH_STROKE = 1.5;
/** How far a letter leans, for each unit of its height. */
export const GLYPH_LEAN = 0.2;
const TRACKING = 2.3;

export interface Line {
  glyphs: { path: string; x: number }[];
  width: number;
}

/** Null where the text has a character that was never drawn: the caller then uses a system font. */
export function setLine(text: string): Line | null {
  const glyphs: Line['glyphs'] = [];
  let x = 0;
  for (const character of text.toUpperCase()) {
    const glyph = GLYPHS[character];
    if (!glyph) return null;
    const [path, width] = typeof glyph === 'string' ? [glyph, 4] : glyph;
    glyphs.push({ path, x });
    x += width + TRACKING;
  }
  return { glyphs, width: Math.max(0, x - TRACKING) };
}

/** A whole line as one path. Every point of a glyph has its own absolute command, so each is moved alike. */
export function pathOf({ glyphs }: Line): string {
  return glyphs
    .map(({ path, x }) => path.replace(/(?<=[MLH])[\d.]+/g, (across) => (x + Number(across)).toFixed(1)))
    .join('');
}
