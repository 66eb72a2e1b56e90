import { offlineBrain } from '@jev-arena/brains';
import {
  ALL_ACTIONS,
  ALL_MOVES,
  DEFAULT_ARENA,
  has,
  legalOptions,
  Opt,
  optsIn,
  RULES,
  SIDES,
} from '@jev-arena/engine';
import { parseFighter } from '@jev-arena/fighter';
import { advise, askedOptions, NO_AIDS } from '@jev-arena/mind';
import { expect, test } from 'vitest';
import { Fight, playFight, recordFight } from './fight.ts';
import { inspect } from './inspect.ts';
import { playLive } from './live.ts';
import { Film } from './playback.ts';
import { openReplay } from './replay-reader.ts';
import { writeReplay } from './replay-writer.ts';
import { scoreOf } from './replay.ts';
import { verifyReplay } from './verify.ts';

const fighter = parseFighter(`
name: Pilot
author: your-handle
strategy: I keep moving and shoot.
reflexes:
  - { when: The enemy is charging a heavy shot., do: shield }
`).value;

const BOTH = { assist: true, guard: true };
const corner = (brain, aids = {}) => ({
  id: 'pilot',
  fighter,
  brain: typeof brain === 'string' ? offlineBrain(brain) : brain,
  aids: { ...NO_AIDS, ...aids },
});
const setup = (red, blue, more = {}) => ({
  rules: RULES,
  arena: DEFAULT_ARENA,
  seed: 1,
  mode: 'realtime',
  latencyMs: null,
  red,
  blue,
  ...more,
});

/** Prefers the last option, and fails in turn in each way on every `failEvery`th question. */
function remote(failEvery = Infinity, latency = () => 120) {
  const sent = [];
  const ask = async (request) => {
    const usage = { latencyMs: latency(sent.push(request)), inputTokens: 1, costUsd: 0 };
    if (sent.length % failEvery === 0) {
      const kind = ['failed', 'late', 'illegal'][(sent.length / failEvery) % 3];
      return { ...usage, ok: false, failure: { kind, detail: '' }, backoffMs: 0 };
    }
    const answer = ({ type, criteria }) =>
      type === 'noul'
        ? 0.1
        : Object.fromEntries(Object.keys(criteria).map((name, i) => [name, 1 << (2 * i)]));
    const sheet = Object.fromEntries(Object.entries(request.questions).map(([id, q]) => [id, answer(q)]));
    return { ...usage, ok: true, model: 'm', sheet };
  };
  return { sent, id: 'remote', kind: 'decision', model: 'm', warmUp: async () => {}, ask };
}

test.each([
  ['random with both aids', corner('random', BOTH), 'random', 0.9],
  ['search', corner('search'), 'mock', 0.7],
])('%s beats the plain brain', (_, aided, plain, least) => {
  let points = 0;
  for (let seed = 0; seed < 6; seed++) {
    points += scoreOf(playFight(setup(aided, corner(plain), { seed })), 'red');
    points += scoreOf(playFight(setup(corner(plain), aided, { seed })), 'blue');
  }
  expect(points / 12).toBeGreaterThanOrEqual(least);
});

test.each([
  ['mock', {}],
  ['mock', BOTH],
  ['random', {}],
  ['random', BOTH],
])('the danger question never steers %s (%o)', (brain, aids) => {
  const play = (danger) => recordFight(setup(corner(brain, { ...aids, danger }), corner('random')));
  const asked = play(true);
  expect(asked.hashes).toEqual(play(false).hashes);
  expect(asked.decisions.red[0].answers.danger.reduce((a, b) => a + b)).toBeCloseTo(1, 2);
});

test('the aids never see a pick that the enemy has made but not yet landed', () => {
  const enemy = (action) => ({
    ...offlineBrain('random'),
    latencyMs: 1500,
    seat: () => {
      let asked = 0;
      return (_, answers) => {
        answers.options.fill(0);
        answers.options[Opt.advance] = answers.options[++asked < 2 ? Opt.wait : action] = 1;
        answers.reflexes.fill(0);
      };
    },
  });
  const picks = (action) => recordFight(setup(corner('search', BOTH), corner(enemy(action)))).decisions;
  const [calm, hostile] = [picks(Opt.wait), picks(Opt.charge)];
  const { tick, action } = hostile.blue[1];
  expect(action).toBe(Opt.charge);
  const until = (decisions) => decisions.red.filter((d) => d.askedTick <= tick);
  expect(until(hostile)).toEqual(until(calm));
  expect(hostile.red).not.toEqual(calm.red);
});

test.each([[{ mode: 'lockstep' }], [{ latencyMs: 0 }], [{ latencyMs: 230 }], [{ latencyMs: 1500 }]])(
  'aided replays verify, whatever look-ahead made them (%o)',
  (timing) => {
    const replay = recordFight(
      setup(
        corner('random', { ...BOTH, danger: true, hide: ['zone'] }),
        corner('search', { guard: true }),
        timing,
      ),
    );
    expect(replay.result.red.ownShare).toBeGreaterThan(0);
    expect(replay.result.red.ownShare).toBeLessThan(1);
    expect(replay.result.blue.ownShare).toBe(0);
    const opened = openReplay(writeReplay({ ...replay, lookAhead: replay.lookAhead + 1 }).text);
    expect(opened.problem).toBeNull();
    expect(inspect(new Film(opened.replay, 1), opened.replay.decisions.red[0]).reconstructed).toBe(true);
  },
);

const aided = recordFight(setup(corner('random', BOTH), corner('random'), { latencyMs: 500 }));
const frames = new Film(aided, aided.result.ticks).frames;
const illegalAt = (tick, kind) => optsIn(kind & ~legalOptions(frames[tick], frames[tick].red))[0];
const override = (replay) => replay.decisions.red.find((d) => d.moveSource === 'guard');
const chosen = (replay) => replay.decisions.red.find((d) => d.moveSource === 'strategy');

test.each([
  [
    'an illegal override',
    (r) => (override(r).action = illegalAt(override(r).tick, ALL_ACTIONS)),
    /guard pick is not legal/,
  ],
  ['an override by a guard that was off', (r) => (r.red.aids.guard = false), /guard that was off/],
  ['an override that lands late', (r) => override(r).askedTick--, /impossible timing/],
  ['options left out with no assist', (r) => (r.red.aids.assist = false), /not the legal ones/],
  [
    'an illegal option on offer',
    (r) => (r.decisions.red[0].offered |= 1 << illegalAt(0, ALL_MOVES)),
    /not the legal ones/,
  ],
  ["the brain's pick put down to the assist", (r) => (chosen(r).moveSource = 'assist'), /its answers give/],
  [
    "the assist's pick put down to the brain",
    (r) => (r.decisions.red.find((d) => d.actionSource === 'assist').actionSource = 'strategy'),
    /its answers give/,
  ],
  ['a larger share of own picks', (r) => (r.result.red.ownShare = 1), /ownShare/],
])('verify refuses %s', (_, forge, reason) => {
  const replay = {
    ...aided,
    ...structuredClone({ red: aided.red, decisions: aided.decisions, result: aided.result }),
  };
  expect(verifyReplay(replay)).toBeNull();
  forge(replay);
  expect(verifyReplay(replay)).toMatch(reason);
});

test("a failed, late or illegal answer takes the look-ahead's best, and one option is not asked about", async () => {
  const brain = remote(12);
  const replay = await playLive(setup(corner(brain, { assist: true }), corner('random'), { latencyMs: 230 }));
  const film = new Film(replay, replay.result.ticks);
  const failed = replay.decisions.red.filter((d) => d.failure);
  expect(new Set(failed.map((d) => d.failure.kind)).size).toBe(3);
  for (const { askedTick, move, action, moveSource } of failed) {
    const world = film.frames[askedTick];
    expect({ move, action }).toEqual(
      (({ move, action }) => ({ move, action }))(advise(world, 'red', legalOptions(world, world.red), 5)),
    );
    expect(moveSource).toBe('assist');
  }
  const counts = brain.sent.flatMap(({ questions }) =>
    [questions.move, questions.act].flatMap((q) => (q ? [Object.keys(q.criteria).length] : [])),
  );
  expect(Math.min(...counts)).toBe(2);
  expect(brain.sent.every(({ questions }) => Object.keys(questions).length > 0)).toBe(true);
  expect(replay.decisions.red.every((d) => has(d.offered, d.move) && has(d.offered, d.action))).toBe(true);
  expect(verifyReplay(replay)).toBeNull();
});

test.each([
  ['lockstep', { mode: 'lockstep' }],
  ['a fixed latency', { latencyMs: 230 }],
  ['a latency that varies', {}],
])('rebuilt requests equal those that were sent, in %s', async (_, timing) => {
  const brain = remote(14, (count) => 60 + ((count * 137) % 500));
  const fight = new Fight(
    setup(corner(brain, { ...BOTH, hide: ['powerups'] }), corner('random'), timing),
    true,
  );
  while (!fight.world.ending) {
    fight.ask();
    for (const side of SIDES) {
      if (fight[side].request) fight[side].receive(await brain.ask(fight[side].request), 0);
      fight[side].request = null;
    }
    fight.advance();
  }
  const film = new Film({ ...fight.header, decisions: fight.decisions }, fight.world.tick);
  const asked = fight.decisions.red.filter((d) => askedOptions(d.offered) !== 0);
  expect(asked.length).toBeGreaterThan(20);
  expect(asked.map((d) => inspect(film, d).request)).toEqual(
    brain.sent.slice(0, asked.length).map((request) => ({ model: 'm', ...request })),
  );
  expect(JSON.stringify(brain.sent)).toMatch(/takes no damage/);
});

test.each([['mock'], [remote()]])('one side can be given a latency of its own (%#)', async (brain) => {
  const played = await playLive(setup({ ...corner(brain), latencyMs: 700 }, corner('mock')));
  const { replay, problem } = openReplay(writeReplay(played).text);
  const delays = (side) => new Set(replay.decisions[side].map((d) => d.tick - d.askedTick));
  expect([problem, delays('red'), delays('blue')]).toEqual([null, new Set([14]), new Set([2])]);
  replay.red.latencyMs = 100;
  expect(verifyReplay(replay)).toMatch(/cannot land/);
});
