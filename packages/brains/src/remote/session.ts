import type { BrainRequest, RemoteBrain } from '@jev-arena/mind';
import { costOf, guessTokens } from './bill.ts';
import type { Shared } from './caller.ts';
import type { Endpoint } from './endpoint.ts';
import { HttpBrain } from './http-brain.ts';
import { Http } from './http.ts';
import { type Limits, Meter, type Spent } from './meter.ts';

const CHAT_ANSWER_TOKENS = 150;

type SessionOptions = Limits & Pick<Shared, 'timeoutMs' | 'log' | 'notify'>;

/** The remote brains of one command, with one budget, one log and one set of connections. */
export class Session {
  private readonly shared: Shared;
  private readonly brains = new Map<string, HttpBrain>();

  constructor({ timeoutMs, log, notify, ...limits }: SessionOptions) {
    const told = new Set<string>();
    const once = (message: string): void => {
      if (!told.has(message)) notify(message);
      told.add(message);
    };
    this.shared = { http: new Http(), meter: new Meter(limits), timeoutMs, log, notify: once };
  }

  get spent(): Spent {
    return { ...this.shared.meter.spent };
  }

  brain(endpoint: Endpoint): HttpBrain {
    const key = JSON.stringify([endpoint.id, endpoint.url, endpoint.model]);
    return this.brains.getOrInsertComputed(key, () => new HttpBrain(endpoint, this.shared));
  }

  /** What a call like `request` is likely to cost; null at an unknown price. */
  likelyCost(brain: RemoteBrain, request: BrainRequest): number | null {
    const price = brain instanceof HttpBrain ? brain.endpoint.price : null;
    const written = brain.kind === 'chat' ? CHAT_ANSWER_TOKENS : 0;
    return price && costOf(price, guessTokens(JSON.stringify(request)), written);
  }

  close(): Promise<void> {
    return this.shared.http.close();
  }
}
