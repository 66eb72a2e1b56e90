import { printable } from '@jev-arena/document';
import { type Side, SIDES, toSeconds } from '@jev-arena/engine';
import { narrate, turningPoints } from '@jev-arena/insight';
import type { Film, Replay } from '@jev-arena/match';
import { labelBrain } from '@jev-arena/mind';
import { color, pad } from '../terminal.ts';
import { sideName, verdict } from './fight-result.ts';

/** A fight's turning points, each with what the fighters had in mind. */
export function tellStory(file: string, replay: Replay, film: Film, sides: readonly Side[]): string {
  const corner = (side: Side): string =>
    `${sideName(replay, side)} on ${printable(labelBrain(replay[side].brain))}`;
  const lines = [
    SIDES.map(corner).join(' against '),
    color.dim(`${printable(replay.arena.name)}, ${replay.mode}, seed ${replay.seed}`),
    '',
  ];
  const points = turningPoints(film);
  for (const point of points) {
    const { red, blue } = film.frames[point.endTick];
    const { what, minds } = narrate(film, point);
    const score = `${color.red(pad(String(Math.ceil(red.health)), 3, 'r'))}–${color.blue(pad(String(Math.ceil(blue.health)), 3))}`;
    lines.push(
      `${pad(toSeconds(point.tick).toFixed(1), 5, 'r')} s ${score} ${point.decisive ? color.bold('The turning point. ') : ''}${printable(what)}`,
    );
    for (const side of sides)
      if (minds[side]) lines.push(color.dim(`${' '.repeat(16)}${printable(minds[side])}`));
  }
  const moment = toSeconds((points.find((point) => point.decisive) ?? points.at(-1))?.tick ?? 0);
  lines.push(
    '',
    color.bold(verdict(replay, replay.result)),
    color.dim(`To see inside a moment of ${printable(file)}, add --at ${moment}`),
  );
  return lines.join('\n');
}
