export { type BrainsFile, parseBrainsFile } from './brains-file.ts';
export { Catalog } from './catalog.ts';
export { type Endpoint, isLoopback, publicAddress, SetupError } from './endpoint.ts';
export { HttpBrain } from './http-brain.ts';
export { DEFAULT_BUDGET_USD, DEFAULT_UNPRICED_CALLS, type Spent } from './meter.ts';
export { Session } from './session.ts';
