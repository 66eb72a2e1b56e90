import {
  ALL_ACTIONS,
  ALL_MOVES,
  forecast,
  isMove,
  type Option,
  OPTIONS,
  type OptionSet,
  optsIn,
  otherSide,
  POWERUPS,
  type PowerupKind,
  toSeconds,
  type WorldEvent,
  wounds,
} from '@jev-arena/engine';
import { type Advice, HORIZON } from './advice.ts';
import { figure, type Topic } from './fact-table.ts';

/** Stands in the question, since the outcomes are true on these terms only. */
export const OUTCOME_TERMS = `Outcomes are for ${toSeconds(HORIZON)} s, if we both keep course.`;

/** What follows from one pair of move and action, rounded as it is told. */
interface Outcome {
  taken: number;
  dealt: number;
  /** In seconds, or −1. */
  backInZone: number;
  gets: PowerupKind[];
  verdict: 'win' | 'lose' | null;
}

interface Phrase {
  /** It is left unsaid, in every state alike, where one of these is hidden. */
  reveals: Topic[];
  of: 'moves' | 'actions' | 'both';
  /** Words that hold for all of `outcomes`, or nothing. */
  say(outcomes: Outcome[]): string | false;
}

/** "7", or "0 to 24" where it depends on the other pick. */
function span(values: number[]): string {
  const [least, most] = [figure(Math.min(...values)), figure(Math.max(...values))];
  return least === most ? least : `${least} to ${most}`;
}

/** "wins", or "may win" where it depends on the other pick. */
function whether(
  outcomes: Outcome[],
  holds: (outcome: Outcome) => boolean,
  verb: string,
  rest = '',
): string | false {
  return outcomes.some(holds) && `${outcomes.every(holds) ? `${verb}s` : `may ${verb}`}${rest}`;
}

// An amount of damage gives away shields and overdrive, and the health of a fighter with less than that left.
const DAMAGE: Topic[] = ['shots', 'charge', 'status', 'health'];

const PHRASES: Phrase[] = [
  {
    reveals: [...DAMAGE, 'zone'],
    of: 'both',
    say: (all) => `takes ${all.some((o) => o.taken > 0) ? span(all.map((o) => o.taken)) : 'no'} damage`,
  },
  {
    reveals: [...DAMAGE, 'distance', 'sight', 'motion'],
    of: 'actions',
    say: (all) => all.some((o) => o.dealt > 0) && `enemy takes ${span(all.map((o) => o.dealt))}`,
  },
  {
    reveals: ['zone'],
    of: 'moves',
    say: (all) =>
      all.every((o) => o.backInZone >= 0)
        ? `back in the zone in ${span(all.map((o) => o.backInZone))} s`
        : whether(all, (o) => o.backInZone >= 0, 'get', ' back in the zone'),
  },
  ...POWERUPS.map((kind): Phrase => ({
    reveals: ['powerups'],
    of: 'moves',
    say: (all) => whether(all, (o) => o.gets.includes(kind), 'get', ` the ${kind}`),
  })),
  ...(['win', 'lose'] as const).map((verdict): Phrase => ({
    reveals: [...DAMAGE, 'zone', 'clock', 'distance', 'sight', 'motion'],
    of: 'both',
    say: (all) => whether(all, (o) => o.verdict === verdict, verdict),
  })),
];

/**
 * What each of `offered` leads to, in a few words. A brain picks its move and its action apart, so the words
 * hold whichever offered partner it picks.
 */
export function describeAdvice(
  { landing, side }: Advice,
  offered: OptionSet,
  hidden: readonly Topic[],
): Partial<Record<Option, string>> {
  const enemy = otherSide(side);
  const byOption = OPTIONS.map((): Outcome[] => []);
  for (const move of optsIn(offered & ALL_MOVES)) {
    for (const action of optsIn(offered & ALL_ACTIONS)) {
      const events: WorldEvent[] = [];
      const { taken, backInZone, world } = forecast(landing, side, move, action, HORIZON, events);
      const winner = world.ending?.winner;
      const outcome: Outcome = {
        taken: Math.round(taken),
        dealt: Math.round(wounds(world[enemy]) - wounds(landing[enemy])),
        backInZone: backInZone < 0 ? -1 : toSeconds(backInZone),
        gets: events.flatMap((event) => (event.type === 'pickup' && event.side === side ? [event.kind] : [])),
        verdict: winner ? (winner === side ? 'win' : 'lose') : null,
      };
      byOption[move].push(outcome);
      byOption[action].push(outcome);
    }
  }
  const phrases = PHRASES.filter(({ reveals }) => !reveals.some((topic) => hidden.includes(topic)));
  const described = optsIn(offered).map((opt): [Option, string] => {
    const apt = phrases.filter(({ of }) => of !== (isMove(opt) ? 'actions' : 'moves'));
    return [OPTIONS[opt], apt.flatMap((phrase) => phrase.say(byOption[opt]) || []).join(', ')];
  });
  return Object.fromEntries(described);
}
