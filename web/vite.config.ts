import { defineConfig } from 'vite';

export default defineConfig({
  // Relative URLs, so that the site works under any sub-path.
  base: './',
  build: { outDir: '../dist/web', emptyOutDir: true, modulePreload: { polyfill: false } },
  worker: { format: 'es' },
});
