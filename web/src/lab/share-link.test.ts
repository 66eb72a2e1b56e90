import { starterFile } from '@jev-arena/fighter';
import { expect, test } from 'vitest';
import { pack, unpack } from './share-link.ts';

test.each(['', starterFile('火焰 🔥', 'your-handle'), 'name: "half', 'x'.repeat(65_536)])(
  'a link carries its text exactly %#',
  async (text) => {
    const code = await pack(text);
    expect(code).toMatch(/^[\w-]+$/);
    expect(await unpack(code)).toBe(text);
  },
);

test('links of the first version still open', async () => {
  expect(await unpack('1eJzLS8xNtVLwSC3Kz-MCABuCBAI')).toBe('name: Heron\n');
});

test('a link that is cut, changed or too large gives nothing', async () => {
  const code = await pack(starterFile('Heron', 'your-handle'));
  const changed = code.slice(0, 50) + (code[50] === 'A' ? 'B' : 'A') + code.slice(51);
  for (const bad of [
    '',
    '1',
    '1%%',
    `2${code.slice(1)}`,
    code.slice(0, -9),
    changed,
    await pack('x'.repeat(5e6)),
  ])
    expect(await unpack(bad)).toBeNull();
});
