import { Film, recordFight, thoughtOf } from '@jev-arena/match';
import { expect, test } from 'vitest';
import { commentary } from './commentary.ts';
import { entrant, FIELD, MOCK, reflex, SOUND } from './testing/fighters.ts';

function filmOf(more, seed) {
  const replay = recordFight(MOCK.setup(entrant('talker', SOUND, more), FIELD[seed % 3], seed));
  return new Film(replay, replay.result.ticks);
}

test.each([0, 1, 2])('remarks quote the recorded probabilities, with time to read each (seed %i)', (seed) => {
  const film = filmOf({ reflexes: [reflex('A bolt is flying at me.', 'shield')] }, seed);
  const remarks = commentary(film);
  expect(remarks.length).toBeGreaterThan(film.lastTick / 150);
  for (const [i, remark] of remarks.entries()) {
    expect(remark.tick - (remarks[i - 1]?.tick ?? -50)).toBeGreaterThanOrEqual(50);
    if (!('p' in remark)) continue;
    const { probabilities, reflexes, move, action } = thoughtOf(
      film.recording,
      film.decisionAt(remark.side, remark.tick),
    );
    expect([move, action]).toContain(remark.option);
    expect(remark.p).toBe(
      remark.type === 'reflex'
        ? reflexes[0].p
        : { ...probabilities.move, ...probabilities.act }[remark.option],
    );
  }
});

test('a reflex that fires and a fallback that takes over are both remarked on', () => {
  const kinds = (more) =>
    commentary(filmOf(more, 1)).flatMap(({ side, type }) => (side === 'red' ? [type] : []));
  expect(kinds({ reflexes: [reflex('A bolt is flying at me.', 'shield')] })).toContain('reflex');
  expect(kinds({ min_confidence: 0.9, fallback: 'advance' })).toContain('unsure');
  expect(kinds({ min_confidence: 0 }).filter((type) => type === 'unsure' || type === 'reflex')).toEqual([]);
});
