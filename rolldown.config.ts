import { createRequire } from 'node:module';
import { join } from 'node:path';
import { defineConfig } from 'rolldown';

/** The same parser as ES modules: its unused half is left out, and it starts sooner than the CommonJS build. */
const yaml = join(createRequire(import.meta.url).resolve('yaml/package.json'), '../browser/index.js');

export default defineConfig({
  input: { main: 'packages/cli/src/main.ts', worker: 'packages/cli/src/play/worker.ts' },
  platform: 'node',
  resolve: { alias: { yaml } },
  output: {
    // Every chunk lies in one folder, so each finds the package and the worker by the same relative path.
    dir: 'dist/cli',
    // Node loads CommonJS a good deal sooner than ES modules, as long as no import() wakes their loader.
    format: 'cjs',
    dynamicImportInCjs: false,
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    cleanDir: true,
    codeSplitting: {
      groups: [
        // All that an offline fight runs, in one chunk: a call from one chunk to another goes through a getter.
        { name: 'play', test: /packages.(match.src.fight|brains.src.offline)\.ts$/ },
        // Every command needs this part of it, and most need no more.
        { name: 'printable', test: /printable\.ts$/, priority: 1 },
      ],
    },
    // Less text to parse at each start. Names are kept, for stack traces and profiles.
    minify: { compress: false, mangle: false },
  },
});
