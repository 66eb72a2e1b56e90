export * from './fighter.ts';
