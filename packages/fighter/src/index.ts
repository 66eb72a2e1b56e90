export { type Entrant, type Fighter, fighterId, fighterSchema, nameKey, type Reflex } from './fighter.ts';
export { LIMITS } from './limits.ts';
export { parseFighter } from './parse.ts';
export { playedText } from './played-text.ts';
export { starterFile, writeFighter } from './write.ts';
