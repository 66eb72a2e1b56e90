export { Judge } from './english/judge.ts';
export type { Condition } from './english/condition.ts';
export { readCondition, readFighter } from './english/read.ts';
export type { Directive, Reading, Sentence, SentenceReading } from './english/reading.ts';
export { splitSentences } from './english/sentences.ts';
export { temper, TEMPERATURES, temperYes } from './remote/temperature.ts';
export { OFFLINE_BRAINS, offlineBrain } from './offline.ts';
