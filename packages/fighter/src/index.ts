export {
  type Entrant,
  type Fighter,
  fighterId,
  fighterSchema,
  nameKey,
  playedText,
  type Reflex,
} from './fighter.ts';
export { LIMITS } from './limits.ts';
export { parseFighter } from './parse.ts';
export { starterFile, writeFighter } from './write.ts';
