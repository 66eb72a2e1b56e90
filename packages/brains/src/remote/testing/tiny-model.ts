import { randomStream } from '@jev-arena/engine';

// A one-layer Llama with random weights, in GGUF version 3. It knows nothing: it is there to make a real
// server apply its chat template and its grammar.

const WIDTH = 32;
const ALIGNMENT = 32;
const TYPE = { u32: 4, i32: 5, f32: 6, string: 8, array: 9 };
const TOKEN = { normal: 1, unknown: 2, control: 3, byte: 6 };

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number) => Buffer.concat([u32(value), u32(0)]);
const f32 = (value: number) => Buffer.from(Float32Array.of(value).buffer);
const string = (text: string) => Buffer.concat([u64(Buffer.byteLength(text)), Buffer.from(text)]);
const WRITE = { u32, i32: u32, f32, string };

function field(key: string, type: keyof typeof WRITE, value): Buffer {
  const body = Array.isArray(value)
    ? [u32(TYPE.array), u32(TYPE[type]), u64(value.length), ...value.map((item) => WRITE[type](item))]
    : [u32(TYPE[type]), WRITE[type](value)];
  return Buffer.concat([string(key), ...body]);
}

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, i) => from + i);

const VOCABULARY: [string, number][] = [
  ['<unk>', TOKEN.unknown],
  ['<s>', TOKEN.control],
  ['</s>', TOKEN.control],
  ...range(0, 256).map((byte) => [`<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`, TOKEN.byte]),
  ['▁', TOKEN.normal],
  ...range(33, 127).map((code) => [String.fromCharCode(code), TOKEN.normal]),
];

const SHAPES: [string, number[]][] = [
  ...['token_embd', 'output'].map((name) => [name, [WIDTH, VOCABULARY.length]]),
  ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map((name) => [name, [WIDTH]]),
  ...['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'].map((name) => [
    `blk.0.${name}`,
    [WIDTH, WIDTH],
  ]),
];

export function tinyModel(): Buffer {
  const fields = [
    field('general.architecture', 'string', 'llama'),
    field('llama.context_length', 'u32', 8192),
    field('llama.block_count', 'u32', 1),
    field('llama.embedding_length', 'u32', WIDTH),
    field('llama.feed_forward_length', 'u32', WIDTH),
    field('llama.attention.head_count', 'u32', 1),
    field('llama.attention.layer_norm_rms_epsilon', 'f32', 1e-5),
    field('tokenizer.ggml.model', 'string', 'llama'),
    field(
      'tokenizer.ggml.tokens',
      'string',
      VOCABULARY.map(([text]) => text),
    ),
    field(
      'tokenizer.ggml.token_type',
      'i32',
      VOCABULARY.map(([, type]) => type),
    ),
  ];
  const random = randomStream(1, 'weights');
  let offset = 0;
  // Every row is a whole number of alignments, so only the header needs padding.
  const tensors = SHAPES.map(([name, shape]) => {
    const length = shape.reduce((a, b) => a * b);
    const data = Buffer.from(
      Float32Array.from({ length }, () => (shape.length === 1 ? 1 : (random() - 0.5) / 10)).buffer,
    );
    const info = Buffer.concat([
      string(`${name}.weight`),
      u32(shape.length),
      ...shape.map(u64),
      u32(0),
      u64(offset),
    ]);
    offset += data.length;
    return { info, data };
  });
  const header = Buffer.concat([
    Buffer.from('GGUF'),
    u32(3),
    u64(tensors.length),
    u64(fields.length),
    ...fields,
    ...tensors.map(({ info }) => info),
  ]);
  const padding = Buffer.alloc((ALIGNMENT - (header.length % ALIGNMENT)) % ALIGNMENT);
  return Buffer.concat([header, padding, ...tensors.map(({ data }) => data)]);
}
