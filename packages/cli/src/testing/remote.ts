import { onTestFinished } from 'vitest';
import { type FakeOptions, startFakeServer } from '../../../brains/src/remote/testing/fake-server.ts';

/** A model server on loopback that closes when the test ends. */
export async function fakeServer(options?: FakeOptions) {
  const server = await startFakeServer(options);
  onTestFinished(server.close);
  return server;
}
