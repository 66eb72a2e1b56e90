import type { WorldEvent } from '@jev-arena/engine';

/** A tone that slides from one pitch to another as it dies away. Noise is coloured by its pitch. */
type Voice = [
  wave: OscillatorType | 'noise',
  fromHz: number,
  toHz: number,
  seconds: number,
  loudness: number,
  delay?: number,
];

const EFFECTS = {
  bolt: [['square', 1100, 280, 0.1, 0.16]],
  heavy: [
    ['sawtooth', 320, 45, 0.4, 0.45],
    ['noise', 1400, 200, 0.3, 0.4],
  ],
  hit: [
    ['noise', 2600, 400, 0.12, 0.6],
    ['triangle', 200, 70, 0.12, 0.6],
  ],
  blocked: [['triangle', 1500, 1300, 0.14, 0.35]],
  shield: [['sine', 260, 780, 0.25, 0.4]],
  'shield-broken': [
    ['noise', 7000, 2000, 0.3, 0.5],
    ['triangle', 1400, 300, 0.3, 0.3],
  ],
  melee: [
    ['noise', 400, 1800, 0.09, 0.5],
    ['sine', 150, 50, 0.16, 0.8, 0.04],
  ],
  pickup: [
    ['triangle', 660, 660, 0.1, 0.4],
    ['triangle', 880, 880, 0.1, 0.4, 0.07],
    ['triangle', 1320, 1320, 0.2, 0.4, 0.14],
  ],
  knockout: [
    ['noise', 3000, 80, 1.1, 0.9],
    ['sawtooth', 220, 30, 0.9, 0.5],
  ],
} satisfies Record<string, Voice[]>;

/** Low enough that both sides' effects at once do not clip. */
const VOLUME = 0.25;

const audio = new AudioContext();
const hiss = audio.createBuffer(1, 2 * audio.sampleRate, audio.sampleRate);
hiss.copyToChannel(
  Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
  0,
);

function voicesOf(event: WorldEvent): Voice[] {
  if (event.type !== 'hit') return (EFFECTS as Record<string, Voice[]>)[event.type] ?? [];
  return event.source === 'zone' ? [] : EFFECTS[event.shielded ? 'blocked' : 'hit'];
}

export function playEffect(event: WorldEvent): void {
  // A browser holds sound back until the page is first touched. Effects would pile up, and then all play at once.
  if (audio.state !== 'running') {
    if (navigator.userActivation.hasBeenActive) void audio.resume();
    return;
  }
  for (const voice of voicesOf(event)) sing(voice);
}

function sing([wave, fromHz, toHz, seconds, loudness, delay = 0]: Voice): void {
  const start = audio.currentTime + delay;
  const end = start + seconds;
  const filter = new BiquadFilterNode(audio, { type: 'lowpass', frequency: 6000 });
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(audio, { buffer: hiss })
      : new OscillatorNode(audio, { type: wave });
  const { frequency } = source instanceof OscillatorNode ? source : filter;
  frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(VOLUME * loudness, start).exponentialRampToValueAtTime(0.001, end);
  source.connect(filter).connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}
