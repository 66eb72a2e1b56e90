import { type BrainInfo, BrainStop, type RemoteBrain, type Reply } from '@jev-arena/mind';
import type { Relay } from './messages.ts';

/** A remote brain reached through the local server, which holds the keys. */
export function relayBrain(
  info: BrainInfo & Pick<RemoteBrain, 'kind'>,
  { base, token }: Relay,
  onAsk: () => void,
): RemoteBrain {
  async function post(verb: string, body: object, signal?: AbortSignal): Promise<string> {
    let response: Response;
    let text: string;
    try {
      response = await fetch(new URL(`api/brains/${encodeURIComponent(info.id)}/${verb}`, base), {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
        body: JSON.stringify(body),
        signal,
      });
      text = await response.text();
    } catch (error) {
      if (signal?.aborted) throw error;
      throw new BrainStop('The local server does not answer. Start it again with `jev-arena serve`.');
    }
    if (!response.ok) throw new BrainStop(reasonIn(text) ?? `The local server answered ${response.status}.`);
    return text;
  }
  return {
    ...info,
    async warmUp(signal) {
      await post('warm-up', {}, signal);
    },
    async ask(request, { patient, signal }) {
      onAsk();
      const sent = performance.now();
      const reply = JSON.parse(await post('ask', { request, patient }, signal)) as Reply;
      // The fighter waits for the whole round trip, not only for the server's part in it.
      return { ...reply, latencyMs: performance.now() - sent };
    },
  };
}

function reasonIn(body: string): string | undefined {
  try {
    return (JSON.parse(body) as { error?: string }).error;
  } catch {
    return undefined;
  }
}
