// Writes the README's animation from the real page: the last seconds of a lively fight on the mock.
// Usage: npm run build && npm run animation
import { mkdirSync, writeFileSync } from 'node:fs';
import { offlineBrain } from '@jev-arena/brains';
import { TICK_MS, toTicks } from '@jev-arena/engine';
import { offlineGround } from '@jev-arena/insight';
import { Film, recordFight, type Replay, type Setup } from '@jev-arena/match';
import type { OfflineBrain } from '@jev-arena/mind';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { loadStarters } from '../bench/starters.ts';
import { launchChromium } from '../web/e2e/chromium.ts';
import { hostPage } from '../web/e2e/hosts.ts';

const OUT = new URL('../docs/media/fight.gif', import.meta.url);
const MOST_BYTES = 2_000_000;
const SIZE = { width: 1280, height: 720 };
const BEFORE_END = toTicks(6);
const AFTER_END = toTicks(2.1);
const TICKS_A_FRAME = 1.5;
const SEEDS = 20;
const LAST_FRAME_MS = 1500;
/** The palette's last place, for a pixel that stays as it is. */
const UNCHANGED = 255;
/** A pixel whose channels differ by less than this in all from those last drawn is left alone. */
const TOLERANCE = 14;

/** A knockout between starters with reflexes to show, whose finish is varied and near the middle of the floor. */
function liveliest(): Replay {
  const ground = offlineGround(offlineBrain('mock')!);
  const starters = loadStarters().filter(({ fighter }) => fighter.reflexes.length > 0);
  const pairs = starters.flatMap((red) => starters.filter((blue) => blue !== red).map((blue) => [red, blue]));
  const scored = pairs.flatMap(([red, blue]) =>
    Array.from({ length: SEEDS }, (_, seed) => {
      const replay = recordFight(ground.setup(red, blue, seed) as Setup<OfflineBrain>);
      const { ticks, reason, winner } = replay.result;
      // Once the zone is closing, most of the picture changes on every frame.
      if (reason !== 'ko' || !winner || ticks > toTicks(replay.rules.zone.start))
        return { replay, score: -Infinity };
      const film = new Film(replay, ticks);
      const kinds = new Set(
        film.events.filter(({ tick }) => tick > ticks - BEFORE_END).map(({ type }) => type),
      );
      const bodies = film.frames.slice(-BEFORE_END).flatMap((world) => [world.red, world.blue]);
      const straying = Math.max(...bodies.map(({ x, y }) => Math.hypot(x / 2, y)));
      return { replay, score: kinds.size - straying };
    }),
  );
  return scored.reduce((a, b) => (b.score > a.score ? b : a)).replay;
}

async function photograph({ red, blue, seed, result }: Replay): Promise<Uint8Array[]> {
  const [host, browser] = [await hostPage(), await launchChromium()];
  try {
    // Reduced motion holds the camera still, without which no GIF is small enough.
    const page = await browser.newPage({ viewport: SIZE, locale: 'en-US', reducedMotion: 'reduce' });
    await page.goto(`${host.url}#/fight?red=${red.id}&blue=${blue.id}&seed=${seed}&t=0`);
    await page.waitForFunction(() => performance.getEntriesByName('fight-on-screen').length > 0);
    const frames: Uint8Array[] = [];
    for (let tick = result.ticks - BEFORE_END; tick < result.ticks + AFTER_END; tick += TICKS_A_FRAME) {
      await page.getByRole('slider').evaluate((slider: HTMLInputElement, value) => {
        Object.assign(slider, { step: 'any', valueAsNumber: value }).dispatchEvent(new Event('input'));
      }, tick);
      frames.push(new Uint8Array(PNG.sync.read(await page.screenshot()).data));
    }
    return frames;
  } finally {
    await browser.close();
    host.close();
  }
}

function encode(frames: Uint8Array[]): Uint8Array {
  const sample = new Uint8Array(
    Buffer.concat(frames.filter((_, i) => i % 12 === 0 || i === frames.length - 1)),
  );
  const palette = gifenc.quantize(sample, UNCHANGED);
  const gif = gifenc.GIFEncoder();
  const drawn = new Int16Array(frames[0].length).fill(-256);
  // A GIF counts in hundredths of a second, so delays are rounded on the running total.
  const startOf = (frame: number): number => 10 * Math.round((frame * TICKS_A_FRAME * TICK_MS) / 10);
  for (const [i, rgba] of frames.entries()) {
    const indexes = gifenc.applyPalette(rgba, palette);
    for (let at = 0; at < rgba.length; at += 4) {
      const gap = (channel: number): number => Math.abs(rgba[at + channel] - drawn[at + channel]);
      if (gap(0) + gap(1) + gap(2) < TOLERANCE) indexes[at / 4] = UNCHANGED;
      else drawn.set(rgba.subarray(at, at + 3), at);
    }
    gif.writeFrame(indexes, SIZE.width, SIZE.height, {
      palette:
        i === 0
          ? Array.from({ length: UNCHANGED + 1 }, (_, place) => palette[place] ?? [0, 0, 0])
          : undefined,
      delay: i === frames.length - 1 ? LAST_FRAME_MS : startOf(i + 1) - startOf(i),
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
  }
  gif.finish();
  return gif.bytes();
}

const replay = liveliest();
const bytes = encode(await photograph(replay));
console.log(
  `${replay.red.id} against ${replay.blue.id}, seed ${replay.seed}: ${(bytes.length / 1e6).toFixed(2)} MB`,
);
if (bytes.length > MOST_BYTES) throw new Error('The animation is over 2 MB. Shorten BEFORE_END.');
mkdirSync(new URL('.', OUT), { recursive: true });
writeFileSync(OUT, bytes);
