import { otherSide, type Side } from '@jev-arena/engine';
import { type Corner, type Header, type Mode, timingOf } from '@jev-arena/match';
import { type BrainInfo, labelAids } from '@jev-arena/mind';

interface Piloting extends BrainInfo {
  /** "assist, guard", or nothing. */
  aids: string;
}

/** What a report was measured on. A result on one brain says little about another. */
export interface MeasuredOn {
  brain: Piloting;
  opponentBrain: Piloting;
  mode: Mode;
  latencyMs: number | null;
  arena: string;
}

export function measuredOn(terms: Header, side: Side): MeasuredOn {
  const piloting = ({ brain: { id, kind, model }, aids }: Corner<BrainInfo>): Piloting => ({
    id,
    kind,
    model,
    aids: labelAids(aids),
  });
  return {
    brain: piloting(terms[side]),
    opponentBrain: piloting(terms[otherSide(side)]),
    mode: terms.mode,
    latencyMs: timingOf(terms, side).latencyMs,
    arena: terms.arena.name,
  };
}
