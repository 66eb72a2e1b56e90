/**
 * Scores the mock's reading of labelled reflexes: `npx tsx bench/reading.ts [--failures] FILE…`.
 * A file holds `{ text, true: { facts }, false: { facts } }` examples, as a JSON array or one to a line (.jsonl).
 */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { describeCondition } from '../packages/brains/src/english/meaning.ts';
import { readCondition } from '../packages/brains/src/english/read.ts';
import { type Example, judgesRightly } from '../packages/brains/src/english/testing/states.ts';

const { values, positionals: files } = parseArgs({
  options: { failures: { type: 'boolean' } },
  allowPositionals: true,
});
if (files.length === 0) console.error('Usage: npx tsx bench/reading.ts [--failures] FILE…');

for (const file of files) {
  const source = readFileSync(file, 'utf8').trim();
  const examples: Example[] = JSON.parse(
    file.endsWith('.jsonl') ? `[${source.replaceAll('\n', ',')}]` : source,
  );
  const counts = { right: 0, unread: 0, misread: 0 };
  for (const example of examples) {
    const condition = readCondition(example.text);
    const verdict = !condition ? 'unread' : judgesRightly(condition, example) ? 'right' : 'misread';
    counts[verdict]++;
    if (values.failures && verdict !== 'right')
      console.log(`${verdict}: ${example.text}${condition ? `\n  → ${describeCondition(condition)}` : ''}`);
  }
  const share = Math.round((100 * counts.right) / examples.length);
  console.log(
    `${file}: ${counts.right} of ${examples.length} right (${share}%), ${counts.unread} unread, ${counts.misread} misread`,
  );
}
