import { type AnswerSheet, type BrainRequest, BrainStop, type Failure, type Usage } from '@jev-arena/mind';
import { type Bill, billOf, costOf, guessTokens, NO_BILL } from './bill.ts';
import { type Endpoint, type ProtocolName, publicAddress } from './endpoint.ts';
import { complaintOf, describeSilence, retryAfterMs, statusOf, verdictOn } from './faults.ts';
import { type Http, post, type Response } from './http.ts';
import { dig, parseJson, textOf } from './json.ts';
import type { Meter } from './meter.ts';
import { Chat } from './protocols/chat.ts';
import { decisions } from './protocols/decisions.ts';
import type { Protocol } from './protocols/protocol.ts';
import { cloudflare, systemOne } from './protocols/system-one.ts';
import { Secrets } from './secrets.ts';
import { BadAnswer, checkSheet } from './sheet.ts';

/** What the brains of one command share. */
export interface Shared {
  http: Http;
  meter: Meter;
  timeoutMs?: number;
  log?: (entry: object) => void;
  /** Tells the user something, once. */
  notify: (message: string) => void;
}

export interface Miss {
  ok: false;
  failure: Failure;
  /** Absent if no response came. */
  status?: number;
  retryAfterMs?: number;
  /** The server refused a parameter, and the next request will do without it. */
  adapted?: boolean;
}
type Outcome = { ok: true; sheet: AnswerSheet; model: string } | Miss;

const OPEN: Record<ProtocolName, (endpoint: Endpoint) => Protocol> = {
  systemone: ({ model }) => systemOne(model),
  cloudflare: ({ model }) => cloudflare(model),
  decisions: ({ model }) => decisions(model),
  chat: (endpoint) => new Chat(endpoint),
};

/** Errors by which a request is known not to have left. */
const UNSENT = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

/** Makes single calls to one endpoint: paid for, checked, scrubbed and logged. */
export class Caller {
  private readonly protocol: Protocol;
  private readonly secrets: Secrets;
  private readonly url: URL;
  // What bills have taught us, for a server that counts or charges in its own way.
  private dearestUsd = 0;
  private usdPerToken = 0;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly shared: Shared,
  ) {
    this.protocol = OPEN[endpoint.protocol](endpoint);
    this.secrets = new Secrets(endpoint);
    this.url = new URL(endpoint.url);
  }

  /** Rejects with BrainStop where no later call would fare better, and once `signal` aborts. */
  async call(request: BrainRequest, timeoutMs: number, signal?: AbortSignal): Promise<Outcome & Usage> {
    const { endpoint, url, secrets, protocol } = this;
    const { http, meter, log } = this.shared;
    const dispatcher = await http.dispatcher(url).catch(() => {
      throw new BrainStop(
        'HTTPS_PROXY or HTTP_PROXY is not a URL. Write it as http://host:port, or unset it.',
      );
    });
    signal?.throwIfAborted();
    const sent = protocol.encode(request);
    const body = JSON.stringify(sent);
    const tokens = guessTokens(body);
    const likelyUsd = costOf(endpoint.price, tokens, protocol.outputTokens ?? 0);
    const reservedUsd = Math.max(likelyUsd, this.dearestUsd, tokens * this.usdPerToken);
    meter.reserve(reservedUsd, endpoint.price !== null);

    const start = performance.now();
    const result = await post(dispatcher, {
      url,
      authorization: secrets.authorization,
      body,
      timeoutMs,
      signal,
    });
    const latencyMs = performance.now() - start;
    const silent = 'code' in result;
    const json = silent ? undefined : parseJson(result.text);
    const status = silent ? 0 : statusOf(result, json);
    const payload = protocol.unwrap ? protocol.unwrap(json) : json;
    const served = !silent && status < 300 && json !== undefined;
    const bill: Bill = served ? billOf(payload, endpoint.price, body, result.text) : NO_BILL;
    // A call that was cut off may still be charged, so its money stays set aside.
    if (silent ? UNSENT.includes(result.code) : served || status >= 300) meter.settle(reservedUsd, bill);
    this.dearestUsd = Math.max(this.dearestUsd, bill.costUsd);
    if (served) this.usdPerToken = bill.costUsd / tokens;

    let error: string | undefined;
    try {
      let outcome: Outcome;
      if (silent) outcome = { ok: false, failure: describeSilence(result.code, timeoutMs) };
      else if (served) outcome = this.read(request, payload);
      else outcome = this.refusal(result, status, complaintOf(json, result.text), sent);
      if (!outcome.ok) error = outcome.failure.detail;
      if (silent) signal?.throwIfAborted();
      return { ...outcome, ...bill, latencyMs };
    } catch (stop) {
      error = stop instanceof BrainStop ? stop.message : 'interrupted';
      throw stop;
    } finally {
      log?.({
        time: new Date().toISOString(),
        brain: endpoint.id,
        url: publicAddress(endpoint.url),
        request: sent,
        status: silent ? null : result.status,
        response: silent ? null : secrets.scrubBody(json, result.text),
        latencyMs: Math.round(latencyMs * 10) / 10,
        ...bill,
        error,
      });
    }
  }

  private read(request: BrainRequest, body: unknown): Outcome {
    const { id, protocol, temperature, model } = this.endpoint;
    if (dig(body, 'usage', 'truncated') === true || dig(body, 'usage', 'truncated_questions', 0)) {
      this.shared.notify(
        `Brain ${id} truncated a request, so its model did not see all of it. Shorten the strategy, or serve a model with a longer context.`,
      );
    }
    try {
      const raw = this.protocol.decode(request, body);
      const sheet = checkSheet(request, raw, { selfReported: protocol === 'chat', temperature });
      const answered = textOf(dig(body, 'model')).trim() || model;
      return { ok: true, sheet, model: answered === model ? model : this.secrets.show(answered, 200) };
    } catch (error) {
      if (!(error instanceof BadAnswer)) throw error;
      return {
        ok: false,
        status: 200,
        failure: { kind: error.kind, detail: this.secrets.show(error.message, 200) },
      };
    }
  }

  private refusal(
    response: Response,
    status: number,
    complaint: string,
    sent: Record<string, unknown>,
  ): Miss {
    const gist = complaint.slice(0, 2000);
    const heading = status < 300 ? 'the response is not JSON' : `HTTP ${status}`;
    const detail = this.secrets.show(complaint.trim() ? `${heading}: ${complaint}` : heading, 200);
    const adapted = [400, 422, 500, 501].includes(status) && this.protocol.adapt?.(sent, gist);
    const verdict = status < 300 || adapted ? null : verdictOn(this.endpoint, status, gist);
    if (verdict) throw new BrainStop(`Brain ${this.endpoint.id} ${verdict[0]} (${detail}). ${verdict[1]}`);
    const failure: Failure = { kind: 'failed', detail };
    return { ok: false, failure, status, adapted, retryAfterMs: retryAfterMs(response) };
  }
}
