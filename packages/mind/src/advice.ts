import {
  ALL_ACTIONS,
  ALL_MOVES,
  forecast,
  type Forecast,
  has,
  legalOptions,
  Opt,
  type Option,
  OPTIONS,
  type OptionSet,
  optsIn,
  runAhead,
  type Side,
  toSeconds,
  type World,
} from '@jev-arena/engine';
import { figure, type Topic } from './fact-table.ts';
import { worth } from './worth.ts';

/** Raise this with any change to what the assist offers or says, so that rebuilt requests are marked. */
export const LOOK_AHEAD = 1;

const HORIZON = 30;
/** An option this many points of health below the best is left out. */
const CLEARLY_WORSE = 3;

interface Prospect {
  forecast: Forecast;
  worth: number;
}

export interface Advice {
  move: Opt;
  action: Opt;
  /** The legal options that are not clearly worse than the best. */
  offered: OptionSet;
  /** The world as the pick will land. */
  landing: World;
  side: Side;
  /** By `Opt`: what follows from it, with the partner that suits it best. */
  prospects: (Prospect | undefined)[];
}

/** Runs the engine ahead for every legal pair of move and action, landing `delay` ticks from now. */
export function advise(world: World, side: Side, legal: OptionSet, delay: number): Advice {
  const landing = runAhead(world, delay);
  const lasting = legalOptions(landing, landing[side]);
  const prospects: Advice['prospects'] = [];
  const best = { move: Opt.advance, action: Opt.wait, worth: -Infinity };
  // Waiting is tried first, so that an action has to earn its place.
  const actions = optsIn(legal & lasting & ALL_ACTIONS).toReversed();
  for (const action of actions) {
    for (const move of optsIn(legal & lasting & ALL_MOVES)) {
      const ahead = forecast(landing, side, move, action, HORIZON);
      const prospect = { forecast: ahead, worth: worth(landing, side, ahead) };
      for (const opt of [move, action]) {
        if (prospect.worth > (prospects[opt]?.worth ?? -Infinity)) prospects[opt] = prospect;
      }
      if (prospect.worth > best.worth) Object.assign(best, { move, action, worth: prospect.worth });
    }
  }
  let offered = (1 << best.move) | (1 << best.action);
  for (const opt of optsIn(legal)) {
    if ((prospects[opt]?.worth ?? -Infinity) > best.worth - CLEARLY_WORSE) offered |= 1 << opt;
  }
  return { move: best.move, action: best.action, offered, landing, side, prospects };
}

/** What each of `options` leads to, in a few words. */
export function describeAdvice(
  advice: Advice,
  options: OptionSet,
  hidden: readonly Topic[],
): Partial<Record<Option, string>> {
  const before = advice.landing[advice.side];
  const words = ({ taken, dealt, backInZone, world }: Forecast): string =>
    [
      taken >= 0.5 ? `takes ${Math.round(taken)} damage` : 'takes no damage',
      dealt >= 0.5 && `deals ${Math.round(dealt)}`,
      backInZone >= 0 && !hidden.includes('zone') && `back in the zone in ${figure(toSeconds(backInZone))} s`,
      world[advice.side].health + taken > before.health + 0.5 && 'gets the repair',
      world[advice.side].overdriveUntil > before.overdriveUntil && 'gets overdrive',
      world.ending?.winner && (world.ending.winner === advice.side ? 'wins' : 'loses'),
    ]
      .filter(Boolean)
      .join(', ');
  const outcomes: Partial<Record<Option, string>> = {};
  for (const [opt, prospect] of advice.prospects.entries()) {
    if (prospect && has(options, opt)) outcomes[OPTIONS[opt]] = words(prospect.forecast);
  }
  return outcomes;
}
