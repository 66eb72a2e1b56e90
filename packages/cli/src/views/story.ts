import { printable } from '@jev-arena/document';
import { type Side, SIDES, toSeconds } from '@jev-arena/engine';
import { narrate, turningPoints } from '@jev-arena/insight';
import type { Film, Replay } from '@jev-arena/match';
import { labelAids, labelBrain } from '@jev-arena/mind';
import { explainCommand } from '../replays.ts';
import { color, pad } from '../terminal.ts';
import { sideName, verdict } from './fight-result.ts';
import { wrap } from './wrap.ts';

/** The width of the columns for the time and the health. */
const MARGIN = 17;
/** Seconds between turning points that are worth remarking on. */
const LULL = 10;
/** Health that both must lose between turning points for it to be worth remarking on. */
const TRADE = 10;

/** A fight's turning points, each with what the fighters had in mind. */
export function tellStory(file: string, replay: Replay, film: Film, sides: readonly Side[]): string {
  const corner = (side: Side): string => {
    const aids = labelAids(replay[side].aids);
    return `${sideName(replay, side)} on ${printable(labelBrain(replay[side].brain))}${aids && ` with ${aids}`}`;
  };
  const lines = [
    SIDES.map(corner).join(' against '),
    color.dim(`${printable(replay.arena.name)}, ${replay.mode}, seed ${replay.seed}`),
    '',
  ];
  const points = turningPoints(film);
  lines.push(
    points.length > 0 ? color.dim('   From  Health after') : 'Neither ever gains much on the other.',
  );
  let told = 0;
  for (const point of points) {
    const between = interlude(film, told, point.tick);
    if (between) lines.push(color.dim(wrap(between, MARGIN)));
    told = point.endTick;
    const { red, blue } = film.frames[point.endTick];
    const { what, minds } = narrate(film, point);
    const score = `${color.red(pad(String(Math.ceil(red.health)), 3, 'r'))}–${color.blue(pad(String(Math.ceil(blue.health)), 3))}`;
    const text = `${point.decisive ? color.bold('The turning point. ') : ''}${printable(what)}`;
    lines.push(
      `${pad(toSeconds(point.tick).toFixed(1), 5, 'r')} s  ${score} ${wrap(text, MARGIN).trimStart()}`,
    );
    for (const side of sides) if (minds[side]) lines.push(color.dim(wrap(printable(minds[side]), MARGIN)));
  }
  const moment = toSeconds((points.find((point) => point.decisive) ?? points.at(-1))?.tick ?? 0);
  lines.push(
    '',
    color.bold(verdict(replay, replay.result)),
    ...(replay.result.note ? [printable(replay.result.note)] : []),
    color.dim(`To see inside a moment: ${printable(explainCommand(file, moment))}`),
    '',
  );
  return lines.join('\n');
}

/** What passed between two turning points, if it is worth a line. */
function interlude({ frames }: Film, from: number, to: number): string | null {
  const seconds = Math.round(toSeconds(to - from));
  if (SIDES.every((side) => frames[from][side].health - frames[to][side].health >= TRADE))
    return `They wear each other down to ${SIDES.map((side) => Math.ceil(frames[to][side].health)).join('–')}.`;
  return seconds >= LULL ? `${seconds} s pass with no large swing.` : null;
}
