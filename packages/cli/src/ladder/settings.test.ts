import { expect, test } from 'vitest';
import { arenaWith } from '../testing/ladder.ts';
import { readSettings, saveSettings } from './settings.ts';

test.each([
  ['old Mac line ends', '# Ours\rgames: 2\rguard: true\r'],
  ['a Markdown fence', '```yaml\n# Ours\ngames: 2\nguard: true\n```\n'],
  ['no-break spaces', '# Ours\ngames:\u00A02\nguard: true\n'],
  ['braces', '# Ours\n{ "games": 2, "guard": true }\n'],
  ['only a comment', '# Ours\n'],
])('a file with %s is updated, and keeps its comment', (_, text) => {
  const arena = arenaWith(0);
  arena.write('ladder.yaml', text);
  const wanted = { ...readSettings(arena.cwd), games: 4, model: '1.10 #x' };
  expect(saveSettings(arena.cwd, wanted)).toEqual(['model: "1.10 #x"', 'games: 4']);
  expect(readSettings(arena.cwd)).toEqual(wanted);
  expect(arena.read('ladder.yaml')).toContain('# Ours');
});
