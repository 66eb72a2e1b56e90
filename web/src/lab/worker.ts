import { offlineBrain } from '@jev-arena/brains';
import type { Entrant } from '@jev-arena/fighter';
import { ablate, coach, compare, type Ground, offlineGround, rivalsOf, winRate } from '@jev-arena/insight';
import { sleep } from '@jev-arena/match';
import type { Findings, FromStudy, Question, ToStudy } from './study.ts';

/** Enough for a first figure well within a second, whatever the size of the field. */
const FIRST_GAMES = 64;
/** Then every rival is met from both sides, within these bounds. */
const FULL_GAMES = { least: 400, most: 4000 };
/** How long it plays before it looks for a newer question. */
const SLICE_MS = 40;
/** The longest work waits until the author has paused. */
const PAUSE_MS = 800;

const mock = offlineGround(offlineBrain('mock')!);
let field: Entrant[] = [];
let latest = new AbortController();

function groundUntil(signal: AbortSignal): Ground {
  let due = 0;
  return {
    ...mock,
    async *play(setups, record) {
      for await (const fought of mock.play(setups, record)) {
        if (performance.now() > due) {
          await sleep(0);
          due = performance.now() + SLICE_MS;
        }
        signal.throwIfAborted();
        yield fought;
      }
    },
  };
}

async function* study({ draft, saved }: Question, signal: AbortSignal): AsyncGenerator<Partial<Findings>> {
  const ground = groundUntil(signal);
  const rivals = rivalsOf(field, saved ? [draft, saved] : [draft]);
  if (rivals.length === 0) return yield { alone: true };
  const rate = async (games: number): Promise<Pick<Findings, 'rate'>> => ({
    rate: { ...(await winRate(ground, draft, rivals, { games })), rivals: rivals.length },
  });
  yield await rate(FIRST_GAMES);
  yield await rate(FULL_GAMES.least);
  yield { report: (await coach(ground, draft, rivals)).report! };
  if (saved) yield { comparison: await compare(ground, saved, draft, rivals) };
  await sleep(PAUSE_MS, signal);
  if (2 * rivals.length > FULL_GAMES.least) yield await rate(Math.min(2 * rivals.length, FULL_GAMES.most));
  yield { ablation: await ablate(ground, draft, rivals) };
}

async function answer(question: Question, signal: AbortSignal): Promise<void> {
  const send = (found: Partial<Findings>): void =>
    postMessage({ id: question.id, found } satisfies FromStudy);
  try {
    for await (const found of study(question, signal)) send(found);
  } catch (error) {
    if (!signal.aborted) send({ error: String(error) });
  }
}

addEventListener('message', ({ data }: MessageEvent<ToStudy>) => {
  if ('field' in data) field = data.field;
  else {
    latest.abort();
    latest = new AbortController();
    if (data.question) void answer(data.question, latest.signal);
  }
});
