export * from './elo.ts';
export * from './leaderboard.ts';
export * from './seasons.ts';
export { evidenceNeeded } from './likelihood.ts';
export * from './paired.ts';
export * from './sequential.ts';
