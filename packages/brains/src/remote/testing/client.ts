import type { BrainRequest } from '@jev-arena/mind';
import { onTestFinished } from 'vitest';
import type { BrainEntry } from '../brains-file.ts';
import { Catalog } from '../catalog.ts';
import { Session } from '../session.ts';
import { type FakeOptions, startFakeServer } from './fake-server.ts';

export const KEY = 'sk-live-Zx81/Qp0+vT4mmN7';

export const REQUEST: BrainRequest = {
  state: { now: 'The enemy is close.', strategy: 'Punch.' },
  questions: {
    move: { type: 'choice', instructions: 'Which move?', criteria: { advance: 'forward', retreat: 'back' } },
    reflex1: { type: 'noul', instructions: 'Am I hurt?' },
    danger: { type: 'score', instructions: 'How much danger?', criteria: ['none', 'some', 'much'] },
  },
};

export const SHEET = {
  move: { advance: 0.75, retreat: 0.25 },
  reflex1: 0.5,
  danger: { 0: 0, 1: 0.5, 2: 0.5 },
};

/** A fake server for one test. */
export async function serverFor(options: FakeOptions = {}) {
  const server = await startFakeServer(options);
  onTestFinished(server.close);
  return server;
}

/** A brain with a key, at $1 a million tokens, in front of a server of its own. */
export async function connect(
  options: FakeOptions = {},
  entry: Partial<BrainEntry> = {},
  limits: { budget?: number; maxCalls?: number; timeoutMs?: number } = {},
) {
  const server = await serverFor(options);
  const log = [];
  const notices: string[] = [];
  const session = new Session({
    ...limits,
    log: (line) => log.push(line),
    notify: (text) => notices.push(text),
  });
  onTestFinished(() => session.close());
  const brains = {
    mine: { url: server.urlOf(entry.protocol ?? 'systemone'), key_env: 'MY_KEY', price: 1, ...entry },
  };
  const brain = session.brain(
    new Catalog({ MY_KEY: KEY }, [{ path: 'brains.yaml', trusted: true, brains }]).find('mine'),
  );
  const once = (signal?: AbortSignal) => brain.ask(REQUEST, { patient: false, signal });
  const insist = (signal?: AbortSignal) => brain.ask(REQUEST, { patient: true, signal });
  return { server, session, brain, log, notices, once, insist };
}
