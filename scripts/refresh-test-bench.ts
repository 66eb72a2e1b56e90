// Runs every command in a `console` block of docs/test-bench.md, and writes its output under it.
// Usage: npm run docs:test-bench
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const page = new URL('../docs/test-bench.md', import.meta.url);
const bin = fileURLToPath(new URL('../bin/jev-arena.js', import.meta.url));
// An empty folder, so that no earlier result is reused.
const cwd = mkdtempSync(join(tmpdir(), 'jev-arena-'));

function run(_block: string, command: string): string {
  const output = execFileSync(process.execPath, [bin, ...command.split(' ')], { cwd, encoding: 'utf8' });
  return `\`\`\`console\n$ jev-arena ${command}\n${output}\`\`\``;
}

try {
  writeFileSync(page, readFileSync(page, 'utf8').replace(/```console\n\$ jev-arena (.*)\n[^`]*```/g, run));
} finally {
  rmSync(cwd, { recursive: true });
}
