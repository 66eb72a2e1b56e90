import { OFFLINE_BRAINS, offlineBrain } from '@jev-arena/brains';
import { bySide, otherSide, type Side, SIDES } from '@jev-arena/engine';
import { type Fight, headerOf, playLive, type Setup, sleep } from '@jev-arena/match';
import { type Brain, isRemote } from '@jev-arena/mind';
import type { FromWorker, Order, Relay, Report, ToWorker } from './messages.ts';
import { Pad } from './pad.ts';
import { relayBrain } from './relay-brain.ts';

/** Time for a person to find the keys. */
const READY_MS = 1200;

const running = new Map<number, { stop: AbortController; pad: Pad }>();

function send(message: FromWorker): void {
  postMessage(message);
}

async function play(id: number, order: Order, relay: Relay): Promise<void> {
  const report = (message: Report): void => send({ id, ...message });
  const [stop, pad] = [new AbortController(), new Pad()];
  let fight: Fight | undefined;
  const sent = bySide(() => 0);
  const reportProgress = (): void => {
    if (!fight) return;
    const { decisions, world, red, blue } = fight;
    const landed = SIDES.flatMap((side) => decisions[side].slice(sent[side]));
    for (const { side } of landed) sent[side]++;
    report({
      type: 'progress',
      tick: world.tick,
      landed,
      thinking: { red: red.thinking, blue: blue.thinking },
    });
  };
  const brainOf = (side: Side): Brain => {
    const info = order[side].brain;
    // In lockstep no tick passes while a brain thinks, so its questions are reported as well.
    if (isRemote(info)) return relayBrain(info, relay, reportProgress);
    if (info.kind !== 'human') return offlineBrain(info.id)!;
    const poll = (legal: number): ReturnType<Pad['pick']> | null =>
      fight ? pad.pick(legal, fight.world[side], fight.world[otherSide(side)]) : null;
    return { ...info, kind: 'human', poll };
  };
  running.set(id, { stop, pad });
  try {
    const setup: Setup = { ...order, ...bySide((side) => ({ ...order[side], brain: brainOf(side) })) };
    // Offline brains are done in a moment, and the viewer paces them.
    const watched = SIDES.some((side) => !('seat' in setup[side].brain));
    if (watched) report({ type: 'begun', header: headerOf(setup) });
    if (SIDES.some((side) => order[side].brain.kind === 'human')) await sleep(READY_MS, stop.signal);
    const onTick = (playing: Fight): void => {
      fight = playing;
      reportProgress();
    };
    const replay = await playLive(setup, {
      watched,
      signal: stop.signal,
      onTick: watched ? onTick : undefined,
    });
    report({ type: 'ended', replay });
  } catch (error) {
    report({ type: 'crashed', message: String(error) });
  } finally {
    running.delete(id);
  }
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === 'start') void play(data.id, data.order, data.relay);
  else if (data.type === 'hold') running.get(data.id)?.pad.hold(data.held);
  else running.get(data.id)?.stop.abort();
});

send({ type: 'ready', brains: OFFLINE_BRAINS.map(({ id, kind, model }) => ({ id, kind, model })) });
