export {
  type Entrant,
  type Fighter,
  fighterId,
  fighterSchema,
  LIMITS,
  nameKey,
  playedText,
  type Reflex,
} from './fighter.ts';
export { parseFighter } from './parse.ts';
export { starterFile, writeFighter } from './write.ts';
