const VOWELS = 'aeiouy';

/**
 * The known word that is one slip of the fingers from `forms[0]`, or from one of its stems, with its ending kept.
 * Short words must be closer, since one letter turns most of them into another word.
 */
export function correct(forms: string[], known: ReadonlySet<string>): string | undefined {
  const [word] = forms;
  if (word.length > 16 || !/^[a-z]{3,}$/.test(word)) return undefined;
  for (const stem of forms) {
    const found = slips(stem).find((slip) => known.has(slip));
    if (!found) continue;
    const ending = stem === word ? '' : (/(?:ing|ed|s)$/.exec(word)?.[0] ?? '');
    return (ending.length > 1 ? found.replace(/e$/, '') : found) + ending;
  }
  return undefined;
}

function slips(word: string): string[] {
  const swapped: string[] = [];
  const others: string[] = [];
  for (let i = 1; i <= word.length; i++) {
    const head = word.slice(0, i);
    const rest = word.slice(i + 1);
    if (rest) swapped.push(head + rest[0] + word[i] + rest.slice(1));
    if (word.length > 5 || word[i] === word[i - 1]) others.push(head + rest);
    if (word.length < 4) continue;
    for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
      const inner = i < word.length;
      if (word.length > 4 || letter === word[i - 1] || (inner && letter === 'e'))
        others.push(head + letter + word.slice(i));
      if (
        inner &&
        (word.length > 7 || (word.length > 4 && VOWELS.includes(letter) && VOWELS.includes(word[i])))
      ) {
        others.push(head + letter + rest);
      }
    }
  }
  return [...swapped, ...others];
}
