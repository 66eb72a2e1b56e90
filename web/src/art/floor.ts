import type { Arena } from '@jev-arena/engine';
import { type Art, art, type Brush, fill, light, METRE, noise, oval, slab, stroke, TILT } from './art.ts';
import { fade, mix, PALETTE } from './palette.ts';
import { write } from './text.ts';

const { ink, night, gold, red, blue, white, steel, iron } = PALETTE;
const WALL = 34;

/** All that never moves, from the stands to the pillars' shadows. The arena's centre is the picture's. */
export function floor(arena: Arena, width: number, height: number): Art {
  const [x, y] = [(arena.width * METRE) / 2, (arena.height * METRE * TILT) / 2];
  return art(`floor ${JSON.stringify(arena)}`, width, height, (brush) => {
    fill(brush, slab(-width, -height, 2 * width, 2 * height, 0), night);
    stands(brush, width / 2, -y - WALL, -height / 2);
    fill(brush, slab(-x - 22, -y - WALL - 9, 2 * x + 44, 2 * y + WALL + 60, 14), ink);
    brush.save();
    brush.clip(slab(-x, -y, 2 * x, 2 * y, 0));
    brush.scale(1, TILT);
    plates(brush, x, y / TILT);
    markings(brush, arena, x, y / TILT);
    brush.restore();
    walls(brush, x, y);
  });
}

function stands(brush: Brush, reach: number, front: number, back: number): void {
  const rows = Math.min(7, Math.ceil((front - back) / 19));
  for (let row = rows - 1; row >= 0; row--) {
    const y = front - 17 - row * 19;
    const dim = Math.min(0.92, 0.5 + row * 0.08);
    for (let seat = 0, x = -reach + (row % 2) * 13; x < reach; seat++, x += 26) {
      if (noise(seat, row) < 0.12) continue;
      const team = noise(seat, row + 50) < 0.5 - x / reach / 1.6 ? red : blue;
      const top = y - noise(seat, row + 90) * 6;
      const shell = mix(mix(team, steel, noise(seat, row + 20)), night, dim);
      stroke(brush, `M${x} ${top}v-12`, shell, 1.5);
      fill(brush, slab(x - 8, top + 6, 16, 16, 4), mix(shell, night, 0.4));
      fill(brush, slab(x - 10, top - 8, 20, 15, 3 + noise(seat, row + 7) * 5), shell);
      fill(brush, slab(x - 7, top - 4, 14, 8, 3), ink);
      stroke(brush, `M${x - 3} ${top - 1}v2M${x + 3} ${top - 1}v2`, mix(team, ink, dim - 0.5), 2.4);
    }
  }
}

function plates(brush: Brush, x: number, y: number): void {
  const size = 2 * METRE;
  const [columns, rows] = [Math.ceil(x / size), Math.ceil(y / size)];
  fill(brush, slab(-x, -y, 2 * x, 2 * y, 0), '#262254');
  for (let i = -columns; i < columns; i++) {
    for (let j = -rows; j <= rows; j++) {
      const [left, top] = [i * size, (j - 0.5) * size];
      const tone = mix('#332f69', '#3d3979', ((i + j) & 1) * 0.6 + noise(i, j) * 0.4);
      fill(brush, slab(left + 1, top + 1, size - 2, size - 2, 4), tone);
      stroke(brush, `M${left + 5} ${top + 2.5}h${size - 10}`, fade(white, 0.06), 1.5);
      for (const dx of [9, size - 9]) {
        for (const dy of [10, size - 10]) fill(brush, oval(left + dx, top + dy, 1.8), fade(ink, 0.35));
      }
      const wear = noise(i + 40, j);
      if (wear < 0.1 && Math.abs(i + 0.5) > 3) {
        for (let k = 0; k < 5; k++) fill(brush, slab(left + 28, top + 27 + k * 10, 44, 5, 3), fade(ink, 0.3));
      } else if (wear > 0.75) {
        const scratch = `M${left + 20 + noise(j, i) * 40} ${top + 60}l22-15m-14 18l15-10`;
        stroke(brush, scratch, fade(white, 0.055), 1.5);
      }
    }
  }
  light(brush, 0, 0, x * 0.95, '#b9b0ff', 0.26);
  light(brush, -x, 0, x * 0.62, red, 0.27);
  light(brush, x, 0, x * 0.62, blue, 0.25);
}

function markings(brush: Brush, arena: Arena, x: number, y: number): void {
  const paint = fade(white, 0.12);
  const ring = 2.9 * METRE;
  stroke(brush, `M0 ${-y}V${-ring}M0 ${ring}V${y}`, paint, 4);
  fill(brush, oval(0, 0, ring), fade(ink, 0.13));
  stroke(brush, oval(0, 0, ring), paint, 5);
  brush.setLineDash([1, 15]);
  stroke(brush, oval(0, 0, ring - 14), fade(gold, 0.3), 4);
  brush.setLineDash([]);
  write(brush, 'Jev Arena', 31, fade(white, 0.15));
  for (const [hand, color] of [[-1, red] as const, [1, blue] as const]) {
    stroke(brush, oval(hand * x, 0, y * 0.62), fade(color, 0.4), 5);
    for (let i = 0; i < 3; i++) {
      const arrow = `M${hand * (x - 44 - i * 30)} -26l${-hand * 20} 26l${hand * 20} 26h${hand * 14}l${-hand * 20}-26l${hand * 20}-26z`;
      fill(brush, arrow, fade(color, 0.32 - i * 0.09));
    }
  }
  for (const pad of arena.pads) {
    const at = (radius: number): Path2D => oval(pad.x * METRE, -pad.y * METRE, radius);
    fill(brush, at(27), fade(ink, 0.45));
    stroke(brush, at(27), fade(steel, 0.4), 2);
    brush.setLineDash([9, 10.6]);
    stroke(brush, at(18.7), fade(gold, 0.5), 3);
    brush.setLineDash([]);
  }
  for (const pillar of arena.pillars) {
    const [px, py, radius] = [pillar.x * METRE, -pillar.y * METRE, pillar.r * METRE];
    fill(brush, oval(px + 9, py + 12, radius + 7), fade(ink, 0.35));
  }
  fill(brush, `M${-x} ${-y}H${x}v20H${-x + 12}V${y}H${-x}z`, fade(ink, 0.3));
}

function walls(brush: Brush, x: number, y: number): void {
  const top = -y - WALL;
  fill(brush, slab(-x, top, 2 * x, WALL, 0), '#221e4c');
  const boards = Math.max(2, 2 * Math.round(x / 200));
  const each = (2 * x) / boards;
  for (let i = 0; i < boards; i++) {
    const middle = -x + (i + 0.5) * each;
    const color = middle < 0 ? red : blue;
    fill(brush, slab(middle - each / 2 + 5, top + 5, each - 10, WALL - 14, 3), mix(color, ink, 0.82));
    brush.save();
    brush.translate(middle, top + 15);
    write(brush, i % 2 === 0 ? 'Jev Arena' : '+ + +', 10, mix(color, ink, 0.35));
    brush.restore();
  }
  hazard(brush, -x, -y - 5, 2 * x, 5);
  fill(brush, slab(-x - 16, y + 9, 2 * x + 32, 24, [0, 0, 8, 8]), '#221e4c');
  hazard(brush, -x - 16, y + 12, 2 * x + 32, 8);
  const rim = slab(-x - 9, top - 3, 2 * x + 18, 2 * y + WALL + 8, 7);
  stroke(brush, rim, ink, 15);
  stroke(brush, rim, iron, 10);
  for (const [hand, color] of [[-1, red] as const, [1, blue] as const]) {
    const tube = `M${hand * 50} ${top - 3}H${hand * (x + 9)}V${y + 5}H${hand * 50}`;
    stroke(brush, tube, fade(color, 0.16), 20);
    stroke(brush, tube, color, 4.5);
    stroke(brush, tube, mix(color, white, 0.7), 1.5);
  }
}

function hazard(brush: Brush, x: number, y: number, width: number, height: number): void {
  brush.save();
  brush.clip(slab(x, y, width, height, 0));
  fill(brush, slab(x, y, width, height, 0), ink);
  for (let at = x; at < x + width + height; at += 26) {
    fill(brush, `M${at} ${y}h13l${-height} ${height}h-13z`, mix(gold, ink, 0.25));
  }
  brush.restore();
}
