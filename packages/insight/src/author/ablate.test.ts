import { offlineBrain } from '@jev-arena/brains';
import { fighterSchema } from '@jev-arena/fighter';
import { expect, test } from 'vitest';
import { entrant, FIELD, MOCK, reflex, SOUND } from '../testing/fighters.ts';
import { ablate } from './ablate.ts';
import { offlineGround } from './ground.ts';
import { withOtherSettings, withoutEachPart } from './variants.ts';

test('each part gets its worth, and words that do nothing say why', async () => {
  const pupil = entrant('pupil', `${SOUND} Wibble the frobnitz.`, {
    actions: { shoot: 'Never.' },
    reflexes: [reflex('My health is above 150.', 'dash'), reflex('Purple monkeys.', 'shield')],
  });
  const { parts, settings, games } = await ablate(MOCK, pupil, FIELD, { games: 700 });
  expect(games).toBeLessThanOrEqual(700);
  expect(parts.slice(1)).toMatchObject([
    {
      kind: 'sentence',
      start: SOUND.length + 1,
      end: pupil.fighter.strategy.length,
      verdict: 'unread',
      elo: 0,
    },
    { kind: 'note', option: 'shoot', verdict: 'hurts' },
    { kind: 'reflex', index: 0, verdict: 'idle' },
    { kind: 'reflex', index: 1, verdict: 'unread' },
  ]);
  expect(parts[2].high).toBeLessThan(0);
  expect(settings[0]).toMatchObject({ kind: 'threshold', index: 0, from: 0.7, to: 0.5, verdict: 'idle' });
});

test('a threshold that lets a ruinous reflex fire hurts', async () => {
  const pupil = entrant('pupil', SOUND, { reflexes: [reflex('My health is above 0.', 'wait', 1)] });
  const { settings } = await ablate(MOCK, pupil, FIELD, { games: 400 });
  expect(settings.find(({ to }) => to === 0.7)).toMatchObject({ kind: 'threshold', verdict: 'hurts' });
});

test('the fights that it skips on the mock would have changed nothing', async () => {
  const pupil = entrant('pupil', `${SOUND} Wibble.`, {
    reflexes: [reflex('I am badly hurt.', 'retreat'), reflex('The enemy is close.', 'dash')],
  });
  // The same brain under another kind, so that no fight is skipped.
  const thorough = offlineGround({ ...offlineBrain('mock'), kind: 'random' });
  const oneStep = (ground) => ({
    ...ground,
    *play(setups, record) {
      for (const setup of setups) if (setup.seed <= 28) yield* ground.play([setup], record);
    },
  });
  const [quick, slow] = await Promise.all([MOCK, thorough].map((g) => ablate(oneStep(g), pupil, FIELD)));
  const figures = ({ parts, settings }) =>
    [...parts, ...settings].map(({ elo, low, high }) => [elo, low, high]);
  expect(figures(quick)).toEqual(figures(slow));
  expect(quick.games).toBeLessThan(slow.games);
});

test('every variant is a valid fighter that differs in one thing', () => {
  const { fighter } = entrant('pupil', 'I shoot. I keep 2.5 m away! I dash.', {
    actions: { dash: 'Often.' },
  });
  const variants = withoutEachPart(fighter).map((variant) => variant.fighter);
  expect(variants.map(({ strategy, actions }) => [strategy, actions.dash])).toEqual([
    ['I keep 2.5 m away! I dash.', 'Often.'],
    ['I shoot. I dash.', 'Often.'],
    ['I shoot. I keep 2.5 m away!', 'Often.'],
    [fighter.strategy, undefined],
  ]);
  const bare = entrant('bare', 'I shoot.', { reflexes: [reflex('I am hurt.', 'dash', 0.05)] }).fighter;
  for (const variant of [...withoutEachPart(bare), ...withOtherSettings(bare)])
    expect(fighterSchema.parse(variant.fighter)).toEqual(variant.fighter);
});
