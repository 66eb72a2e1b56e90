import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

/** The page that `export --html` fills. It is one file, since a browser lets a local page load no modules. */
export default defineConfig({
  plugins: [viteSingleFile()],
  publicDir: false,
  build: {
    outDir: '../dist/web',
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: { input: 'player.html' },
  },
});
