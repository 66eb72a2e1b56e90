import { type Facts, firstOpt, has, Opt, OPTIONS, type OptionSet, optsIn, POWERUPS } from '@jev-arena/engine';
import { type Fighter, playedText } from '@jev-arena/fighter';
import { Judge } from '../english/judge.ts';
import { readFighter } from '../english/read.ts';
import type { Directive } from '../english/reading.ts';
import { createStance, type Stance } from './stance.ts';

/** What a conditional order adds to a score at full strength. It outranks anything that sound play gives. */
const ORDER = 3.5;
/** "When X, I do Y" hints that Y is less wanted otherwise. */
const OTHERWISE = 0.1;
/** What a fighter in doubt falls back on, offered or not. A ban on these always matters. */
const LAST_RESORTS: OptionSet = (1 << Opt.advance) | (1 << Opt.wait);
const DEFAULT_RANGE = { near: 3, far: 9 };

/** A directive with a condition, in one shape for all so that the hot loop stays quick. */
interface Clause {
  when: Judge;
  options: OptionSet;
  push: number;
  ban: boolean;
}

type Mood = Extract<Directive, { type: 'range' | 'reserve' | 'temperament' }>;

/** A fighter's words, read once and made ready to weigh on every decision. */
export class Intent {
  /** Null for a reflex that could not be read. */
  private readonly reflexes: (Judge | null)[] = [];
  private readonly clauses: Clause[] = [];
  private readonly moods: { when: Judge; mood: Mood }[] = [];
  private readonly usual = createStance();
  /** Habits, by `Opt`: a score is multiplied by its gain, and its bias is added. */
  private readonly gain = new Float64Array(OPTIONS.length).fill(1);
  private readonly bias = new Float64Array(OPTIONS.length);
  private habitual: OptionSet = 0;
  private banned: OptionSet = 0;

  constructor(fighter: Fighter) {
    const { directives, reflexes } = readFighter(fighter);
    for (const condition of reflexes) this.reflexes.push(condition && new Judge(condition));
    const habits = new Float64Array(OPTIONS.length);
    let ordered: OptionSet = 0;
    for (const directive of directives) {
      if (directive.type === 'powerup') continue;
      if (!('options' in directive)) {
        if (directive.when) this.moods.push({ when: new Judge(directive.when), mood: directive });
      } else if (directive.when) {
        const push =
          directive.type === 'ban'
            ? 0
            : directive.type === 'do'
              ? orderPush(directive.strength)
              : -directive.strength;
        this.clauses.push({
          when: new Judge(directive.when),
          options: directive.options,
          push,
          ban: directive.type === 'ban',
        });
        if (directive.type === 'do') ordered |= directive.options;
      } else if (directive.type === 'ban') {
        this.banned |= directive.options;
      } else {
        // Saying a thing twice does not make it twice as strong.
        for (const opt of optsIn(directive.options)) {
          habits[opt] =
            directive.type === 'do' ? Math.max(habits[opt], directive.strength) : -directive.strength;
        }
      }
    }
    for (const [opt, habit] of habits.entries()) {
      this.gain[opt] = 1 + habit / 2;
      this.bias[opt] =
        habit > 0 ? 1.1 * habit * habit : habit < 0 ? habit / 2 : has(ordered, opt) ? -OTHERWISE : 0;
      if (this.bias[opt] !== 0) this.habitual |= 1 << opt;
    }
    settleStance(this.usual, directives, habits);
  }

  /** A stance of its own for one fight. */
  openingStance(): Stance {
    return Object.assign(createStance(), this.usual);
  }

  /** Sets the stance that the facts call for. */
  consider(facts: Facts, stance: Stance): void {
    const { usual, moods } = this;
    if (moods.length === 0) return;
    stance.near = usual.near;
    stance.far = usual.far;
    stance.firmness = usual.firmness;
    stance.aggression = usual.aggression;
    stance.reserve = usual.reserve;
    for (let i = 0; i < moods.length; i++)
      if (moods[i].when.truth(facts) >= 0.5) adopt(stance, moods[i].mood);
  }

  /** Lays the author's wishes over sound play's scores, and returns the options that are banned now. */
  weigh(facts: Facts, offered: OptionSet, scores: Float64Array): OptionSet {
    const { gain, bias, clauses } = this;
    for (let rest = offered & this.habitual; rest !== 0; rest &= rest - 1) {
      const opt = firstOpt(rest);
      scores[opt] = scores[opt] * (scores[opt] < 1 ? gain[opt] : 1) + bias[opt];
    }
    let banned = this.banned;
    for (let i = 0; i < clauses.length; i++) {
      const clause = clauses[i];
      if ((clause.options & (offered | LAST_RESORTS)) === 0) continue;
      const truth = clause.when.truth(facts);
      // A vague condition that barely holds gives no order; one that mostly holds gives it in full.
      if (truth <= 0.35) continue;
      if (clause.ban && truth >= 0.5) banned |= clause.options;
      const push = clause.push * Math.min(1, (truth - 0.35) * 2.5);
      for (let rest = clause.options & offered; rest !== 0; rest &= rest - 1) scores[firstOpt(rest)] += push;
    }
    return banned;
  }

  /** From 0 to 1; 0 for a reflex that could not be read, so that it never fires. */
  reflexTruth(index: number, facts: Facts): number {
    return this.reflexes[index]?.truth(facts) ?? 0;
  }
}

/** "Sometimes" stays a nudge even under a condition. */
function orderPush(strength: number): number {
  return strength < 0.5 ? strength : ORDER * strength;
}

function settleStance(stance: Stance, directives: Directive[], habits: Float64Array): void {
  Object.assign(stance, DEFAULT_RANGE, { firmness: 0, aggression: 0, reserve: 0 });
  for (const kind of POWERUPS) stance[kind] = 0;
  const usual = directives.flatMap((d) => (d.type !== 'powerup' && !('options' in d) && !d.when ? [d] : []));
  const tempers = usual.flatMap((d) => (d.type === 'temperament' ? [d.aggression] : []));
  if (tempers.length > 0) {
    adopt(stance, {
      type: 'temperament',
      aggression: tempers.reduce((a, b) => a + b) / tempers.length,
      when: null,
    });
  }
  // A habit of rushing or of backing off is a preferred range by another name.
  const closing = Math.max(habits[Opt.advance], habits[Opt.melee]) - habits[Opt.retreat];
  if (closing >= 0.5) Object.assign(stance, { near: 0, far: 2 });
  if (closing <= -0.5) Object.assign(stance, { near: 9, far: 14 });
  for (const mood of usual) if (mood.type !== 'temperament') adopt(stance, mood);
  for (const d of directives)
    if (d.type === 'powerup') stance[d.kind] = d.strength < 0 ? 4 * d.strength : d.strength;
}

function adopt(stance: Stance, mood: Mood): void {
  if (mood.type === 'range') {
    stance.near = mood.near;
    stance.far = mood.far;
    stance.firmness = 0.55;
  } else if (mood.type === 'reserve') {
    stance.reserve = mood.energy;
  } else {
    stance.aggression = mood.aggression;
    if (stance.firmness > 0) return;
    stance.near = DEFAULT_RANGE.near - 3 * mood.aggression;
    stance.far = DEFAULT_RANGE.far - 3 * mood.aggression;
  }
}

/** Above the size of a large ladder. */
const MOST_REMEMBERED = 4096;
const remembered = new Map<string, Intent>();
const byObject = new WeakMap<Fighter, Intent>();

/** Keyed by the text too, since a fighter that crosses to another thread arrives as a new object each time. */
export function intentOf(fighter: Fighter): Intent {
  const same = byObject.get(fighter);
  if (same) return same;
  const text = playedText(fighter);
  let intent = remembered.get(text);
  if (!intent) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(text, (intent = new Intent(fighter)));
  }
  byObject.set(fighter, intent);
  return intent;
}
