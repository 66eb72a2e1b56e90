import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { failedChecks } from '../testing/orders.ts';

const CORPUS = new URL('../testing/orders/', import.meta.url);

// An example with a `miss` is either misread or badly labelled, and says which.
test.each(readdirSync(CORPUS))(
  'the model-labelled orders of %s are followed, but for the known misses',
  (file) => {
    const examples = readFileSync(new URL(file, CORPUS), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const missed = examples.filter((example) => failedChecks(example).length > 0);
    expect(missed.map(({ text }) => text)).toEqual(
      examples.filter(({ miss }) => miss).map(({ text }) => text),
    );
  },
);
