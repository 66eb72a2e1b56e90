import { expect, test } from 'vitest';
import { sha256 as onNode } from './sha256.node.ts';
import { sha256 } from './sha256.ts';

test.each(['', 'abc', '鐵鷺 🤖', 'half a pair \ud83e', 'x'.repeat(1000)])(
  'Node and the page hash text %# alike',
  (text) => expect(onNode(text)).toBe(sha256(text)),
);
