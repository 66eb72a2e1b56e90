// Runs every benchmark, or those named: npm run bench -- commands page
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';

const ALL = ['commands', 'ladder', 'authors', 'look-ahead', 'remote', 'page', 'page-large'];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ALL;

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of chosen) {
  console.log(`\n## ${name}`);
  const script = join(import.meta.dirname, `${name}.ts`);
  if (spawnSync(process.execPath, ['--import', 'tsx', script], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
