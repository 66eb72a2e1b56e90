import { TICKS_PER_SECOND } from '@jev-arena/engine';
import { type Film, sleep } from '@jev-arena/match';
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from 'mediabunny';
import { STAGE_HEIGHT, STAGE_WIDTH } from '../stage/painter.ts';
import { Stage } from '../stage/stage.ts';
import { sceneOf } from '../viewer/scene-of.ts';
import { words } from './words.ts';

/** In ticks. */
export interface Span {
  from: number;
  to: number;
}

const FRAME_RATE = 30;
const BITRATE = 4e6;

/** Draws a stretch of a fight frame by frame, so that a slow computer makes the same video as a fast one. */
export async function encodeClip(
  film: Film,
  { from, to }: Span,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<{ video: Blob; ending: string }> {
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], {
    width: STAGE_WIDTH,
    height: STAGE_HEIGHT,
  });
  if (!codec) throw new Error(words().noEncoder);
  const format = codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const canvas = document.createElement('canvas');
  const stage = await Stage.create(canvas, STAGE_WIDTH);
  try {
    const source = new CanvasSource(canvas, { codec, bitrate: BITRATE });
    output.addVideoTrack(source, { frameRate: FRAME_RATE });
    await output.start();
    const scene = sceneOf(film);
    const frames = Math.max(1, Math.round(((to - from) / TICKS_PER_SECOND) * FRAME_RATE));
    for (let frame = 0; frame < frames; frame++) {
      signal.throwIfAborted();
      stage.draw(scene, from + (frame * TICKS_PER_SECOND) / FRAME_RATE);
      await source.add(frame / FRAME_RATE, 1 / FRAME_RATE);
      onProgress(frame / frames);
      // Lets the page be drawn, and closed.
      if (frame % FRAME_RATE === 0) await sleep(1);
    }
    await output.finalize();
    return {
      video: new Blob([output.target.buffer!], { type: format.mimeType }),
      ending: format.fileExtension,
    };
  } finally {
    if (output.state === 'started') await output.cancel();
    stage.destroy();
  }
}
