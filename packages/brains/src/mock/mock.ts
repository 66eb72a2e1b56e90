import {
  ALL_ACTIONS,
  ALL_MOVES,
  Fact,
  type Facts,
  firstOpt,
  has,
  hasSeveral,
  Opt,
  OPTIONS,
  type OptionSet,
  randomStream,
} from '@jev-arena/engine';
import { askedOptions, type OfflineBrain, type Pilot, type Seating } from '@jev-arena/mind';
import { intentOf } from './intent.ts';
import { dangerLevel, scoreActions, scoreMoves } from './sound-play.ts';
import type { Stance } from './stance.ts';

/** Raise the number with any change to how the mock reads or plays: a ladder never mixes two versions. */
const MODEL = 'mock-1';

/** A reflex's probability when it is false and when it is true: about what Jev answers. */
const NO = 0.03;
const YES = 0.92;
/** The most that luck adds to a score. */
const NOISE = 0.1;
/** The chance, at each decision, of circling the other way for no reason. */
const WHIM = 0.03;
/** The weight of an option that ties with the best, and the gaps in score that halve it. */
const RUNNER_UP = 0.8;
const MOVE_GAP = 0.1;
const ACTION_GAP = 0.33;

const scores = new Float64Array(OPTIONS.length);

function seat({ fighter, side, seed, rules, delay }: Seating): Pilot {
  const intent = intentOf(fighter);
  const random = randomStream(seed, `mock ${side}`);
  const stance = intent.openingStance();
  const fallback = Opt[fighter.fallback];
  stance.slow = delay > 3;
  stance.hand = random() < 0.5 ? 1 : -1;

  return (ask, answers) => {
    const { facts, offered } = ask;
    if (ask.danger) spreadDanger(dangerLevel(facts, rules), answers.danger);
    // The danger question alone draws no luck, so that asking it changes no fight.
    if (askedOptions(offered) === 0 && ask.reflexes === 0) return;
    const luck = random();
    chooseHand(facts, stance, luck);
    intent.consider(facts, stance);
    scoreMoves(facts, rules, stance, scores);
    const acts = hasSeveral(offered & ALL_ACTIONS);
    if (acts) scoreActions(facts, rules, stance, scores);
    const banned = intent.weigh(facts, offered, scores);
    const bits = (luck * 0x40000000) | 0;
    spread(
      offered & ALL_MOVES,
      banned,
      has(offered, fallback) ? fallback : Opt.advance,
      bits,
      answers.options,
    );
    if (acts) spread(offered & ALL_ACTIONS, banned, Opt.wait, bits, answers.options);
    for (let rest = ask.reflexes; rest !== 0; rest &= rest - 1) {
      const i = firstOpt(rest);
      answers.reflexes[i] = NO + (YES - NO) * intent.reflexTruth(i, facts);
    }
  };
}

function chooseHand(facts: Facts, stance: Stance, luck: number): void {
  const ahead = facts[stance.hand > 0 ? Fact.roomLeft : Fact.roomRight];
  const behind = facts[stance.hand > 0 ? Fact.roomRight : Fact.roomLeft];
  if ((ahead < 1 && behind > ahead + 1) || (luck < WHIM && behind > 3)) stance.hand = -stance.hand;
}

/** Turns one question's scores into weights that fall off with the gap to the best. */
function spread(options: OptionSet, banned: OptionSet, fallback: Opt, luck: number, weights: number[]): void {
  const allowed = options & ~banned || options;
  let best = 0;
  let top = -Infinity;
  let bits = luck;
  for (let rest = allowed; rest !== 0; rest &= rest - 1) {
    const opt = firstOpt(rest);
    // One draw, stirred, serves every option.
    bits = (Math.imul(bits, 0x2c1b3c6d) + 1) | 0;
    const score = (weights[opt] = scores[opt] + (NOISE / 256) * (bits >>> 24));
    if (score > top) {
      top = score;
      best = opt;
    }
  }
  // Doubt would hand the pick to the fallback, so there is none where the fallback is banned.
  const runnerUp = has(banned, fallback) ? 0.005 : RUNNER_UP;
  const square = fallback === Opt.wait ? ACTION_GAP * ACTION_GAP : MOVE_GAP * MOVE_GAP;
  const scale = runnerUp * square;
  for (let rest = options; rest !== 0; rest &= rest - 1) {
    const opt = firstOpt(rest);
    const gap = top - weights[opt];
    weights[opt] = has(allowed, opt) ? scale / (square + gap * gap) : 0;
  }
  weights[best] = 1;
}

function spreadDanger(level: number, weights: number[]): void {
  for (const i of weights.keys()) weights[i] = Math.max(0.02, 1 - Math.abs(i - level));
}

/** Rules, not AI: it reads the fighter's English with a small grammar, and plays soundly where that is silent. */
export const mock: OfflineBrain = { id: 'mock', kind: 'rules', model: MODEL, latencyMs: 100, seat };

/** The same, as slow as a chat model. */
export const mockSlow: OfflineBrain = { ...mock, id: 'mock-slow', latencyMs: 1500 };
