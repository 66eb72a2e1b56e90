const VOWELS = 'aeiouy';
const KEY_ROWS = 'qwertyuiop asdfghjkl zxcvbnm';

/** Spellings that sound alike, so that "enuf", "redy" and "lazer" find their words. */
const SOUNDS: [RegExp, string][] = [
  [/ough$/, 'uf'],
  [/ight/, 'ite'],
  [/ph/, 'f'],
  [/^wh/, 'w'],
  [/tch/, 'ch'],
  [/c(?=[eiy])|z/g, 's'],
  [/ck|c(?!h)/g, 'k'],
  [/ea|ie|ei/g, 'e'],
  [/(.)\1/g, '$1'],
];

const soundOf = (word: string): string => SOUNDS.reduce((sound, [from, to]) => sound.replace(from, to), word);

/**
 * The known word that is one slip from `forms[0]`, or from one of its stems, with its ending kept.
 * Short words must be closer, since one letter turns most of them into another word.
 */
export function correct(forms: string[], known: readonly string[]): string | undefined {
  const [word] = forms;
  if (word.length > 16 || !/^[a-z]{3,}$/.test(word)) return undefined;
  for (const stem of forms) {
    const near = known.filter((other) => Math.abs(other.length - stem.length) <= 2 && other[0] === stem[0]);
    const sound = soundOf(stem);
    const found =
      near.find((other) => isSlip(stem, other)) ??
      (stem.length > 3 ? near.find((other) => other.length > 4 && soundOf(other) === sound) : undefined);
    if (!found) continue;
    const ending = stem === word ? '' : (/(?:ing|ed|s)$/.exec(word)?.[0] ?? '');
    return (ending.length > 1 ? found.replace(/e$/, '') : found) + ending;
  }
  return undefined;
}

/** Two letters swapped, one left out, one too many, or one for its neighbour on the keyboard or another vowel. */
function isSlip(typed: string, meant: string): boolean {
  let at = 1;
  while (at < typed.length && typed[at] === meant[at]) at++;
  const rest = (a: number, b: number): boolean => typed.slice(at + a) === meant.slice(at + b);
  if (typed[at] === meant[at + 1] && typed[at + 1] === meant[at] && rest(2, 2)) return true;
  if (rest(0, 1)) return typed.length > 4 || (typed.length === 4 && at < 4);
  if (rest(1, 0)) return typed.length > 5 || typed[at] === typed[at - 1];
  if (!rest(1, 1) || typed.length < 5) return false;
  const neighbours = Math.abs(KEY_ROWS.indexOf(typed[at]) - KEY_ROWS.indexOf(meant[at])) === 1;
  return (VOWELS.includes(typed[at]) && VOWELS.includes(meant[at])) || (neighbours && typed.length > 5);
}
