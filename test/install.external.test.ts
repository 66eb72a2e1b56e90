import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { cleanEnv, ROOT, scratch } from '../packages/cli/src/testing/cli.ts';

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

const sources = {
  'npm pack': () => {
    const folder = scratch();
    run(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },
  'a git URL': () => `git+${pathToFileURL(ROOT).href}`,
};

test.each(Object.entries(sources))(
  'installed from %s, it fights, verifies and serves the page',
  { timeout: 600_000 },
  async (_, source) => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'package.json'), '{}');
    run(cwd, 'npm', 'install', '--no-audit', '--no-fund', source());
    const arena = (...args: string[]) => run(cwd, 'npx', '--no', 'jev-arena', ...args);
    expect(arena('fight', 'zen', 'sniper', '--brain', 'mock', '--games', '500', '--jobs', '2')).toContain(
      '500 fights',
    );
    arena('fight', 'zen', 'sniper', '--brain', 'mock', '--out', 'fight.json');
    expect(arena('verify', 'fight.json')).toMatch(/^ok/);

    const bin = join(cwd, 'node_modules', '.bin', 'jev-arena');
    const server = spawn(bin, ['--no-open', '--port', '0'], { cwd, env: cleanEnv() });
    onTestFinished(() => void server.kill());
    const url = String(await once(server.stdout, 'data')).trim();
    const get = async (path: string) => (await fetch(new URL(path, url))).text();
    const script = /<script[^>]* src="([^"]+)"/.exec(await get('/'))![1];
    expect((await get(script)).length).toBeGreaterThan(1000);
    expect(JSON.parse(await get('site.json')).fighters.length).toBeGreaterThanOrEqual(8);
    expect(JSON.parse(await get('ladder/leaderboard.json')).standings.length).toBeGreaterThanOrEqual(8);
  },
);
