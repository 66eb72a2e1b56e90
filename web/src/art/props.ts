import type { PowerupKind } from '@jev-arena/engine';
import { type Art, art, fill, light, METRE, oval, slab, solid, stroke, TILT, TURN } from './art.ts';
import { ICONS } from './icons.ts';
import { fade, mix, PALETTE } from './palette.ts';

const { ink, white, gold, shield } = PALETTE;

/** Its foot is at the centre. It is kept low, so that a robot behind it still shows. */
export function pillar(metres: number): Art {
  const [r, depth, tall] = [metres * METRE, metres * METRE * TILT, 40];
  return art(`pillar ${metres}`, 2 * r + 8, 2 * (depth + tall) + 8, (brush) => {
    const band = (low: number, high: number): string =>
      `M${-r} ${-high}V${-low}A${r} ${depth} 0 0 0 ${r} ${-low}V${-high}A${r} ${depth} 0 0 1 ${-r} ${-high}Z`;
    const top = oval(0, -tall, r, depth);
    stroke(brush, band(0, tall), ink, 6);
    stroke(brush, top, ink, 6);
    fill(brush, band(0, tall), '#605aa3');
    fill(brush, band(0, 6), '#3a3573');
    fill(brush, band(13, 27), gold);
    brush.save();
    brush.clip(new Path2D(band(13, 27)));
    for (let x = -r - 30; x < r + 60; x += 24)
      fill(brush, `M${x} -30h12l${-depth - 30} ${depth + 30}h-12z`, ink);
    brush.restore();
    brush.save();
    brush.clip(new Path2D(band(0, tall)));
    fill(brush, slab(r * 0.45, -tall, r, tall + depth, 0), fade(ink, 0.32));
    fill(brush, slab(-r * 0.72, -tall, r * 0.22, tall + depth, 0), fade(white, 0.16));
    brush.restore();
    fill(brush, top, '#b3aee6');
    fill(brush, oval(0, -tall + 1, r - 3, depth - 3), '#8d87cc');
    fill(brush, oval(0, -tall, r * 0.58, depth * 0.58), '#47418a');
    fill(brush, oval(0, -tall + 3, r * 0.54, depth * 0.5), '#6a64ae');
    for (let i = 0; i < 8; i++) {
      const angle = ((i + 0.5) * TURN) / 8;
      fill(brush, oval(Math.cos(angle) * r * 0.77, Math.sin(angle) * depth * 0.77 - tall, 2.4, 2), '#47418a');
    }
  });
}

const EMBLEMS: Record<PowerupKind, string> = {
  repair: 'M-3.5-11h7v7.5H11v7H3.5V11h-7V3.5H-11v-7h7.5z',
  battery: 'M3-12L-8 2H-1L-3 12L8-2H1Z',
  overdrive: 'M1-13C3-6 10-3 9 4A9 8 0 0 1-9 4Q-9-1-5-5Q-4-1-2-1Q-3-8 1-13Z',
};

/** Each kind has a shape of its own as well as a colour. */
export function powerup(kind: PowerupKind): Art {
  return art(`powerup ${kind}`, 52, 56, (brush) => {
    if (kind === 'battery') solid(brush, slab(-6, -24, 12, 8, 2), PALETTE.steel, 1);
    const shapes = {
      repair: slab(-19, -17, 38, 36, 8),
      battery: slab(-14, -18, 28, 39, 5),
      overdrive: 'M0-23L21-11V12L0 24L-21 12V-11Z',
    };
    solid(brush, shapes[kind], PALETTE[kind]);
    stroke(brush, EMBLEMS[kind], ink, 4);
    fill(brush, EMBLEMS[kind], white);
  });
}

export function swatch(color: string): Art {
  return art(`swatch ${color}`, 8, 8, (brush) => fill(brush, slab(-8, -8, 16, 16, 0), color));
}

/** 100 across, as are `ring`, `puff`, `burst`, `orb` and `bubble`. */
export function glow(color: string): Art {
  return art(`glow ${color}`, 100, 100, (brush) => light(brush, 0, 0, 50, color, 1));
}

export function ring(color: string): Art {
  return art(`ring ${color}`, 110, 110, (brush) => stroke(brush, oval(0, 0, 50), color, 6));
}

/** A ring for drawing large: 400 across. */
export function wave(color: string): Art {
  return art(`wave ${color}`, 410, 410, (brush) => {
    stroke(brush, oval(0, 0, 191), fade(color, 0.25), 18);
    stroke(brush, oval(0, 0, 200), color, 5);
  });
}

export function puff(color: string): Art {
  return art(`puff ${color}`, 104, 104, (brush) => fill(brush, oval(0, 0, 50), color));
}

export function burst(color: string): Art {
  return art(`burst ${color}`, 108, 108, (brush) => {
    const points = (size: number): string =>
      Array.from({ length: 16 }, (_, i) => {
        const radius = size * [50, 21, 37, 19][i % 4];
        return `${Math.cos((i * TURN) / 16) * radius} ${Math.sin((i * TURN) / 16) * radius}`;
      }).join('L');
    fill(brush, `M${points(1)}Z`, color);
    fill(brush, `M${points(0.62)}Z`, white);
  });
}

export function spark(color: string): Art {
  return art(`spark ${color}`, 28, 8, (brush) => fill(brush, 'M-13 0L6-3L13 0L6 3Z', color));
}

export function shard(color: string): Art {
  return art(`shard ${color}`, 26, 26, (brush) => solid(brush, 'M-8-6L9-3L-2 9Z', color, 2));
}

export function badge(icon: keyof typeof ICONS, color: string): Art {
  return art(`badge ${icon} ${color}`, 24, 24, (brush) => {
    brush.translate(-8, -8);
    stroke(brush, ICONS[icon], ink, 6);
    if (ICONS[icon].endsWith('z')) fill(brush, ICONS[icon], color);
    stroke(brush, ICONS[icon], color, 2);
  });
}

/** Its tip is at the centre, and it flies to the right. */
export function bolt(color: string): Art {
  return art(`bolt ${color}`, 130, 40, (brush) => {
    fill(brush, 'M-64 0L-6-6V6Z', fade(color, 0.5));
    light(brush, -6, 0, 20, color, 0.7);
    fill(brush, slab(-26, -5.5, 33, 11, 6), color);
    fill(brush, slab(-19, -2.7, 23, 5.4, 3), white);
  });
}

export function orb(color: string): Art {
  return art(`orb ${color}`, 112, 112, (brush) => {
    fill(brush, oval(0, 0, 50), color);
    fill(brush, oval(0, 0, 41), mix(color, white, 0.55));
    fill(brush, oval(0, 0, 30), white);
    stroke(brush, 'M-52-8l10-12l-2-16l18-4l8-12M52 8l-10 12l2 16l-18 4l-8 12', white, 4);
  });
}

export function bubble(): Art {
  return art('bubble', 108, 108, (brush) => {
    const film = brush.createRadialGradient(0, 0, 22, 0, 0, 50);
    film.addColorStop(0, fade(shield, 0.06));
    film.addColorStop(1, fade(shield, 0.5));
    fill(brush, oval(0, 0, 50), film);
    stroke(brush, oval(0, 0, 50), shield, 2.5);
    stroke(brush, 'M-38-18A42 42 0 0 1-14-40', white, 3.5);
    brush.clip(oval(0, 0, 50));
    for (let i = -3; i <= 3; i++) {
      for (let j = -3; j <= 3; j++) {
        const cell = `M${i * 18 - 12} ${(j + (i & 1) / 2) * 21}l6-10.5h12l6 10.5`;
        stroke(brush, cell, fade(shield, 0.3), 1);
      }
    }
  });
}
