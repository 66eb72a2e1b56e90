/** Orders written one to a line with no full stops reach the reader as one line. Their openings show the breaks. */

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

const CONDITIONS = wordSet('if when whenever once while');
const ORDERS = wordSet(
  `never always only otherwise don't dont don’t do avoid keep stay use go get be try save take run back move
  shoot fire punch attack charge shield block dash dodge hide retreat flee advance rush chase circle strafe grab
  collect recharge rest`,
);
/** No sentence ends in one of these, so a capital after it is only emphasis: "I like to Shoot". */
const UNFINISHED = wordSet(
  `a an the my its their his her your our i you we they it's to of for with by from into on at as than and or but so
  then that which who where if when whenever once while until unless before after because since only even except
  especially never always not don't often rarely sometimes mostly usually just also otherwise else will would can
  should must is are am be do does use uses using prefer like love avoid spam try keep time moment second instant
  chance every each any no`,
);
/** A condition that opens a clause, and still waits for its order. */
const WAITING =
  /(?:^|[,;:(] ?|\b(?:and|but|or|then|so) )(?:only )?(?:if|when|whenever|once|while|after|until|unless|as soon as)\b[^,;:]*$/i;
/** "Every bolt I fire" is one phrase. */
const RELATIVE = /\b(?:every|each|any|first|last|next) \S+ $/i;

/** Where new sentences start in one that has no stops. */
export function runOnBreaks(text: string): number[] {
  const breaks: number[] = [];
  for (const { 1: last, 2: word, 3: next, index } of text.matchAll(
    /(?<=(?:^| )([a-z][a-z'’-]*|\d+ ?[m%s]?) )([A-Z][a-z'’]*)(?= ([a-z'’]+)|\b)/g,
  )) {
    if (UNFINISHED.has(last)) continue;
    const before = text.slice(breaks.at(-1) ?? 0, index);
    const opens =
      word === 'I'
        ? before.startsWith('I ') && ORDERS.has(next) && !RELATIVE.test(before)
        : ORDERS.has(word.toLowerCase());
    if (CONDITIONS.has(word.toLowerCase()) || (opens && !WAITING.test(before))) breaks.push(index);
  }
  return breaks;
}
