// Runs every command in a `console` block of docs/test-bench.md, and writes its output under it.
// Usage: npm run docs:test-bench
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { BIN, scratchFolder } from '../bench/cli.ts';

const page = new URL('../docs/test-bench.md', import.meta.url);
// An empty folder, so that no earlier result is reused.
using scratch = scratchFolder();
const cwd = scratch.path;

function run(_block: string, command: string): string {
  const output = execFileSync(process.execPath, [BIN, ...command.split(' ')], { cwd, encoding: 'utf8' });
  return `\`\`\`console\n$ jev-arena ${command}\n${output}\`\`\``;
}

writeFileSync(page, readFileSync(page, 'utf8').replace(/```console\n\$ jev-arena (.*)\n[^`]*```/g, run));
