export * from './ask.ts';
export * from './bands.ts';
export * from './brain.ts';
export * from './decide.ts';
export * from './fact-table.ts';
export * from './facts.ts';
export * from './request.ts';
