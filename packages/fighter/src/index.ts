export {
  type Entrant,
  type Fighter,
  fighterId,
  fighterSchema,
  LIMITS,
  playedText,
  type Reflex,
} from './fighter.ts';
export { parseFighter } from './parse.ts';
export { starterFile, writeFighter } from './write.ts';
