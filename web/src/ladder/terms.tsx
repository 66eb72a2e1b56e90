import type { Leaderboard } from '@jev-arena/ladder';
import { isRemote } from '@jev-arena/mind';
import type { JSX } from 'preact';
import { Notice } from '../ui/notice.tsx';
import { nameTerms, words } from './words.ts';

/** Which brain played a table. It stands beside every rating. */
export function Terms({ board }: { board: Leaderboard }): JSX.Element {
  const t = words();
  const { terms, standings, fights, arenas, pairing, complete } = board;
  return (
    <Notice tone="gold">
      <b>{t.playedBy(nameTerms(terms))}</b> {!isRemote(terms.brain) && t.notAModel}
      <p class="muted">
        {t.extent(
          standings.length,
          fights.length,
          t.pairings[pairing],
          arenas.map(({ name }) => name).join(', '),
        )}{' '}
        {!complete && <b>{t.incomplete}</b>}
      </p>
    </Notice>
  );
}
