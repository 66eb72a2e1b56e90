export * from './narrate.ts';
export { type TurningPoint, turningPoints } from './turning-points.ts';
