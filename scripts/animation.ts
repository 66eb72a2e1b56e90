// Writes the README's animation from the real page: the last seconds of a lively fight on the mock.
// Usage: npm run animation
import { mkdirSync, writeFileSync } from 'node:fs';
import { offlineBrain } from '@jev-arena/brains';
import { TICK_MS, toTicks } from '@jev-arena/engine';
import { offlineGround } from '@jev-arena/insight';
import { Film, recordFight, type Replay, type Setup } from '@jev-arena/match';
import type { OfflineBrain } from '@jev-arena/mind';
import { loadStarters } from '../bench/starters.ts';
import { launchChromium } from '../web/e2e/chromium.ts';
import { hostPage } from '../web/e2e/hosts.ts';

const OUT = new URL('../docs/media/arena.webp', import.meta.url);
const MOST_BYTES = 2_000_000;
const SIZE = { width: 1280, height: 720 };
const BEFORE_END = toTicks(4.5);
const AFTER_END = toTicks(2);
const TICKS_A_FRAME = 1.5;
const SEEDS = 10;
const LAST_FRAME_MS = 1500;
/** The first frame is finer, since what never changes is not drawn again. */
const QUALITY = { first: 0.85, later: 0.4 };

/** A knockout between starters with reflexes to show, whose finish is varied and near the middle of the floor. */
function liveliest(): Replay {
  const ground = offlineGround(offlineBrain('mock')!);
  const starters = loadStarters().filter(({ fighter }) => fighter.reflexes.length > 0);
  const pairs = starters.flatMap((red) => starters.filter((blue) => blue !== red).map((blue) => [red, blue]));
  const scored = pairs.flatMap(([red, blue]) =>
    Array.from({ length: SEEDS }, (_, seed) => {
      const replay = recordFight(ground.setup(red, blue, seed) as Setup<OfflineBrain>);
      const { ticks, reason, winner } = replay.result;
      if (reason !== 'ko' || !winner) return { replay, score: -Infinity };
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

interface Shot {
  png: string;
  quality: number;
  /** Always drawn whole: seams would show on it. */
  stage: Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;
}

/**
 * Runs in a blank page. Gives two WebPs of a screenshot: with the blocks that have not changed since the last
 * made clear, and with them in the panels' colour. The colours come from the second, since clear pixels darken those beside them.
 */
async function changesIn({ png, quality, stage }: Shot): Promise<string[]> {
  const BLOCK = 16;
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const { width, height } = image;
  const brush = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
  brush.drawImage(image, 0, 0);
  const now = new Uint32Array(brush.getImageData(0, 0, width, height).data.buffer);
  const last = Reflect.get(window, 'last') as Uint32Array | undefined;
  Reflect.set(window, 'last', now);
  for (let y = 0; last && y < height; y += BLOCK) {
    for (let x = 0; x < width; x += BLOCK) {
      if (
        x + BLOCK > stage.x &&
        x < stage.x + stage.width &&
        y + BLOCK > stage.y &&
        y < stage.y + stage.height
      )
        continue;
      const rows = Array.from({ length: BLOCK }, (_, row) => (y + row) * width + x);
      if (rows.every((at) => now.subarray(at, at + BLOCK).every((pixel, i) => pixel === last[at + i])))
        brush.clearRect(x, y, BLOCK, BLOCK);
    }
  }
  const clear = brush.canvas.toDataURL('image/webp', quality);
  Object.assign(brush, { globalCompositeOperation: 'destination-over', fillStyle: '#1d1940' });
  brush.fillRect(0, 0, width, height);
  return [clear, brush.canvas.toDataURL('image/webp', quality)].map((url) => url.split(',')[1]);
}

async function photograph({ red, blue, seed, result }: Replay): Promise<Buffer[]> {
  const [host, browser] = [await hostPage(), await launchChromium()];
  try {
    const darkroom = await browser.newPage();
    const page = await browser.newPage({ viewport: SIZE, locale: 'en-US' });
    await page.goto(`${host.url}#/fight?red=${red.id}&blue=${blue.id}&seed=${seed}&t=0`);
    await page.waitForFunction(() => performance.getEntriesByName('fight-on-screen').length > 0);
    const stage = (await page.locator('.screen').boundingBox())!;
    const frames: Buffer[] = [];
    for (let tick = result.ticks - BEFORE_END; tick < result.ticks + AFTER_END; tick += TICKS_A_FRAME) {
      await page.getByRole('slider').evaluate((slider: HTMLInputElement, value) => {
        Object.assign(slider, { step: 'any', valueAsNumber: value }).dispatchEvent(new Event('input'));
      }, tick);
      const png = (await page.screenshot()).toString('base64');
      const quality = frames.length === 0 ? QUALITY.first : QUALITY.later;
      const [clear, flat] = await darkroom.evaluate(changesIn, { png, quality, stage });
      frames.push(Buffer.concat([...chunksIn(clear, 'ALPH'), ...chunksIn(flat, 'VP8 ')]));
    }
    return frames;
  } finally {
    await browser.close();
    host.close();
  }
}

function littleEndian(value: number, bytes: number): Buffer {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntLE(value, 0, bytes);
  return buffer;
}

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([
    Buffer.from(name),
    littleEndian(body.length, 4),
    body,
    Buffer.alloc(body.length % 2),
  ]);
}

function chunksIn(base64: string, name: string): Buffer[] {
  const still = Buffer.from(base64, 'base64');
  const chunks: Buffer[] = [];
  for (let at = 12; at < still.length; at += chunks.at(-1)!.length)
    chunks.push(still.subarray(at, at + 8 + 2 * Math.ceil(still.readUInt32LE(at + 4) / 2)));
  return chunks.filter((each) => each.toString('latin1', 0, 4) === name);
}

/** Joins pictures into a WebP that loops, each laid over the one before. */
function animate(frames: Buffer[]): Buffer {
  const ANIMATED_WITH_ALPHA = 0x12;
  const size = [littleEndian(SIZE.width - 1, 3), littleEndian(SIZE.height - 1, 3)];
  const steps = frames.map((picture, i) => {
    const ms = i === frames.length - 1 ? LAST_FRAME_MS : TICKS_A_FRAME * TICK_MS;
    return chunk('ANMF', Buffer.alloc(6), ...size, littleEndian(ms, 3), Buffer.alloc(1), picture);
  });
  const head = [chunk('VP8X', littleEndian(ANIMATED_WITH_ALPHA, 4), ...size), chunk('ANIM', Buffer.alloc(6))];
  return chunk('RIFF', Buffer.from('WEBP'), ...head, ...steps);
}

const replay = liveliest();
const bytes = animate(await photograph(replay));
console.log(
  `${replay.red.id} against ${replay.blue.id}, seed ${replay.seed}: ${(bytes.length / 1e6).toFixed(2)} MB`,
);
if (bytes.length > MOST_BYTES) throw new Error('The animation is over 2 MB. Lower BEFORE_END or QUALITY.');
mkdirSync(new URL('.', OUT), { recursive: true });
writeFileSync(OUT, bytes);
