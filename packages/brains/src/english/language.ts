import type { Item } from './lexicon.ts';
import { HAS_LETTER } from './tokens.ts';

/** Common short words of other languages written in Latin letters, none of them English. */
const FOREIGN = new Set(
  `el los las una uno que cuando enemigo esta estoy siempre nunca muy mi yo si del por para con y de la
  le les une est je suis quand ennemi toujours jamais mon ma et du pas avec dans il
  der das ein eine ich ist und wenn nicht gegner mein meine immer nie auf mit dem den
  quando inimigo eu nao meu minha sempre uma nemico sono mio che di ik het een niet als vijand
  jest nie sie wrog gdy jag och inte saya musuh dan yang ve bir dusman`.split(/\s+/),
);

/** Whether a sentence is in another language: mostly unknown, and in another script or with telltale words. */
export function isForeign(items: readonly Item[]): boolean {
  const words = items.filter(({ raw }) => HAS_LETTER.test(raw));
  const unknown = words.filter(({ tag }) => tag === 'unknown');
  const telling = words.filter(({ raw }) => FOREIGN.has(raw.toLowerCase()) || /[^ -~’‘´]/.test(raw));
  return (
    telling.length > 0 &&
    unknown.length >= words.length / 2 &&
    (telling.length > 1 || unknown.length >= words.length * 0.75)
  );
}
