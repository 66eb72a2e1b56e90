import {
  ALL_ACTIONS,
  ALL_MOVES,
  forecast,
  legalOptions,
  Opt,
  type OptionSet,
  optsIn,
  runAhead,
  type Side,
  type World,
} from '@jev-arena/engine';
import { worth } from './worth.ts';

/** Raise this with any change to what the aids offer, say or pick: ladders and datasets tell them apart by it. */
export const LOOK_AHEAD = 1;

/** The ticks that a pick is followed for: long enough for a heavy shot to be charged and to land. */
export const HORIZON = 30;

/** An option this many points of health below the best is left out: less than a bolt, more than a matter of style. */
const CLEARLY_WORSE = 5;

interface Prospect {
  move: Opt;
  action: Opt;
  worth: number;
  harmful: boolean;
}

export interface Advice {
  /** The best pair. */
  move: Opt;
  action: Opt;
  /** The legal options that are not clearly worse than the best. */
  offered: OptionSet;
  /** The world as the pick will land. */
  landing: World;
  side: Side;
}

/**
 * Runs the engine ahead for every legal option, landing `delay` ticks from now. Trying every pair takes over
 * twice as long and plays no better, so the moves are tried alone, and the actions with the best of them.
 */
export function advise(world: World, side: Side, legal: OptionSet, delay: number): Advice {
  const landing = runAhead(world, delay);
  const lasting = legal & legalOptions(landing, landing[side]);
  const rate = (move: Opt, action: Opt): Prospect => {
    const ahead = forecast(landing, side, move, action, HORIZON);
    return { move, action, worth: worth(landing, side, action, ahead), harmful: ahead.taken > 0 };
  };

  const alone = optsIn(lasting & ALL_MOVES).map((move) => rate(move, Opt.wait));
  const lead = bestOf(alone);
  const others = optsIn(lasting & ALL_ACTIONS & ~(1 << Opt.wait));
  const actions = [lead, ...others.map((action) => rate(lead.move, action))];
  const acting = bestOf(actions);
  // An action adds about the same to every move, except where there is harm that it may ward off.
  const moves = alone.map((plain): Prospect => {
    if (plain === lead) return acting;
    if (acting === lead) return plain;
    if (plain.harmful || lead.harmful) return rate(plain.move, acting.action);
    return { ...plain, worth: plain.worth + (acting.worth - lead.worth) };
  });
  const best = bestOf([acting, ...moves]);

  let offered: OptionSet = 0;
  for (const other of moves) if (best.worth - other.worth < CLEARLY_WORSE) offered |= 1 << other.move;
  for (const other of actions) if (acting.worth - other.worth < CLEARLY_WORSE) offered |= 1 << other.action;
  return { move: best.move, action: acting.action, offered, landing, side };
}

/** The earliest of equals, so that an action has to earn its place over waiting. */
function bestOf(prospects: Prospect[]): Prospect {
  return prospects.reduce((best, next) => (next.worth > best.worth ? next : best));
}
