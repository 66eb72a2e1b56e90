import { LOOK_AHEAD, type OfflineBrain } from '@jev-arena/mind';

/** The opponent to beat: it ignores the fighter's words and takes whatever the look-ahead rates best. */
export const search: OfflineBrain = {
  id: 'search',
  kind: 'search',
  model: `search-${LOOK_AHEAD}`,
  latencyMs: 100,
  seat: null,
};
