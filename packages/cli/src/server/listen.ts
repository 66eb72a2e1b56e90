import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { UsageError } from '../exit.ts';
import { isSystemError } from '../files.ts';

const PORTS_TO_TRY = 100;

/** Listens on `first`, or the next free port, and returns where. */
export async function listen(server: Server, host: string, first: number): Promise<AddressInfo> {
  const last = Math.min(65_535, first + PORTS_TO_TRY - 1);
  for (let port = first; port <= last; port++) {
    try {
      await once(server.listen(port, host), 'listening');
      return server.address() as AddressInfo;
    } catch (error) {
      if (!isSystemError(error)) throw error;
      if (error.code === 'EADDRINUSE') continue;
      throw new UsageError(
        `Cannot listen on ${host}:${port} (${error.code}). Choose another --host or --port.`,
      );
    }
  }
  throw new UsageError(`Ports ${first} to ${last} are all taken. Choose another --port.`);
}
