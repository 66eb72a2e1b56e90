/** A named stretch of a fact's values, up to but not including `below`. */
export interface Band {
  name: string;
  below: number;
}

function bands(...steps: [string, number][]): readonly Band[] {
  return steps.map(([name, below]) => ({ name, below }));
}

export const BANDS = {
  health: bands(['nearly dead', 15], ['badly hurt', 35], ['hurt', 70], ['healthy', Infinity]),
  energy: bands(['empty', 8], ['low', 30], ['medium', 70], ['high', Infinity]),
  range: bands(['melee range', 2.9], ['close range', 5], ['medium range', 9], ['long range', Infinity]),
  walk: bands(['near', 4], ['a short walk', 8], ['far', Infinity]),
  impact: bands(['imminent', 0.5], ['on its way', Infinity]),
  speed: bands(['standing still', 0.5], ['moving slowly', 2.5], ['moving', Infinity]),
  approach: bands(['backing away', -1.5], ['circling', 1.5], ['closing in', Infinity]),
  edge: bands(['near', 1.5], ['clear', Infinity]),
  clock: bands(['nearly over', 10], ['late', 25], ['midway', 45], ['early', Infinity]),
  lead: bands(
    ['far behind', -25],
    ['behind', -0.001],
    ['level', 0.001],
    ['ahead', 25],
    ['far ahead', Infinity],
  ),
} as const;

export function bandOf(scale: readonly Band[], value: number): string {
  return (scale.find((band) => value < band.below) ?? scale[scale.length - 1]).name;
}
