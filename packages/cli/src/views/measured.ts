import { printable } from '@jev-arena/document';
import type { MeasuredOn } from '@jev-arena/insight';
import type { Change } from '@jev-arena/ladder';
import { isRemote, labelBrain } from '@jev-arena/mind';
import { color, plural } from '../terminal.ts';

function describeBrain(brain: MeasuredOn['brain']): string {
  const version = isRemote(brain) && brain.model !== brain.id ? `, model ${brain.model}` : '';
  return `${labelBrain(brain)}${version}${brain.aids && `, with ${brain.aids}`}`;
}

/** "mock (rules, not AI); pillars, realtime". It holds users' text. */
export function describeTerms({ brain, opponentBrain, arena, mode, latencyMs }: MeasuredOn): string {
  const [own, theirs] = [brain, opponentBrain].map(describeBrain);
  const against = own === theirs ? '' : `, against opponents on ${theirs}`;
  return `${own}${against}; ${arena}, ${mode}${latencyMs === null ? '' : ` at ${latencyMs} ms`}`;
}

export function measuredLine(games: number, terms: MeasuredOn): string {
  return color.dim(`${plural(games, 'fight')} on ${printable(describeTerms(terms))}`);
}

export function signed(elo: number): string {
  return elo > 0 ? `+${elo}` : String(elo);
}

export function interval({ low, high }: Change): string {
  return `${signed(low)} to ${signed(high)}`;
}

/** Green or red where the interval is clear of zero. */
export function tinted(text: string, { low, high }: Change): string {
  return low > 0 ? color.green(text) : high < 0 ? color.red(text) : text;
}
