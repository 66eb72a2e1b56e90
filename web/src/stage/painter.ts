import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, CanvasSource, Container, type Renderer, Sprite, Texture, Ticker } from 'pixi.js';
import type { Art, Placing } from '../art/art.ts';

export const STAGE_WIDTH = 1280;
export const STAGE_HEIGHT = 720;

/** The widest texture that every device takes. */
const LARGEST = 4096;

/** Paints each frame afresh from a list of pictures, with a pool of sprites and a texture for each picture. */
export class Painter {
  private readonly root = new Container();
  private readonly reader = new OffscreenCanvas(1, 1).getContext('2d')!;
  private used = 0;
  private textures = new Map<string, Texture<CanvasSource>>();
  private older = new Map<string, Texture<CanvasSource>>();
  /** Emptied, to be used again: PixiJS keeps a trace of every texture that it has ever drawn. */
  private readonly spare: Texture<CanvasSource>[] = [];
  /** Texture pixels to one unit of the stage. */
  private density = 0;

  private constructor(private readonly renderer: Renderer) {}

  static async create(canvas: HTMLCanvasElement): Promise<Painter> {
    const renderer = await autoDetectRenderer({
      canvas,
      preference: hasGpu() ? ['webgl', 'canvas'] : ['canvas'],
      skipExtensionImports: true,
      // The floor covers the whole stage.
      clearBeforeRender: false,
      // Textures are freed by `sweep`.
      gcActive: false,
    });
    // It would run on every frame, for nothing but that collector.
    Ticker.system.stop();
    return new Painter(renderer);
  }

  /** `closest` is how far the camera may zoom in: pictures are drawn finely enough for that. */
  resize(pixels: number, closest: number): void {
    const scale = pixels / STAGE_WIDTH;
    this.renderer.resize(pixels, Math.round(STAGE_HEIGHT * scale));
    this.root.scale.set(scale);
    const density = Math.ceil(scale * closest * 4) / 4;
    if (density !== this.density) this.empty();
    this.density = density;
  }

  readonly put = (art: Art, x: number, y: number, placing: Placing = {}): void => {
    const { scale = 1, scaleX = 1, scaleY = 1, rotation = 0, skew = 0, alpha = 1 } = placing;
    if (alpha <= 0.004 || scale * scaleX * scaleY === 0) return;
    const sprite = (this.root.children[this.used++] ??
      this.root.addChild(new Sprite({ anchor: 0.5 }))) as Sprite;
    const texture = this.textureOf(art);
    sprite.texture = texture;
    sprite.visible = true;
    sprite.position.set(x, y);
    sprite.scale.set(
      (scale * scaleX * art.width) / texture.width,
      (scale * scaleY * art.height) / texture.height,
    );
    sprite.rotation = rotation;
    sprite.skew.x = skew;
    sprite.alpha = Math.min(1, alpha);
    sprite.blendMode = placing.shine ? 'add' : 'normal';
  };

  /** Has a picture's texture ready before it is first put. */
  readonly prepare = (art: Art): void => {
    if (this.textures.has(art.key)) return;
    // A canvas only notes its drawing down until something reads it.
    this.reader.drawImage(this.textureOf(art).source.context2D.canvas, 0, 0, 1, 1);
    this.reader.reset();
  };

  /** Shows what has been put since the last call. */
  show(): void {
    for (const spare of this.root.children.slice(this.used)) spare.visible = false;
    this.used = 0;
    this.renderer.render(this.root);
  }

  /** Frees the textures that have not been used since the last sweep. */
  sweep(): void {
    for (const sprite of this.root.removeChildren()) sprite.destroy();
    for (const texture of this.older.values()) {
      texture.source.unload();
      texture.source.resize(1, 1);
      this.spare.push(texture);
    }
    this.older = this.textures;
    this.textures = new Map();
  }

  destroy(): void {
    this.empty();
    for (const texture of this.spare) texture.destroy(true);
    this.root.destroy();
    this.renderer.destroy();
  }

  private empty(): void {
    this.sweep();
    this.sweep();
  }

  private textureOf(art: Art): Texture<CanvasSource> {
    let texture = this.textures.get(art.key);
    if (!texture) {
      texture = this.older.get(art.key) ?? this.bake(art);
      this.older.delete(art.key);
      this.textures.set(art.key, texture);
    }
    return texture;
  }

  private bake(art: Art): Texture<CanvasSource> {
    const density = Math.min(this.density, LARGEST / Math.max(art.width, art.height));
    const texture = this.spare.pop() ?? new Texture({ source: new CanvasSource({ width: 1, height: 1 }) });
    const { source } = texture;
    source.resize(Math.ceil(art.width * density), Math.ceil(art.height * density));
    const brush = source.context2D;
    brush.scale(source.width / art.width, source.height / art.height);
    brush.translate(art.width / 2, art.height / 2);
    art.draw(brush);
    return texture;
  }
}

/** Where WebGL is emulated on the processor, the plain canvas is several times faster. */
function hasGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe|software/i.test(name);
}
