import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { parse } from 'yaml';
import { BIN, cleanEnv, ROOT, scratch } from './cli.ts';

const IDENTITY = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];

export const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', [...IDENTITY, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

export const workflow = (name: string) =>
  parse(readFileSync(join(ROOT, '.github', 'workflows', name), 'utf8'));

export interface Repository {
  origin: string;
  /** Where uploaded artifacts are joined. */
  artifacts: string;
  /** Set on every machine, to point the brains at loopback. */
  env: Record<string, string>;
}

/** The expressions in our workflows happen to be JavaScript too, but that what is not set is empty. */
function expand(value: unknown, context: object): string {
  return `${value as string}`.replace(
    /\$\{\{(.*?)\}\}/g,
    (_, code) => `${runInNewContext(code, { ...context }) ?? ''}`,
  );
}

/** Runs a job of a workflow as a runner would: its own `run` lines, with stand-ins for the actions that it uses. */
export async function runJob(repository: Repository, file: string, name: string, given) {
  const flow = workflow(file);
  const job = flow.jobs[name];
  const [workspace, temp] = [scratch(), scratch()];
  const files = { GITHUB_OUTPUT: join(temp, 'output'), GITHUB_STEP_SUMMARY: join(temp, 'summary') };
  for (const path of Object.values(files)) writeFileSync(path, '');
  const context = {
    inputs: {},
    vars: {},
    steps: {},
    runner: { temp },
    always: () => true,
    cancelled: () => false,
    contains: (list, item) => list.includes(item),
    fromJSON: JSON.parse,
    ...given,
  };
  const expandAll = (values = {}) =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expand(value, context)]));
  let ok = true;
  let log = '';

  for (const step of job.steps) {
    if (!ok && !/always|cancelled/.test(step.if)) continue;
    if (step.if && expand(step.if, context) !== 'true') continue;
    const { path = '.', ref = given.github.ref } = expandAll(step.with);
    const action = step.uses?.split('@')[0];
    if (action === 'actions/checkout') {
      git(workspace, 'clone', '--quiet', repository.origin, path);
      git(join(workspace, path), 'checkout', '--quiet', ref.replace('refs/heads/', ''));
    } else if (action === './.github/actions/setup') {
      mkdirSync(join(workspace, 'bin'));
      writeFileSync(join(workspace, 'bin', 'jev-arena.js'), `import(${JSON.stringify(pathToFileURL(BIN))});`);
    } else if (action === 'actions/upload-artifact') {
      if (existsSync(path)) cpSync(path, repository.artifacts, { recursive: true });
    } else if (action === 'actions/download-artifact') {
      cpSync(repository.artifacts, path, { recursive: true });
    } else if (step.run) {
      const env = { ...repository.env, ...files, GITHUB_ACTIONS: 'true', RUNNER_TEMP: temp };
      const shell = spawn('bash', ['-eo', 'pipefail', '-c', step.run], {
        cwd: join(workspace, step['working-directory'] ?? '.'),
        env: cleanEnv({ ...env, ...expandAll(flow.env), ...expandAll(step.env) }),
      });
      for (const stream of [shell.stdout, shell.stderr]) stream.on('data', (text) => (log += text));
      const [status] = await once(shell, 'close');
      ok &&= status === 0;
      const lines = readFileSync(files.GITHUB_OUTPUT, 'utf8').matchAll(/^(\w+)=(.*)$/gm);
      if (step.id)
        context.steps[step.id] = { outputs: Object.fromEntries([...lines].map((line) => line.slice(1))) };
    }
  }
  return {
    ok,
    log,
    workspace,
    outputs: expandAll(job.outputs),
    summary: readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8'),
  };
}
