import { type Art, art, type Brush, fill, light, oval, slab, solid, stroke } from './art.ts';
import type { Look } from './look.ts';
import { fade, mix, PALETTE } from './palette.ts';

// Every part faces right.

const { ink, iron, steel, cream, gold, white } = PALETTE;

export function pick<T>(from: readonly T[], share: number): T {
  return from[Math.floor(share * from.length)];
}

const HEADS = [
  'M-17-20H17Q26-20 26-11V10Q26 19 17 19H-17Q-26 19-26 10V-11Q-26-20-17-20Z',
  'M-26 12V3C-26-30 26-30 26 3V12Q26 19 19 19H-19Q-26 19-26 12Z',
  'M-17-20H19L28-8V8L18 19H-16L-27 8V-8Z',
  'M-25-20H27Q30-20 29-16L24 14Q23 19 18 19H-16Q-21 19-22 14L-27-16Q-28-20-25-20Z',
  'M0-21C36-21 38 19 10 19H-10C-38 19-36-21 0-21Z',
];

const CRESTS: ((brush: Brush, look: Look) => void)[] = [
  (brush, { trim }) => {
    stroke(brush, 'M-3-18L-7-33', ink, 6);
    stroke(brush, 'M-3-18L-7-33', steel, 2);
    solid(brush, oval(-8, -36, 5), trim, 2);
  },
  (brush, { paint }) => {
    solid(brush, 'M-24-10L-24-35L-6-19Z', paint, 2);
    solid(brush, 'M24-10L22-35L5-19Z', paint, 2);
  },
  (brush, { trim }) => solid(brush, 'M15-17L8-35L2-27L-7-38L-11-27L-23-33L-19-15Z', trim, 2),
  (brush) => {
    solid(brush, 'M-22-8Q-38-16-30-38Q-25-24-12-19Z', cream, 2);
    solid(brush, 'M22-8Q38-16 30-38Q25-24 12-19Z', cream, 2);
  },
  (brush, { trim }) => {
    solid(brush, slab(-8, -35, 17, 16, [8, 8, 0, 0]), trim, 2);
    solid(brush, slab(-12, -25, 25, 8, 2), iron, 1);
  },
  (brush) => {
    solid(brush, slab(-19, -33, 7, 18, 1), steel, 1);
    solid(brush, slab(-9, -39, 8, 24, 1), steel, 1);
    fill(brush, slab(-9, -35, 8, 3, 0), gold);
  },
  (brush) => {
    stroke(brush, 'M-12-18Q-14-30-22-33M12-18Q14-30 22-33', ink, 5);
    solid(brush, oval(-23, -34, 3.5), gold, 1);
    solid(brush, oval(23, -34, 3.5), gold, 1);
  },
  (brush) => {
    stroke(brush, oval(0, -32, 16, 5), ink, 8);
    stroke(brush, oval(0, -32, 16, 5), gold, 3.5);
  },
];

export function head(look: Look): Art {
  return art(`head ${look.head} ${look.crest} ${look.paint} ${look.trim}`, 80, 92, (brush) => {
    pick(CRESTS, look.crest)(brush, look);
    solid(brush, pick(HEADS, look.head), look.paint);
    fill(brush, slab(-14, -11, 37, 23, 8), ink);
    fill(brush, 'M-7-9H16Q20-9 21-5H-12Q-11-9-7-9Z', fade(white, 0.13));
    solid(brush, oval(-24, 1, 5, 7), steel, 2);
    fill(brush, oval(-24.5, 0.5, 1.6, 2.6), ink);
  });
}

/** One eye, the left; the other is its mirror image. Shapes that close are filled. */
const EYES = {
  keen: 'M-12-5L-3-3V4H-12Z',
  fierce: 'M-13-6L-2 0V3H-11Z',
  wide: 'M-7.5-5.5a4.5 5.5 0 1 0 .01 0Z',
  blink: 'M-12 1H-4',
  calm: 'M-12 0Q-8 4-4 0',
  weary: 'M-12 0L-3-3V4H-12Z',
  hurt: 'M-12-4L-4 0L-12 4',
  dizzy: 'M-7 0a1.5 1.5 0 1 0-2 1.5a3.5 3.5 0 1 0-2.5-5',
  happy: 'M-12 3Q-8-7-4 3',
  out: 'M-11-4L-4 4M-4-4L-11 4',
};
export type Mood = keyof typeof EYES;

export function eyes(mood: Mood, trim: string): Art {
  return art(`eyes ${mood} ${trim}`, 40, 28, (brush) => {
    const color = mood === 'out' ? steel : mix(trim, white, 0.72);
    for (let eye = 0; eye < 2; eye++) {
      if (mood !== 'out') light(brush, -7.5, 0, 11, trim, 0.6);
      if (EYES[mood].endsWith('Z')) fill(brush, EYES[mood], color);
      stroke(brush, EYES[mood], color, EYES[mood].endsWith('Z') ? 1 : 2.6);
      brush.scale(-1, 1);
    }
  });
}

export function torso({ paint, trim }: Look): Art {
  return art(`torso ${paint} ${trim}`, 60, 44, (brush) => {
    solid(brush, slab(-24, -12, 12, 19, 3), iron, 2);
    solid(brush, slab(-17, -15, 34, 28, [6, 6, 11, 11]), paint);
    solid(brush, oval(4, 1, 3.5), mix(trim, white, 0.4), 1);
    solid(brush, slab(-17, -17, 35, 8, 4), trim, 2);
  });
}

/** Its knot is at the centre, and it streams to the left. */
export function scarf({ trim }: Look): Art {
  return art(`scarf ${trim}`, 84, 30, (brush) => {
    solid(brush, 'M0-3Q-14-11-36-8L-30-2L-38 4Q-18 0 0 4Z', trim, 2);
  });
}

/** It turns about the shoulder, at the centre. */
export function cannon({ paint, trim }: Look): Art {
  return art(`cannon ${paint} ${trim}`, 84, 28, (brush) => {
    solid(brush, slab(8, -5, 24, 10, 2), steel, 2);
    solid(brush, slab(29, -7.5, 8, 15, 2.5), iron, 2);
    fill(brush, slab(34, -4, 3, 8, 1), mix(trim, white, 0.3));
    solid(brush, slab(-4, -8, 22, 16, [8, 4, 4, 8]), paint, 3);
    stroke(brush, 'M8-3V2M12-3V2', fade(ink, 0.55), 1.6);
  });
}

export function fist({ trim }: Look): Art {
  return art(`fist ${trim}`, 32, 26, (brush) => {
    solid(brush, slab(-11, -5, 7, 10, 2), cream, 2);
    solid(brush, slab(-6, -8, 17, 16, [5, 8, 8, 5]), trim, 3);
    stroke(brush, 'M-1 1H4', fade(ink, 0.6), 1.6);
  });
}

export function boot({ paint }: Look): Art {
  return art(`boot ${paint}`, 28, 30, (brush) => {
    solid(brush, slab(-5, -11, 6, 12, 1), iron, 1);
    solid(brush, slab(-8, -2, 18, 10, [4, 8, 2, 2]), paint, 3);
  });
}

/** `phase` is 0, 1 or 2: the tread's links move along from one to the next. */
export function tracks(phase: number): Art {
  return art(`tracks ${phase}`, 60, 26, (brush) => {
    solid(brush, slab(-25, -8, 50, 16, 8), iron, 2);
    brush.setLineDash([2, 7]);
    brush.lineDashOffset = -3 * phase;
    stroke(brush, slab(-24, -7, 48, 14, 7), steel, 1.5);
    brush.setLineDash([]);
    for (const x of [-15, 0, 15]) {
      fill(brush, oval(x, 0, 5), ink);
      fill(brush, oval(x, 0, 3), steel);
    }
  });
}

export function thruster({ trim }: Look): Art {
  return art(`thruster ${trim}`, 48, 48, (brush) => {
    light(brush, 0, 6, 18, trim, 0.9);
    fill(brush, 'M-8 0Q-6 11 0 17Q6 11 8 0Z', trim);
    fill(brush, 'M-4.5 0Q-3 7 0 11Q3 7 4.5 0Z', white);
    solid(brush, 'M-15-9H15L10 1H-10Z', steel, 2);
  });
}
