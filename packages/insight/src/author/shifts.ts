import { DAMAGE_SOURCES, MOVES } from '@jev-arena/engine';
import { type Behaviour, type Blow, RANGES } from './study.ts';

/** One figure of `Behaviour` in both versions. `of` names the move, range, action, source or kind of pick. */
export interface Shift {
  kind:
    | 'move'
    | 'range'
    | 'outOfEnergy'
    | 'outsideZone'
    | 'fallback'
    | 'fizzled'
    | 'action'
    | 'taken'
    | 'dealt';
  of: string;
  /** Shares from 0 to 1; for `action`, `taken` and `dealt`, an amount a fight. */
  before: number;
  after: number;
}

/** The least change of each kind that is worth a line. Shifts are ranked by how many times over they pass it. */
const NOTABLE: Record<Shift['kind'], number> = {
  move: 0.05,
  range: 0.05,
  outOfEnergy: 0.05,
  outsideZone: 0.02,
  fallback: 0.05,
  fizzled: 0.05,
  action: 1.5,
  taken: 4,
  dealt: 4,
};

/** The largest first. */
export function shiftsBetween(before: Behaviour, after: Behaviour): Shift[] {
  const shift = (kind: Shift['kind'], of: string, read: (behaviour: Behaviour) => number): Shift => ({
    kind,
    of,
    before: read(before),
    after: read(after),
  });
  const size = (s: Shift): number => Math.abs(s.after - s.before) / NOTABLE[s.kind];
  return [
    ...MOVES.map((move) => shift('move', move, (b) => b.moves[move])),
    ...RANGES.map((range, i) => shift('range', range, (b) => b.ranges[i])),
    ...(['outOfEnergy', 'outsideZone', 'fizzled'] as const).map((kind) => shift(kind, '', (b) => b[kind])),
    ...(['move', 'action'] as const).map((pick) => shift('fallback', pick, (b) => b.fallback[pick])),
    ...(Object.keys(before.actions) as Blow[]).map((blow) => shift('action', blow, (b) => b.actions[blow])),
    ...(['taken', 'dealt'] as const).flatMap((kind) =>
      DAMAGE_SOURCES.map((source) => shift(kind, source, (b) => b[kind][source])),
    ),
  ]
    .filter((s) => size(s) >= 1)
    .sort((a, b) => size(b) - size(a));
}

export function labelShift({ kind, of }: Shift): string {
  return {
    move: `Time in ${of}`,
    range: `Time at ${of}`,
    outOfEnergy: 'Time out of energy',
    outsideZone: 'Time outside the zone',
    fallback: `Fallback on ${of}s`,
    fizzled: 'Actions that fizzle',
    action: `Uses of ${of}, a fight`,
    taken: `Damage taken from ${of}, a fight`,
    dealt: of === 'zone' ? "The zone's damage to opponents, a fight" : `Damage dealt by ${of}, a fight`,
  }[kind];
}

export function isShare({ kind }: Shift): boolean {
  return NOTABLE[kind] < 1;
}
