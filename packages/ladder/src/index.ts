export * from './elo.ts';
export * from './leaderboard.ts';
export * from './seasons.ts';
