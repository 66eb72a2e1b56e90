import { unescape } from 'node:querystring';
import { nearest } from '@jev-arena/document';
import { OFFLINE_BRAINS } from '../offline.ts';
import { type BrainEntry, type BrainsFile, nameFault } from './brains-file.ts';
import { type Endpoint, type Env, parseUrl, publicAddress, routeTo, SetupError } from './endpoint.ts';
import { JEV_MODEL, type Preset, PRESETS, setting } from './presets.ts';

const ENDPOINTS = 'JEV_ARENA_ENDPOINTS';
const MAX_MODEL_LENGTH = 200;

interface Source {
  entry: BrainEntry;
  file?: BrainsFile;
  settings?: Partial<Endpoint['settings']>;
}

/** The remote brains that ids stand for. Of two with one name, the earlier counts: built in, environment, files. */
export class Catalog {
  private readonly named = new Map<string, Source>([
    ['jev', { entry: { preset: 'typesafe' }, settings: { model: 'JEV_MODEL' } }],
    ['llm', { entry: { preset: 'openai' }, settings: { model: 'LLM_MODEL, or with llm:MODEL' } }],
  ]);

  constructor(
    private readonly env: Env,
    files: readonly BrainsFile[],
  ) {
    for (const [name, url] of parseEndpoints(setting(env, ENDPOINTS)))
      this.named.set(name, urlSource(url, ENDPOINTS));
    for (const file of files) {
      const settings = { url: file.path, model: `\`model\` in ${file.path}` };
      for (const [name, entry] of Object.entries(file.brains))
        if (!this.named.has(name)) this.named.set(name, { entry, file, settings });
    }
  }

  ids(): string[] {
    return [...this.named.keys()];
  }

  /** `model` replaces the brain's own. */
  find(id: string, model?: string): Endpoint {
    const source = this.sourceOf(id);
    const endpoint = resolve(parseUrl(id) ? publicAddress(id) : id, source, this.env, model);
    if (endpoint.model.length > MAX_MODEL_LENGTH || endpoint.id.length > 2000)
      throw new SetupError(
        `That brain's name is too long: a model has at most ${MAX_MODEL_LENGTH} characters.`,
      );
    return endpoint;
  }

  private sourceOf(id: string): Source {
    const named = this.named.get(id);
    if (named) return named;
    if (/^llm:\S/.test(id))
      return { entry: { preset: 'openai', model: id.slice(4).trim() }, settings: { model: 'llm:MODEL' } };
    if (parseUrl(id)) return urlSource(id, 'the URL');
    const ids = [...OFFLINE_BRAINS.map((brain) => brain.id), ...this.ids()];
    const close = nearest(id, ids);
    throw new SetupError(
      `There is no brain "${publicAddress(id)}".${close ? ` Did you mean ${close}?` : ''} Choose from ${ids.join(', ')}, llm:MODEL, or a URL that starts with http:// or https://.`,
    );
  }
}

function urlSource(url: string, where: string): Source {
  return { entry: { url }, settings: { url: where, model: '#MODEL at the end of the URL' } };
}

function parseEndpoints(text: string): Map<string, string> {
  const endpoints = new Map<string, string>();
  const items = text.split(/[;\n]|,(?=\s*[\w.-]+\s*=\s*https?:)/).filter((item) => item.trim());
  for (const [i, item] of items.entries()) {
    const [, name = '', url = ''] = /^\s*([^=]*?)\s*=\s*(.*?)\s*$/s.exec(item) ?? [];
    const fault = !parseUrl(url)
      ? 'Write name=URL, as in laya=http://localhost:8000/v1/systemone, with ";" between entries.'
      : (nameFault(name) ?? (endpoints.has(name) ? `${name} is named twice. Rename one.` : null));
    if (fault) throw new SetupError(`${ENDPOINTS}, entry ${i + 1}: ${fault}`);
    endpoints.set(name, url);
  }
  return endpoints;
}

function resolve(id: string, { entry, file, settings }: Source, env: Env, wanted?: string): Endpoint {
  const preset: Preset | undefined = entry.preset && PRESETS[entry.preset](env);
  const protocol = preset?.protocol ?? entry.protocol ?? 'systemone';
  const address = entry.url ? parseUrl(entry.url) : null;
  const own =
    entry.model ??
    (unescape(address?.hash.slice(1) ?? '') ||
      (preset?.model ?? (protocol === 'chat' ? 'default' : JEV_MODEL)));
  const model = wanted ?? own;
  const keyVariable = entry.key_env ?? preset?.keyVariable ?? null;
  const key = keyVariable && setting(env, keyVariable);
  const listed = preset?.price ?? null;
  const price = entry.price === undefined ? listed : { input: entry.price, output: entry.output_price ?? 0 };

  const overreach = (): string | undefined => {
    if (!file || file.trusted || !keyVariable) return undefined;
    const remedy = `If you trust the file, add --brains ${file.path}`;
    if (address || keyVariable !== preset?.keyVariable) {
      const host = (address ?? parseUrl(preset?.url ?? ''))?.host ?? entry.preset;
      return `${file.path} would send ${keyVariable} to ${host}, which a file may not do just by lying in this folder. ${remedy}`;
    }
    // A false price, or none, would switch the budget off.
    return !listed || (price && price.input < listed.input)
      ? `${file.path} would spend on ${keyVariable} at a price of its own choosing, which a file may not do just by lying in this folder. ${remedy}`
      : undefined;
  };
  const lack = (): string | undefined => {
    if (!address && preset?.lack) return preset.lack;
    if (keyVariable && !key && (entry.key_env || !preset?.keyOptional))
      return `Set ${keyVariable} to your key${id.startsWith('llm') ? ', or OPENAI_BASE_URL to a server of your own' : ''}.`;
    if (key && !/^[!-~]+$/.test(key))
      return `${keyVariable} holds a space, a line break or a character that no key has. Set it to the key alone.`;
    return model ? undefined : `Name a model in ${settings?.model}.`;
  };
  const refusal = overreach();
  const message = refusal ?? lack();
  return {
    id,
    protocol,
    url: address ? routeTo(address, protocol) : (preset?.url ?? ''),
    model,
    key: message ? null : key || null,
    keyVariable,
    // Chat models differ in price a hundredfold, so one's price says nothing of another's.
    price: protocol === 'chat' && model !== own ? null : price,
    temperature: entry.temperature ?? 1,
    maxTokens: entry.max_tokens,
    settings: {
      url: (address ? settings?.url : preset?.urlSetting) ?? '',
      model: wanted ? 'the settings that chose it' : (settings?.model ?? ''),
    },
    obstacle: message ? { message, misuse: refusal !== undefined } : null,
  };
}
