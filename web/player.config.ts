import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { trimPixi } from './trim-pixi.ts';

/** The page that `export --html` fills. It is one file, since a browser lets a local page load no modules. */
export default defineConfig({
  plugins: [trimPixi(), viteSingleFile()],
  publicDir: false,
  build: {
    outDir: '../dist/web',
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: { input: 'player.html' },
  },
});
