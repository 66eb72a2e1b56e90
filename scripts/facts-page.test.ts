import { expect, test } from 'vitest';
import { factsPage } from './facts-page.ts';

test('the list of facts is current (npm run docs:facts rewrites it)', async () => {
  await expect(factsPage()).toMatchFileSnapshot('../docs/facts.md');
});
