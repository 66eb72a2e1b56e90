import type { Random } from '@jev-arena/engine';

type Json = Record<string, unknown>;

/** Every value in some JSON that holds no other. */
export function leavesOf(parent: Json, path: string[] = []): { parent: Json; key: string; path: string[] }[] {
  return Object.entries(parent).flatMap(([key, value]) =>
    typeof value === 'object' && value !== null
      ? leavesOf(value as Json, [...path, key])
      : [{ parent, key, path: [...path, key] }],
  );
}

const ODD = [
  0,
  -1,
  0.05,
  0.5,
  1,
  2,
  10,
  50,
  100,
  180,
  1e4,
  1e308,
  5e-324,
  '',
  'human',
  '__proto__',
  null,
  true,
  [],
  {},
  [[]],
];

/** A replay's text with a few values replaced or removed, the header's more often than the rows'. */
export function mutateReplay(text: string, random: Random): string {
  const any = <T>(list: T[]) => list[Math.floor(random() * list.length)];
  const json = JSON.parse(text);
  const leaves = random() < 0.7 ? leavesOf({ ...json, decisions: {} }) : leavesOf(json.decisions);
  for (let edits = 1 + Math.floor(random() * 3); edits > 0; edits--) {
    const { parent, key, path } = any(leaves);
    const target = path.length === 1 ? json : parent;
    if (random() < 0.1) delete target[key];
    else target[key] = any(ODD);
  }
  const mangled = JSON.stringify(json);
  return random() < 0.05 ? mangled.slice(0, random() * mangled.length) : mangled;
}
