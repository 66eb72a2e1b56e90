import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AnswerSheet, BrainRequest } from '@jev-arena/mind';
import type { ProtocolName } from '../endpoint.ts';
import { WIRE } from './wire.ts';

interface Received {
  /** From 0, in order of arrival. A command's first call is its warm-up. */
  index: number;
  at: number;
  protocol: ProtocolName;
  path: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  /** The body in System One's terms, whatever the protocol. */
  request: BrainRequest;
  /** Whether the client left before the response was whole. */
  dropped: boolean;
}

export type Fault =
  | 'reset'
  | 'hang'
  | 'stalled-body'
  | 'endless-body'
  | 'html'
  | { status: number; body?: unknown; headers?: Record<string, string> };

/** Each may be changed while the server runs, through `server.options`. */
export interface FakeOptions {
  /** Default: `brawl`. */
  answer?: (request: BrainRequest, call: Received) => AnswerSheet;
  /** The version that answers. Default: fake-1.0.0. */
  model?: string | ((call: Received) => string);
  latencyMs?: number;
  /** Billed for each call. Default: 500. */
  inputTokens?: number;
  /** If set, any other key gets a 401. */
  key?: string;
  fault?: (call: Received) => Fault | undefined | false;
}

const LIKED = ['melee', 'shoot', 'advance'];

/** Closes in and attacks, so that fights end soon. The same request gets the same answer. */
export function brawl({ questions }: BrainRequest): AnswerSheet {
  const answers = Object.entries(questions).map(([id, question]) => {
    if (question.type === 'noul') return [id, 0.1];
    const labels = Object.keys(question.criteria);
    const best = LIKED.find((label) => labels.includes(label)) ?? labels.at(-1);
    return [id, Object.fromEntries(labels.map((l) => [l, l === best ? 0.9 : 0.1 / (labels.length - 1)]))];
  });
  return Object.fromEntries(answers);
}

function send(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body ?? {}));
}

function inject(response: ServerResponse, fault: Fault) {
  if (typeof fault === 'object') send(response, fault.status, fault.body, fault.headers);
  else if (fault === 'reset') response.socket?.resetAndDestroy();
  else if (fault === 'html')
    send(response, 200, '<!doctype html><h1>Sign in</h1>', { 'content-type': 'text/html' });
  else if (fault === 'stalled-body') response.writeHead(200).write('{"model":');
  else if (fault === 'endless-body') {
    const more = () => response.write(' '.repeat(65_536), (error) => error || setImmediate(more));
    more();
  }
}

/** A model server on loopback that speaks every protocol, and refuses what is outside the documented schema. */
export async function startFakeServer(options: FakeOptions = {}) {
  const received: Received[] = [];
  /** Why each request outside the schema was refused. */
  const refused: string[] = [];
  let connections = 0;

  const server = createServer(async (incoming, response) => {
    const { url: path = '', headers, method } = incoming;
    const raw = await text(incoming).catch(() => null);
    if (raw === null) return;
    const protocol = (Object.keys(WIRE) as ProtocolName[]).find((name) =>
      path.split('?')[0].endsWith(WIRE[name].path),
    );
    if (!protocol || method !== 'POST') return send(response, 404, { detail: 'Not Found' });
    let call: Received;
    try {
      if (headers['content-type'] !== 'application/json') throw new Error('The body must be JSON.');
      const body = JSON.parse(raw);
      const request = WIRE[protocol].read(body);
      call = {
        index: received.length,
        at: performance.now(),
        protocol,
        path,
        headers,
        body,
        request,
        dropped: false,
      };
    } catch (error) {
      refused.push(String(error));
      return send(response, 422, { detail: String(error) });
    }
    received.push(call);
    response.on('close', () => (call.dropped = !response.writableEnded));
    const { answer = brawl, model = 'fake-1.0.0', latencyMs, inputTokens = 500, key } = options;
    if (key && headers.authorization !== `Bearer ${key}`)
      return send(response, 401, { detail: { error_type: 'authentication_error', message: 'Wrong key.' } });
    if (latencyMs) await sleep(latencyMs);
    const fault = options.fault?.(call);
    if (fault) return inject(response, fault);
    const version = typeof model === 'string' ? model : model(call);
    send(response, 200, WIRE[protocol].write(call.request, answer(call.request, call), version, inputTokens));
  });
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    options,
    received,
    refused,
    origin,
    /** A brain id: the System One route. */
    url: `${origin}${WIRE.systemone.path}`,
    urlOf: (protocol: ProtocolName) => `${origin}${WIRE[protocol].path}`,
    connections: () => connections,
    /** Points `jev` and `llm` here. With TYPESAFE_API_KEY set, `jev` is the default brain. */
    env: {
      TYPESAFE_BASE_URL: origin,
      TYPESAFE_API_KEY: options.key ?? 'ts-fake-0123456789',
      OPENAI_BASE_URL: `${origin}/v1`,
      OPENAI_API_KEY: options.key ?? 'sk-fake-9876543210',
      LLM_MODEL: 'fake-chat',
    },
    close: async () => {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
