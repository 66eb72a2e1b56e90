import { defineConfig } from 'vite';
import { trimPixi } from './trim-pixi.ts';

export default defineConfig({
  // Relative URLs, so that the site works under any sub-path.
  base: './',
  plugins: [trimPixi()],
  build: { outDir: '../dist/web', emptyOutDir: true, modulePreload: { polyfill: false } },
  worker: { format: 'es' },
});
