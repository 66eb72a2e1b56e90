import { expect, test } from 'vitest';
import { itemsOf } from '../amounts.ts';
import { readFighter } from '../read.ts';
import { allTurns, applyTurn } from './rewrite.ts';
import { speakAsSelf } from './speaker.ts';

// A new phrase in the lexicon can take a turn's words from it, and this is what notices.
test.each(allTurns().map((turn, at) => [turn.example, at]))(
  'a turn fits its example, which is read: %s',
  (example, at) => {
    const [, option, text] = /^(?:\[(\w+)\] )?(.*)/.exec(example);
    const said = itemsOf(text);
    speakAsSelf([said], 'Rex');
    const items = allTurns().slice(0, at).reduce(applyTurn, said);
    expect(applyTurn(items, allTurns()[at])).not.toEqual(items);

    const words = option ? { strategy: '', actions: { [option]: text } } : { strategy: text, actions: {} };
    expect(readFighter({ name: 'Rex', reflexes: [], ...words }).sentences).toMatchObject([
      { status: 'read' },
    ]);
  },
);
