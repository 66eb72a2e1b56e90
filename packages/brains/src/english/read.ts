import { Fact } from '@jev-arena/engine';
import type { Fighter } from '@jev-arena/fighter';
import { FACT_NAMES, FACTS } from '@jev-arena/mind';
import { type Condition, not, yes } from './condition.ts';
import type { Reading, SentenceReading } from './reading.ts';
import { splitSentences } from './sentences.ts';

export function readCondition(text: string): Condition | null {
  const said = text.toLowerCase().replace(/\.$/, '');
  for (const name of FACT_NAMES) {
    const { label, denial } = FACTS[name];
    if (denial && said === label.toLowerCase()) return yes(Fact[name]);
    if (said === denial?.toLowerCase()) return not(yes(Fact[name]));
  }
  return null;
}

export function readFighter(fighter: Fighter): Reading {
  const sentences = splitSentences(fighter.strategy).map((sentence): SentenceReading => ({
    ...sentence,
    field: 'strategy',
    status: 'skipped',
    meaning: '',
    skipped: [sentence.text],
    directives: [],
  }));
  return { sentences, directives: [], reflexes: fighter.reflexes.map(({ when }) => readCondition(when)) };
}
