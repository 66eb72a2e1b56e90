const SMALL =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety hundred'.split(' ');
export const NUMBERS = new Map<string, number>([
  ...SMALL.map((word, i): [string, number] => [word, i]),
  ...TENS.map((word, i): [string, number] => [word, 20 + 10 * i]),
  ...Object.entries({ fourty: 40, single: 1, couple: 2, pair: 2, few: 3, dozen: 12 }),
]);
const PARTS = new Map(Object.entries({ half: 2, third: 3, quarter: 4, fourth: 4, fifth: 5, tenth: 10 }));
export const MULTIPLES = new Map(Object.entries({ twice: 2, double: 2, thrice: 3, triple: 3 }));

export const NUMBER_WORDS = [...NUMBERS.keys(), ...PARTS.keys()].join(' ');

export const partOf = (word: string): number | undefined => PARTS.get(word.replace(/s$/, ''));
export const isNumber = (word: string): boolean =>
  /^\.?\d/.test(word) || NUMBERS.has(word) || MULTIPLES.has(word) || partOf(word) !== undefined;
