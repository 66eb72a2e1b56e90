import { type Env, parseUrl, type Price, type ProtocolName, routeTo } from './endpoint.ts';

/** A service with a key of its own. Only the environment, where the key is, can change its address. */
export interface Preset {
  protocol: ProtocolName;
  /** Empty where `lack` says what is missing. */
  url: string;
  urlSetting: string;
  model: string;
  keyVariable: string;
  keyOptional?: boolean;
  price: Price | null;
  lack?: string;
}

export const JEV_MODEL = 'jev-latest';
const JEV_PRICE: Price = { input: 0.042, output: 0 };

export const setting = (env: Env, name: string): string => env[name]?.trim() ?? '';

function based(
  env: Env,
  variable: string,
  usual: string,
  protocol: ProtocolName,
): Pick<Preset, 'protocol' | 'url' | 'urlSetting' | 'lack'> {
  const base = parseUrl(setting(env, variable) || usual);
  return {
    protocol,
    url: base ? routeTo(base, protocol, true) : '',
    urlSetting: variable,
    lack: base ? undefined : `${variable} is not a URL. Set it to one like ${usual}, or unset it.`,
  };
}

const OPENAI = 'https://api.openai.com/v1';

export const PRESETS = {
  typesafe: (env) => ({
    ...based(env, 'TYPESAFE_BASE_URL', 'https://api.typesafe.ai', 'systemone'),
    model: setting(env, 'JEV_MODEL') || JEV_MODEL,
    keyVariable: 'TYPESAFE_API_KEY',
    price: JEV_PRICE,
  }),
  vercel: () => ({
    protocol: 'systemone',
    url: 'https://ai-gateway.vercel.sh/typesafe/v1/systemone',
    urlSetting: 'its `url`',
    model: 'typesafe-ai/jev',
    keyVariable: 'AI_GATEWAY_API_KEY',
    price: JEV_PRICE,
  }),
  openrouter: () => ({
    protocol: 'systemone',
    url: 'https://openrouter.ai/api/v1/systemone',
    urlSetting: 'its `url`',
    model: '~typesafe/jev-latest',
    keyVariable: 'OPENROUTER_API_KEY',
    price: JEV_PRICE,
  }),
  cloudflare: (env) => {
    const account = setting(env, 'CLOUDFLARE_ACCOUNT_ID');
    const known = /^\w+$/.test(account);
    return {
      protocol: 'cloudflare',
      url: known ? `https://api.cloudflare.com/client/v4/accounts/${account}/ai/run` : '',
      urlSetting: 'CLOUDFLARE_ACCOUNT_ID',
      model: 'typesafe/jev',
      keyVariable: 'CLOUDFLARE_API_TOKEN',
      price: JEV_PRICE,
      lack: known ? undefined : "Set CLOUDFLARE_ACCOUNT_ID to your account's id.",
    };
  },
  'openai-decisions': (env) => ({
    ...based(env, 'OPENAI_BASE_URL', OPENAI, 'decisions'),
    model: 'gpt-6-luna',
    keyVariable: 'OPENAI_API_KEY',
    price: { input: 0.1, output: 0 },
  }),
  openai: (env) => {
    const address = based(env, 'OPENAI_BASE_URL', OPENAI, 'chat');
    const elsewhere = !address.url.startsWith(OPENAI);
    return {
      ...address,
      // A server with one model loaded takes any name.
      model: setting(env, 'LLM_MODEL') || (elsewhere ? 'default' : ''),
      keyVariable: 'OPENAI_API_KEY',
      keyOptional: elsewhere,
      price: null,
    };
  },
} satisfies Record<string, (env: Env) => Preset>;

export type PresetName = keyof typeof PRESETS;
