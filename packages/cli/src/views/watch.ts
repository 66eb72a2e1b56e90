import type { WriteStream } from 'node:tty';
import { printable } from '@jev-arena/document';
import {
  type Body,
  clamp,
  length,
  type PowerupKind,
  type Side,
  SIDES,
  toSeconds,
  type World,
  zoneMargin,
} from '@jev-arena/engine';
import { type Fight, thoughtOf } from '@jev-arena/match';
import { labelBrain } from '@jev-arena/mind';
import picocolors from 'picocolors';
import { bar, pad, percent } from '../terminal.ts';

const color = picocolors.createColors(!process.env.NO_COLOR);
const POWERUP_MARKS: Record<PowerupKind, string> = { repair: '+', battery: 'E', overdrive: '!' };
/** The lines that are not the map. */
const OTHER_LINES = 12;

/** Draws a live fight on the terminal's second screen, which `close` leaves. */
export class Screen {
  constructor(private readonly stream: WriteStream) {
    stream.write('\x1b[?1049h\x1b[?25l\x1b[?7l');
    process.once('exit', this.close);
  }

  readonly close = (): void => {
    process.off('exit', this.close);
    this.stream.write('\x1b[?7h\x1b[?25h\x1b[?1049l');
  };

  draw(fight: Fight): void {
    const { world } = fight;
    const { width, height } = world.arena;
    // A cell is about twice as tall as it is wide.
    const scale = Math.min(
      ((this.stream.columns || 80) - 2) / width,
      (2 * ((this.stream.rows || 24) - OTHER_LINES)) / height,
      4,
    );
    const lines = [
      ...SIDES.map((side) => vitals(fight, side)),
      ...map(world, Math.max(8, Math.floor(width * scale)), Math.max(4, Math.floor((height * scale) / 2))),
      ...SIDES.flatMap((side) => mind(fight, side)),
      color.dim(
        `${toSeconds(world.tick).toFixed(1)} s   · bolt  ● heavy shot  ( ) shield  * charging  + repair  E battery  ! overdrive`,
      ),
    ];
    this.stream.write(`\x1b[H${lines.join('\x1b[K\n')}\x1b[J`);
  }
}

function vitals({ world, header }: Fight, side: Side): string {
  const { health, energy } = world[side];
  const most = world.rules.body;
  const name = color[side](pad(printable(header[side].fighter.name), 24));
  return `${name} ${color[side](bar(health / most.health, 20))} ${pad(String(Math.ceil(health)), 3, 'r')}  energy ${color.yellow(bar(energy / most.energy, 10))}`;
}

function mind(fight: Fight, side: Side): string[] {
  const title = `${color[side](side)} ${color.dim(printable(labelBrain(fight.header[side].brain)))}`;
  const decision = fight.decisions[side].at(-1);
  if (!decision) return [title, '  thinking…', ''];
  const thought = thoughtOf({ ...fight.header, decisions: fight.decisions }, decision);
  const pick = (name: string, p: number | undefined, source: string): string =>
    `  ${pad(name, 13)} ${p === undefined ? ' '.repeat(15) : `${bar(p, 10)} ${pad(percent(p), 4, 'r')}`}  ${color.dim(source)}`;
  return [
    `${title} ${thought.error ? color.yellow(thought.error.kind) : ''}`,
    pick(thought.move, thought.probabilities.move[thought.move], thought.moveSource),
    pick(
      thought.action,
      thought.probabilities.act[thought.action],
      thought.fizzled ? 'fizzled' : thought.actionSource,
    ),
  ];
}

function map(world: World, columns: number, rows: number): string[] {
  const { width, height, pillars } = world.arena;
  const cells = Array.from({ length: rows }, (_row, row) =>
    Array.from({ length: columns }, (_column, column): string => {
      const x = ((column + 0.5) / columns - 0.5) * width;
      const y = (0.5 - (row + 0.5) / rows) * height;
      if (pillars.some((pillar) => length(pillar.x - x, pillar.y - y) <= pillar.r)) return color.gray('█');
      return zoneMargin(world, x, y) < 0 ? color.magenta('░') : ' ';
    }),
  );
  const put = (at: { x: number; y: number }, mark: string, shift = 0): void => {
    const row = clamp(Math.floor((0.5 - at.y / height) * rows), 0, rows - 1);
    cells[row][clamp(Math.floor((at.x / width + 0.5) * columns) + shift, 0, columns - 1)] = mark;
  };
  for (const powerup of world.powerups) put(powerup, color.green(POWERUP_MARKS[powerup.kind]));
  for (const shot of world.shots) put(shot, color[shot.owner](shot.kind === 'bolt' ? '·' : '●'));
  for (const side of SIDES)
    for (const [i, mark] of aura(world, world[side]).entries())
      put(world[side], color[side](mark), 2 * i - 1);
  for (const side of SIDES) put(world[side], color.bold(color[side](side[0].toUpperCase())));
  const edge = '─'.repeat(columns);
  return [`┌${edge}┐`, ...cells.map((row) => `│${row.join('')}│`), `└${edge}┘`];
}

function aura({ tick }: World, body: Body): string[] {
  if (tick < body.shieldUntil) return ['(', ')'];
  if (tick < body.chargeUntil) return ['*', '*'];
  return tick < body.stunUntil ? ['?', '?'] : [];
}
