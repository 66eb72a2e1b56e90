import type { DamageSource, Move } from '@jev-arena/engine';
import type { ReflexReport, ReflexStudy } from './reflex-study.ts';
import type { Example, Moment, Stretches } from './stretch.ts';
import { type Behaviour, RANGES, type Study } from './study.ts';

/** Health lost and dealt, a fight. */
interface Trade {
  taken: number;
  dealt: number;
}

/**
 * Why a reflex never fired: the mock cannot read it; the brain said yes, but under the threshold; its `do` was
 * not on offer when it was true; it was never true; or it was true only for opponents.
 */
export type Silence = 'unread' | 'threshold' | 'not-offered' | 'never-true' | 'not-needed';

/** Shares run from 0 to 1; the zone's is of the time since it began to close. `index` is a reflex's place in the file, from 0. */
export type Evidence =
  | { kind: 'zone'; share: number; taken: number; shareOfDamage: number }
  | ({ kind: 'fallback'; moves: number; actions: number; minConfidence: number; move: Move } & Trade)
  | { kind: 'dead-reflex'; index: number; reflex: ReflexReport; why: Silence }
  | { kind: 'shadowed-reflex'; index: number; reflex: ReflexReport; by: number }
  | { kind: 'timid-reflex'; index: number; reflex: ReflexReport }
  | ({ kind: 'energy'; share: number } & Trade)
  | { kind: 'fizzles'; share: number }
  | ({ kind: 'damage'; source: Exclude<DamageSource, 'zone'> } & Trade)
  | ({ kind: 'range'; range: string; share: number } & Trade)
  | {
      kind: 'opponent';
      id: string;
      name: string;
      wins: number;
      draws: number;
      losses: number;
      deficit: number;
    };

export type Finding = Evidence & {
  /** A fault is something that the file gets plainly wrong. The rest are weak spots, which most fighters have. */
  fault: boolean;
  /** In health a fight: for a fault, what was lost while it was at work; for a weak spot, that less what was dealt. */
  cost: number;
  moment: Moment;
};

// The lines between a fault, a weak spot and nothing worth a word.
const ZONE_HEALTH = { fault: 10, worthSaying: 5 };
/** A fighter that seldom lives to see the zone close loses little to it, so its time outside is judged too. */
const ZONE_TIME = { fault: 0.3, leastHealth: 2 };
/** Of its time, with a pick other than the brain's. */
const OVERRULED = { fault: 0.25, worthSaying: 0.1 };
/** Of its moves or of its actions, whatever the brain would have picked. */
const FALLBACK_RULES = 0.5;
const SHADOWED = { fault: 0.55, worthSaying: 0.3 };
/** Health a fight, lost beyond what was dealt. An even trade is no weakness. */
const BAD_TRADE = 3;
const DRAINED = 0.1;
const FIZZLED = 0.15;
/** In fewer fights than this, a sound reflex may simply not have come up. */
const ENOUGH_FIGHTS = 10;

interface Found {
  evidence: Evidence;
  example: Example;
  fault?: boolean;
  cost: number;
  /** The zone's damage that is part of `cost`. */
  zone?: number;
}

type Candidate = Found | false;

/** Faults come first, then weak spots; each kind with the costliest first. */
export function findingsOf(study: Study, onMock: boolean): Finding[] {
  const behaviour = study.behaviour();
  const causes = [
    fallback(study, behaviour),
    ...study.reflexes.map((reflex, index) => reflexTrouble(study, reflex, index, onMock)),
  ];
  // Where another fault keeps it outside the zone, that is the one to mend.
  const explained = causes.reduce((sum, cause) => sum + (cause && cause.fault ? (cause.zone ?? 0) : 0), 0);
  return [
    ...causes,
    zone(study, behaviour, explained),
    ...habits(study, behaviour),
    ...weakSpots(study, behaviour),
  ]
    .flatMap((found) =>
      found && found.example.moment
        ? [{ ...found.evidence, fault: found.fault ?? false, cost: found.cost, moment: found.example.moment }]
        : [],
    )
    .sort((a, b) => +b.fault - +a.fault || b.cost - a.cost);
}

function tradeIn({ scores }: Study, { taken, dealt }: Stretches): Trade {
  return { taken: taken / scores.games, dealt: dealt / scores.games };
}

function priced(study: Study, example: Stretches, fault: boolean, evidence: Evidence): Required<Found> {
  const { taken, dealt } = tradeIn(study, example);
  return {
    evidence,
    example,
    fault,
    cost: fault ? taken : taken - dealt,
    zone: example.zone / study.scores.games,
  };
}

function zone(study: Study, { taken }: Behaviour, explained: number): Candidate {
  const all = taken.bolt + taken.heavy + taken.melee + taken.zone;
  const cost = taken.zone - explained;
  const share = study.outside.ticks / study.lateTicks;
  // A few fights must show as much in all as enough of them would.
  const sure = cost * Math.min(1, study.scores.games / ENOUGH_FIGHTS);
  const fault = sure >= ZONE_HEALTH.fault || (share >= ZONE_TIME.fault && cost >= ZONE_TIME.leastHealth);
  return (
    (fault || cost >= ZONE_HEALTH.worthSaying) && {
      evidence: { kind: 'zone', share, taken: taken.zone, shareOfDamage: taken.zone / all },
      example: study.outside,
      fault,
      cost,
    }
  );
}

function fallback(study: Study, behaviour: Behaviour): Candidate {
  const { overruled, fighter } = study;
  const time = overruled.ticks / study.ticks;
  const { move, action } = behaviour.fallback;
  const fault = time >= OVERRULED.fault || Math.max(move, action) >= FALLBACK_RULES;
  return (
    (fault || time >= OVERRULED.worthSaying) &&
    priced(study, overruled, fault, {
      kind: 'fallback',
      moves: move,
      actions: action,
      minConfidence: fighter.min_confidence,
      move: fighter.fallback,
      ...tradeIn(study, overruled),
    })
  );
}

function reflexTrouble(study: Study, watched: ReflexStudy, index: number, onMock: boolean): Candidate {
  const reflex = watched.report();
  const { fired, shadowed, shadowedBy, nearMisses } = reflex;
  const enough = study.scores.games >= ENOUGH_FIGHTS;
  const shade = shadowed / (fired + shadowed);
  if (shadowedBy !== null && shade >= SHADOWED.worthSaying) {
    const fault = shade >= SHADOWED.fault && shadowed >= ENOUGH_FIGHTS;
    const found = priced(study, watched.blocked, fault, {
      kind: 'shadowed-reflex',
      index,
      reflex,
      by: shadowedBy,
    });
    // A move that crowds out another reflex also answers for where it takes the fighter.
    const strayed = watched.isMove ? study.reflexes[shadowedBy].ruling.zone / study.scores.games : 0;
    return fault ? { ...found, cost: found.cost + Math.max(0, strayed - found.zone), zone: strayed } : found;
  }
  if (fired > 0) {
    const timid = nearMisses > fired && nearMisses >= ENOUGH_FIGHTS;
    return timid && priced(study, watched.blocked, false, { kind: 'timid-reflex', index, reflex });
  }
  const dead = (why: Silence, fault: boolean, example = watched.closest): Candidate => ({
    evidence: { kind: 'dead-reflex', index, reflex, why },
    example,
    fault,
    cost: tradeIn(study, watched.blocked).taken,
    zone: watched.isMove ? watched.blocked.zone / study.scores.games : 0,
  });
  if (onMock && !watched.readable) return dead('unread', true);
  if (watched.doubted > 0) return dead('threshold', enough || watched.doubted >= ENOUGH_FIGHTS);
  if (watched.possible) return dead('not-needed', false);
  if (watched.barred.moment) return dead('not-offered', enough, watched.barred);
  return dead(reflex.asked === 0 ? 'not-offered' : 'never-true', enough);
}

function habits(study: Study, { outOfEnergy, fizzled }: Behaviour): Candidate[] {
  const { drained, fizzles } = study;
  return [
    outOfEnergy >= DRAINED &&
      priced(study, drained, false, { kind: 'energy', share: outOfEnergy, ...tradeIn(study, drained) }),
    fizzled >= FIZZLED && priced(study, fizzles, false, { kind: 'fizzles', share: fizzled }),
  ];
}

/** The weapon, the range and the opponent at which it comes off worst. */
function weakSpots(study: Study, { taken, dealt, ranges }: Behaviour): Candidate[] {
  const weapons = (['bolt', 'heavy', 'melee'] as const).map((source) => ({
    evidence: { kind: 'damage' as const, source, taken: taken[source], dealt: dealt[source] },
    example: study.blows[source],
    cost: taken[source] - dealt[source],
  }));
  const distances = study.ranges.map(
    (example, i) =>
      example.taken > 0 &&
      priced(study, example, false, {
        kind: 'range',
        range: RANGES[i],
        share: ranges[i],
        ...tradeIn(study, example),
      }),
  );
  const [{ id, name, wins, draws, losses }] = study.scores.opponents();
  const { health, worst } = study.deficits.get(id)!;
  const deficit = health / (wins + draws + losses);
  return [
    costliest(weapons),
    costliest(distances),
    losses > 0 && {
      evidence: { kind: 'opponent', id, name, wins, draws, losses, deficit },
      example: worst,
      cost: health / study.scores.games,
    },
  ];
}

function costliest(candidates: Candidate[]): Candidate {
  const bad = candidates.flatMap((each) =>
    each && each.example.moment && each.cost >= BAD_TRADE ? [each] : [],
  );
  return bad.sort((a, b) => b.cost - a.cost).at(0) ?? false;
}
