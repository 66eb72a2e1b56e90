import { defineConfig } from 'rolldown';

export default defineConfig({
  input: { main: 'packages/cli/src/main.ts', worker: 'packages/cli/src/play/worker.ts' },
  platform: 'node',
  // Every chunk lies in one folder, so each finds the package and the worker by the same relative path.
  output: { dir: 'dist/cli', format: 'esm', cleanDir: true },
});
