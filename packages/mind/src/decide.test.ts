import { Opt, type Option, OPTIONS } from '@jev-arena/engine';
import { expect, test } from 'vitest';
import { askedReflexes, createAnswers, decide, type Picks, type Policy, settle } from './index.ts';

const policy: Policy = {
  reflexes: [
    { opt: Opt.dash, threshold: 0.7 },
    { opt: Opt.shield, threshold: 0.5 },
    { opt: Opt.retreat, threshold: 0.8 },
  ],
  fallback: Opt.take_cover,
  minConfidence: 0.2,
};

function picksFor(weights: Partial<Record<Option, number>>, reflexes: number[] | null) {
  const answers = createAnswers();
  let offered = 0;
  for (const [name, weight] of Object.entries(weights)) {
    offered |= 1 << Opt[name as Option];
    answers.options[Opt[name as Option]] = weight;
  }
  answers.reflexes = reflexes ?? [];
  settle({ offered, reflexes: reflexes ? askedReflexes(policy, offered) : 0, danger: false }, answers);
  const picks = {} as Picks;
  decide(policy, offered, reflexes && answers, picks);
  return `${OPTIONS[picks.move]} ${picks.moveSource}, ${OPTIONS[picks.action]} ${picks.actionSource}`;
}

const sure = { advance: 0.8, retreat: 0.2, shield: 0.1, dash: 0.1, wait: 0.8 };

test.each([
  ['the likeliest wins', sure, [0, 0, 0], 'advance strategy, wait strategy'],
  [
    'the first reflex at its threshold wins, for each kind',
    sure,
    [0.7, 0.9, 0.8],
    'retreat reflex, dash reflex',
  ],
  [
    'a probability is rounded before it is compared',
    sure,
    [0.6996, 0, 0.7994],
    'advance strategy, dash reflex',
  ],
  [
    'a reflex for an illegal option is passed over',
    { advance: 1, retreat: 0, shield: 0, wait: 1 },
    [1, 1, 0],
    'advance strategy, shield reflex',
  ],
  [
    'a confidence of exactly the minimum passes',
    { advance: 4, take_cover: 6, shoot: 0.6, wait: 0.4 },
    [],
    'take_cover strategy, shoot strategy',
  ],
  [
    'doubt gives the fallback',
    { advance: 0.59, take_cover: 0.41, shoot: 0.59, wait: 0.41 },
    [],
    'take_cover fallback, wait fallback',
  ],
  [
    'an illegal fallback gives advance',
    { advance: 0.45, strafe_left: 0.55, wait: 1 },
    [],
    'advance fallback, wait forced',
  ],
  ['no answer gives the fallback', { ...sure, take_cover: 0 }, null, 'take_cover fallback, wait fallback'],
])('%s', (_, weights, reflexes, expected) => {
  expect(picksFor(weights, reflexes)).toBe(expected);
});
