import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '../../../..');
export const BIN = join(ROOT, 'bin', 'jev-arena.js');

/** An empty folder that goes when the test ends. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'arena '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
}

/** No key of the developer's gets in, and the public brains point at a closed port on loopback. */
export function cleanEnv(extra: Record<string, string> = {}) {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/API_KEY|API_TOKEN|^JEV_|^LLM_|^GITHUB_|_PROXY$|COLOR/i.test(name),
  );
  return {
    ...Object.fromEntries(kept),
    XDG_CONFIG_HOME: join(tmpdir(), 'no-such-folder'),
    TYPESAFE_BASE_URL: 'http://127.0.0.1:9',
    OPENAI_BASE_URL: 'http://127.0.0.1:9/v1',
    ...extra,
  };
}

/** Starts the built CLI (`npm run build:cli`), and stops it when the test ends. */
export function startCli(args: string[], { cwd = scratch(), env }: RunOptions = {}) {
  const child: ChildProcess = spawn(process.execPath, [BIN, ...args], { cwd, env: cleanEnv(env) });
  onTestFinished(() => void child.kill('SIGKILL'));
  let stdout = '';
  let stderr = '';
  child.stdout!.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr!.setEncoding('utf8').on('data', (text) => (stderr += text));
  const firstOutput = new Promise<string>((resolve) => child.stdout!.once('data', resolve));
  const ended = new Promise<number | null>((resolve) => child.on('close', resolve)).then((status) => ({
    status,
    stdout,
    stderr,
    /** Standard output as JSON lines. */
    lines: () =>
      stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
  }));
  return { child, firstOutput, ended };
}

export function cli(args: string[], options?: RunOptions) {
  return startCli(args, options).ended;
}
