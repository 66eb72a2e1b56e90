import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync, utimes, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { digestOf } from '@jev-arena/match';
import { UsageError } from '../exit.ts';

const HEARTBEAT_MS = 5000;
/** For a holder whose process cannot be asked: one on another machine, or whose number was given out again. */
const SILENT_MS = 60_000;
const TRIES = 4;
const LOCK = /^\.lock-([0-9a-f]{8})-(\d+)-[0-9a-f]+$/;

const machine = (): string => digestOf(hostname()).slice(0, 8);

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process that nobody reaps, as in many containers, still answers.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** The process of another live claim, if any. Dead claims are cleared away. */
function rivalIn(folder: string, own: string): number | undefined {
  for (const name of readdirSync(folder)) {
    const claim = name === own ? null : LOCK.exec(name);
    if (!claim) continue;
    const pid = Number(claim[2]);
    const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const dead = claim[1] === machine() && (pid === process.pid || !isRunning(pid));
    if (!dead && Date.now() - touched < SILENT_MS) return pid;
    rmSync(join(folder, name), { force: true });
  }
  return undefined;
}

/**
 * Keeps other processes out of a folder until the returned function is called. Each makes a claim of its own
 * and then looks for others, so there is no shared file to race for, and a killed run holds up nobody.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const own = `.lock-${machine()}-${process.pid}-${randomBytes(4).toString('hex')}`;
  const path = join(folder, own);
  const withdraw = (): void => rmSync(path, { force: true });
  for (let tried = 1; ; tried++) {
    writeFileSync(path, '');
    const rival = rivalIn(folder, own);
    if (rival === undefined) break;
    withdraw();
    if (tried === TRIES) {
      throw new UsageError(
        `Another run (process ${rival}) is using ${folder}. Wait for it to end, or choose another --out.`,
      );
    }
    // Two that start together see each other and both withdraw.
    await setTimeout(Math.random() * 100);
  }
  const heartbeat = setInterval(() => utimes(path, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  process.once('exit', withdraw);
  return () => {
    clearInterval(heartbeat);
    process.off('exit', withdraw);
    withdraw();
  };
}
