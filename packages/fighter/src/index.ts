export {
  type Entrant,
  type Fighter,
  fighterId,
  fighterSchema,
  idFor,
  nameKey,
  type Reflex,
} from './fighter.ts';
export { DEFAULTS, LIMITS } from './limits.ts';
export { characters, tidy } from './prose.ts';
export { type Edit, editFighter, type Entry, type Outline, outlineOf, type Path } from './edit.ts';
export { parseFighter } from './parse.ts';
export { playedText } from './played-text.ts';
export { starterFile, writeFighter } from './write.ts';
