import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseBrainsFile } from '@jev-arena/brains/remote';
import { parseArena } from '@jev-arena/engine';
import { parseFighter } from '@jev-arena/fighter';
import { parseExperiment } from '@jev-arena/insight';
import { expect, test } from 'vitest';
import { ROOT, scratch, startCli } from '../packages/cli/src/testing/cli.ts';
import { fakeServer } from '../packages/cli/src/testing/remote.ts';

const PAGES = [
  ...readdirSync(ROOT).filter((name) => /^(README.*|CONTRIBUTING)\.md$/.test(name)),
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const FENCE = /^( *)```(\w*)\n([^]*?)^\1```$/gm;
const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const proseOf = (path) => read(path).replace(FENCE, '');

/** Each fenced block, with the prose that leads up to it. */
function blocksOf(page) {
  const source = read(join(ROOT, page));
  let from = 0;
  return [...source.matchAll(FENCE)].map(({ 0: whole, 1: indent, 2: language, 3: body, index }) => {
    const lead = source.slice(from, index);
    from = index + whole.length;
    return { language, lead, text: body.replace(new RegExp(`^${indent}`, 'gm'), '') };
  });
}

function commandsIn({ language, text }) {
  const lines = { sh: text.split('\n'), console: text.match(/(?<=^\$ ).*/gm) }[language] ?? [];
  return lines
    .flatMap((line) => line.replace(/(^|\s)#.*/, '').split('&&'))
    .map((line) => line.trim().replace(/^(npx jev-arena|node bin\/jev-arena\.js|npm start)/, 'jev-arena'));
}

/** Up to any pipe or redirection. */
function wordsOf(line) {
  const words = line.replace(/\s\d?[|>].*/, '').match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** Known by a key that only its kind has. A fighter's part is read within a whole one. */
function parseYaml(text) {
  const has = (key) => new RegExp(`^${key}:`, 'm').test(text);
  if (has('fighters')) return parseExperiment(text);
  if (has('brains')) return parseBrainsFile(text);
  if (has('width')) return parseArena(text);
  return parseFighter(has('name') ? text : `name: A\nauthor: a\nstrategy: I shoot.\n${text}`);
}

const MOST = 64;
const SHORT = {
  serve: ['--no-open', '--port', '0'],
  coach: ['--games', `${MOST}`],
  compare: ['--games', `${MOST}`],
  calibrate: ['--samples', `${MOST}`],
  smoke: ['--games', '2'],
  experiment: ['--dry-run'],
};

/** The same command with less to do. In lockstep a remote fight does not wait for the clock. */
function shortened([command = 'serve', ...rest]) {
  const args = rest.map((word, i) =>
    /^--(games|samples)$/.test(rest[i - 1]) ? `${Math.min(Number(word), MOST)}` : word,
  );
  const remote = args.some(
    (word, i) => /^--(brain|red|blue)$/.test(args[i - 1]) && !/^(mock|random|search)/.test(word),
  );
  const lockstep = remote && command === 'fight' ? ['--mode', 'lockstep'] : [];
  return [command, ...args, ...(SHORT[command] ?? []), ...lockstep];
}

/** A reader's terminal, in a small clone. Every address leads to a model server on loopback. */
async function openTerminal() {
  const server = await fakeServer();
  const cwd = scratch();
  for (const id of ['berserker', 'sniper', 'zen'])
    cpSync(join(ROOT, 'fighters', `${id}.yaml`), join(cwd, 'fighters', `${id}.yaml`));
  const { TYPESAFE_API_KEY, ...env } = server.env;
  let printed = '';

  /** Gives what went wrong, if anything did. */
  async function run(typed) {
    let line = typed.replace(/https?:\/\/[\w.:-]+/g, server.origin);
    // Shorter runs save other replays, so one that is named for its content is the one that was just suggested.
    if (/-[\da-f]{8}\.json/.test(line)) line = /jev-arena explain .*/.exec(printed)[0].replaceAll('\\', '/');
    const [program, ...args] = wordsOf(line);
    if (program === 'export') Object.assign(env, Object.fromEntries(args.map((each) => each.split(/=(.*)/))));
    // A copy stands in for git's HEAD.
    if (program === 'git' && args[0] === 'commit')
      cpSync(join(cwd, 'fighters'), join(cwd, 'HEAD', 'fighters'), { recursive: true });
    if (args[0] === 'compare' && args.length === 2) args.splice(1, 0, join('HEAD', args[1]));
    if (program !== 'jev-arena') return undefined;

    const key = args.includes('jev') && !args.includes('--dry-run') ? { TYPESAFE_API_KEY } : {};
    const short = shortened(args);
    const { child, firstOutput, ended } = startCli(short, { cwd, env: { ...env, ...key } });
    if (short[0] === 'serve') {
      const said = await Promise.race([firstOutput, ended.then(({ stderr }) => stderr)]);
      const url = /http:\/\/localhost:\d+/.exec(said)?.[0];
      const served = url && (await fetch(url)).ok;
      child.kill();
      await ended;
      return served ? undefined : said;
    }
    const { status, stdout, stderr } = await ended;
    printed = stdout;
    return status === 0 ? undefined : `status ${status}: ${stderr || stdout}`;
  }
  return { cwd, run };
}

/** As GitHub makes them from headings. */
function anchorsOf(path) {
  return (proseOf(path).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

const withCommands = PAGES.filter((page) =>
  blocksOf(page)
    .flatMap(commandsIn)
    .some((line) => line.startsWith('jev-arena')),
);

test.each(withCommands)('the commands in %s succeed, in order', async (page) => {
  const { cwd, run } = await openTerminal();
  for (const block of blocksOf(page)) {
    const file = block.language === 'yaml' && /`([\w/-]+\.yaml)`/.exec(block.lead)?.[1];
    if (file) writeFileSync(join(cwd, file), block.text);
    for (const line of commandsIn(block)) expect(await run(line), line).toBeUndefined();
  }
});

test.each(PAGES)('the YAML in %s is valid', (page) => {
  const yaml = blocksOf(page).filter(({ language }) => language === 'yaml');
  expect(yaml.flatMap(({ text }) => parseYaml(text).problems ?? [])).toEqual([]);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const here = join(ROOT, page);
  const links = proseOf(here).match(/(?<=\]\()(?!\w+:)[^)\s]+/g) ?? [];
  const broken = links.filter((link) => {
    const [path, anchor] = decodeURI(link).split('#');
    const target = path ? join(dirname(here), path) : here;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
