import { OFFLINE_BRAINS } from '@jev-arena/brains';
import { expect, test } from 'vitest';
import { STARTERS } from '../testing/fights.ts';
import { menuOf, orderOf, paramsOf, playsItself, readCard } from './card.ts';

const jev = { id: 'jev', kind: 'decision', model: 'jev-latest', ready: true, setup: '' };
const menu = menuOf({ fighters: STARTERS, brains: [jev], relay: true }, OFFLINE_BRAINS);
const read = (query) => readCard(new URLSearchParams(query), menu);

test('a fight’s link gives the same fight', () => {
  const order = orderOf(
    read('red=zen&blue-brain=search&red-aids=guard+danger&mode=lockstep&arena=open&seed=0').card,
  );
  expect(order).toMatchObject({
    seed: 0,
    mode: 'lockstep',
    red: { id: 'zen', aids: { guard: true, assist: false } },
  });
  expect(orderOf(read(paramsOf(order)).card)).toEqual(order);
});

test('an empty link is a free fight between two different fighters, even with a model ready', () => {
  for (let i = 0; i < 50; i++) {
    const { card } = read('');
    expect(playsItself(card)).toBe(true);
    expect(card.red.entrant).not.toBe(card.blue.entrant);
  }
});

test('what a link names wrongly is reported', () => {
  expect(read('red=nobody&blue-brain=gpt&seed=1.5&arena=moon').unknown).toEqual([
    'nobody',
    '1.5',
    'moon',
    'gpt',
  ]);
});

test.each(['red-brain=jev', 'blue-brain=human'])('%s does not play itself', (query) => {
  expect(playsItself(read(query).card)).toBe(false);
});
