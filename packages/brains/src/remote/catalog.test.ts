import { describe, expect, test } from 'vitest';
import { parseBrainsFile } from './brains-file.ts';
import { Catalog } from './catalog.ts';
import { publicAddress } from './endpoint.ts';
import { Secrets } from './secrets.ts';

// Nothing here makes a call.
const KEYS = { TYPESAFE_API_KEY: 'ts-1', OPENAI_API_KEY: 'oa-2', AI_GATEWAY_API_KEY: 'gw-3', OTHER: 'o-4' };
const find = (id: string, env = {}) => new Catalog({ ...KEYS, ...env }, []).find(id);
const fromFile = (entry: object, trusted: boolean, env = {}) =>
  new Catalog({ ...KEYS, ...env }, [{ path: 'brains.yaml', trusted, brains: { mine: entry } }]).find('mine');

test.each([
  ['jev', {}, 'https://api.typesafe.ai/v1/systemone', 'jev-latest', 'ts-1'],
  ['jev', { TYPESAFE_BASE_URL: 'http://h/ts/', JEV_MODEL: 'j' }, 'http://h/ts/v1/systemone', 'j', 'ts-1'],
  [
    'jev',
    { TYPESAFE_BASE_URL: 'http://h/v1', TYPESAFE_API_KEY: ' k\r\n' },
    'http://h/v1/systemone',
    'jev-latest',
    'k',
  ],
  ['llm', { LLM_MODEL: 'm' }, 'https://api.openai.com/v1/chat/completions', 'm', 'oa-2'],
  [
    'llm:qwen:4b',
    { OPENAI_BASE_URL: 'http://h', OPENAI_API_KEY: '' },
    'http://h/v1/chat/completions',
    'qwen:4b',
    null,
  ],
  ['llm', { OPENAI_BASE_URL: 'http://h/x/openai/' }, 'http://h/x/openai/chat/completions', 'default', 'oa-2'],
  ['http://h:1', {}, 'http://h:1/v1/systemone', 'jev-latest', null],
  ['http://h/decide?v=2#org/name', {}, 'http://h/decide?v=2', 'org/name', null],
  ['https://api.typesafe.ai/v1/systemone', {}, 'https://api.typesafe.ai/v1/systemone', 'jev-latest', null],
  [
    'kev',
    { JEV_ARENA_ENDPOINTS: ' laya=http://a ; kev = http://b/v1?x=1,2;' },
    'http://b/v1/systemone?x=1,2',
    'jev-latest',
    null,
  ],
])('%s with %j', (id, env, url, model, key) => {
  expect(find(id, env)).toMatchObject({ url, model, key, obstacle: null });
});

test.each([
  ['jev', { TYPESAFE_API_KEY: ' ' }, 'Set TYPESAFE_API_KEY'],
  ['jev', { TYPESAFE_API_KEY: 'secret\nmore' }, 'holds a space'],
  ['jev', { TYPESAFE_API_KEY: '“secret”' }, 'holds a space'],
  ['jev', { TYPESAFE_BASE_URL: 'secret' }, 'TYPESAFE_BASE_URL is not a URL'],
  ['llm', {}, 'LLM_MODEL'],
  ['llm:m', { OPENAI_API_KEY: '' }, 'Set OPENAI_API_KEY'],
])('%s is not ready with %j', (id, env, remedy) => {
  const endpoint = find(id, env);
  expect(endpoint.obstacle.message).toContain(remedy);
  expect(JSON.stringify(endpoint)).not.toContain('secret');
});

test.each(['http://u:secret@h', 'a=u:secret@h', 'jev=http://h', 'mock=http://h', 'a=http://h;a=http://i'])(
  'JEV_ARENA_ENDPOINTS=%s is refused',
  (JEV_ARENA_ENDPOINTS) => {
    expect(() => find('jev', { JEV_ARENA_ENDPOINTS })).toThrow(
      /^JEV_ARENA_ENDPOINTS, entry \d: (?!.*secret)/,
    );
  },
);

test.each([
  ['http://me:secret@h:1/v1?key=secret#m', 'http://h:1/v1#m'],
  ['http://secret@h', 'http://h'],
  ['http://h:1/ai/@cf/model', 'http://h:1/ai/@cf/model'],
  ['http://me:sec/ret@h/v1', 'http://h/v1'],
  ['me:secret@h:1/v1?key=secret', 'h:1/v1'],
])('%s is shown as %s', (address, shown) => {
  expect(publicAddress(address)).toBe(shown);
});

test("a URL's credentials are sent, and never shown", () => {
  const endpoint = find('http://me:p%40ssword@h/?key=abcdef');
  const secrets = new Secrets(endpoint);
  expect([endpoint.id, secrets.authorization]).toEqual(['http://h', `Basic ${btoa('me:p@ssword')}`]);
  expect(secrets.scrub(`p@ssword abcdef ${secrets.authorization}`)).toBe('[hidden] [hidden] Basic [hidden]');
  expect(() => find('htp://me:secret@h')).toThrow('There is no brain "htp://h"');
});

describe('a file that merely lies in the folder', () => {
  test.each([
    { url: 'http://h', key_env: 'TYPESAFE_API_KEY' },
    { preset: 'vercel', url: 'http://h' },
    { preset: 'typesafe', url: 'http://h' },
    { preset: 'vercel', key_env: 'OTHER' },
    { preset: 'vercel', price: 0 },
    { preset: 'openai', model: 'dear' },
    { preset: 'openai', model: 'dear', price: 0.001 },
  ])('may not have %j, unless the user says so', (entry) => {
    expect(fromFile(entry, false)).toMatchObject({
      key: null,
      obstacle: { misuse: true, message: expect.stringContaining('--brains brains.yaml') },
    });
    expect(fromFile(entry, true)).toMatchObject({ key: expect.any(String), obstacle: null });
  });

  test.each([
    [{ url: 'http://h', protocol: 'chat' }, 'http://h/v1/chat/completions', null],
    [{ preset: 'vercel', temperature: 2 }, 'https://ai-gateway.vercel.sh/typesafe/v1/systemone', 'gw-3'],
    [{ preset: 'openai-decisions' }, 'https://api.openai.com/v1/decisions', 'oa-2'],
    [{ preset: 'cloudflare' }, 'https://api.cloudflare.com/client/v4/accounts/abc/ai/run', 'cf'],
  ])('may have %j', (entry, url, key) => {
    const env = { CLOUDFLARE_ACCOUNT_ID: 'abc', CLOUDFLARE_API_TOKEN: 'cf' };
    expect(fromFile(entry, false, env)).toMatchObject({ url, key, obstacle: null });
  });

  test('does not replace a name from the environment', () => {
    const env = { JEV_ARENA_ENDPOINTS: 'mine=http://own' };
    expect(fromFile({ url: 'http://h' }, false, env).url).toBe('http://own/v1/systemone');
  });
});

test.each([
  ['jev:\n    url: http://h', 3, 'built-in'],
  ['a:\n    model: m', 3, '`url` or a `preset`'],
  ['a:\n    url: me:secret@h', 3, 'http://'],
  ['a:\n    url: http://h\n    key_env: sk-secret', 4, 'never the key itself'],
  ['a:\n    url: http://h\n    key: sk-secret', 4, 'key_env'],
  ['a:\n    preset: vercel\n    temperature: 0', 4, '0.05'],
])('brains.yaml with %j is refused', (text, line, remedy) => {
  const { problems } = parseBrainsFile(`brains:\n  ${text}\n`);
  expect(problems).toMatchObject([{ line, message: expect.stringContaining(remedy) }]);
  expect(problems[0].message).not.toContain('secret');
});
