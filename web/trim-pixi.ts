import { basename } from 'node:path';
import type { Plugin } from 'vite';

/**
 * The stage draws nothing but sprites, yet every PixiJS renderer registers these extensions, so no bundler can
 * drop them. They bring in vector graphics, an SVG parser, filters and the asset loader.
 */
const UNUSED = [
  'rendering/mask/alpha/AlphaMaskPipe',
  'rendering/mask/stencil/CanvasStencilMaskPipe',
  'scene/graphics/canvas/CanvasGraphicsAdaptor',
  'spritesheet/spritesheetAsset',
];

/** Builds the page with each unused extension replaced by one of no type, which nothing installs. */
export function trimPixi(): Plugin {
  const trimmed = new Set<string>();
  return {
    name: 'trim-pixi',
    apply: 'build',
    load(id) {
      const path = UNUSED.find((each) => id.endsWith(`/pixi.js/lib/${each}.mjs`));
      if (!path) return null;
      trimmed.add(path);
      return `export const ${basename(path)} = { extension: { type: [] } };`;
    },
    generateBundle() {
      const missed = UNUSED.filter((path) => !trimmed.has(path));
      if (missed.length > 0) this.error(`PixiJS no longer has ${missed.join(', ')}. Update trim-pixi.ts.`);
    },
  };
}
