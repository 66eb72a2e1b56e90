import {
  type Action,
  ACTIONS,
  ALL_ACTIONS,
  ALL_MOVES,
  DAMAGE_SOURCES,
  type DamageSource,
  type Move,
  MOVES,
  Opt,
  OPTIONS,
  otherSide,
  separation,
  toSeconds,
  toTicks,
  type World,
  zoneMargin,
} from '@jev-arena/engine';
import type { Fighter } from '@jev-arena/fighter';
import { type Decision, Playback, scoreOf } from '@jev-arena/match';
import { BANDS, firedReflex, likeliest, type Policy, policyOf, pose } from '@jev-arena/mind';
import { Heat } from './heat.ts';
import { Scorebook } from './record.ts';
import { ReflexStudy } from './reflex-study.ts';
import { type Beat, type Bout, Example, Stretches } from './stretch.ts';

export const RANGES = BANDS.range.map(({ name }) => name);
export type Blow = Exclude<Action, 'wait'>;

/** How a fighter spends a fight. Times are shares of all its time, and the rest are means for one fight. */
export interface Behaviour {
  seconds: number;
  taken: Record<DamageSource, number>;
  /** `zone` is what the zone did to the opponent. */
  dealt: Record<DamageSource, number>;
  moves: Record<Move, number>;
  /** By `RANGES`, the nearest first. */
  ranges: number[];
  /** Too low to shoot. */
  outOfEnergy: number;
  outsideZone: number;
  actions: Record<Blow, number>;
  /** Shares of the moves and of the actions that were a choice, on which the fallback took over. */
  fallback: { move: number; action: number };
  /** The share of its actions that were no longer legal when they landed. */
  fizzled: number;
}

const byKey = <K extends string, V>(keys: readonly K[], make: (key: K) => V): Record<K, V> =>
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<K, V>;

const lostBy = ({ taken }: World['red']): number => taken.bolt + taken.heavy + taken.melee + taken.zone;

/** Plays replays again and keeps count of what one fighter did in them. */
export class Study {
  readonly scores = new Scorebook();
  ticks = 0;
  /** Those since the zone began to close. */
  lateTicks = 0;
  heat: Heat | null = null;
  readonly ranges = RANGES.map(() => new Stretches());
  readonly drained = new Stretches();
  readonly outside = new Stretches();
  /** While the fallback made another pick than the brain's likeliest. */
  readonly overruled = new Stretches();
  /** From an action that fizzled to the next decision. */
  readonly fizzles = new Stretches();
  /** The hardest blow of each kind. */
  readonly blows = byKey(DAMAGE_SOURCES, () => new Example());
  /** By opponent: the health by which it trailed at the end, summed, and its worst defeat. */
  readonly deficits = new Map<string, { health: number; worst: Example }>();
  readonly reflexes: ReflexStudy[];

  private readonly policy: Policy;
  private readonly taken = byKey(DAMAGE_SOURCES, () => 0);
  private readonly dealt = byKey(DAMAGE_SOURCES, () => 0);
  /** By `Opt`: ticks of a move, or times that an action was taken. */
  private readonly used = new Float64Array(OPTIONS.length);
  private readonly choices = { move: 0, action: 0 };
  private readonly fallbacks = { move: 0, action: 0 };
  private attempts = 0;
  private fizzled = 0;
  /** The states that the decision in force has put it in. */
  private readonly states: Stretches[] = [];
  private readonly questions = { offered: 0, reflexes: 0, danger: false };

  constructor(readonly fighter: Fighter) {
    this.policy = policyOf(fighter);
    this.reflexes = fighter.reflexes.map((reflex) => new ReflexStudy(reflex));
  }

  /** The fight must be one that counts. */
  add(bout: Bout): void {
    const { replay, side } = bout;
    const playback = new Playback(replay, (decision) => {
      if (decision.side === side) this.land(bout, decision);
    });
    const { world } = playback;
    const me = world[side];
    const enemy = world[otherSide(side)];
    const heat = (this.heat ??= new Heat(replay.arena));
    const decisions = replay.decisions[side].filter(({ offered }) => offered !== 0);
    const silent = this.reflexes.filter((reflex) => reflex.silent);
    const beat: Beat = { bout, tick: 0, taken: 0, dealt: 0, zone: 0 };
    const before = { ...me.taken };
    let next = 0;
    heat.begin(replay.arena, side);
    this.states.length = 0;

    while (world.tick < replay.result.ticks) {
      if (next < decisions.length && decisions[next].askedTick <= world.tick) {
        for (const reflex of silent) reflex.probe(world, bout, decisions[next]);
        next++;
      }
      const taken = lostBy(me);
      const dealt = lostBy(enemy);
      const distance = separation(world);
      const drained = me.energy < replay.rules.shoot.energy;
      beat.tick = world.tick;
      playback.advance();
      beat.taken = lostBy(me) - taken;
      beat.dealt = lostBy(enemy) - dealt;
      beat.zone = me.taken.zone - before.zone;

      if (me.move !== null) this.used[me.move]++;
      heat.add(me.x, me.y, beat.taken);
      this.ranges[BANDS.range.findIndex(({ below }) => distance < below)].add(beat);
      if (drained) this.drained.add(beat);
      if (zoneMargin(world, me.x, me.y) < 0) this.outside.add(beat);
      for (const state of this.states) state.add(beat);
      if (beat.taken > 0) this.suffer(beat, before, me.taken);
    }
    this.close(bout, world);
  }

  private suffer({ bout, tick }: Beat, before: Behaviour['taken'], after: Behaviour['taken']): void {
    for (const source of DAMAGE_SOURCES) {
      const lost = after[source] - before[source];
      // The fight in which it took most of this kind shows best how that happens.
      if (lost > 0) this.blows[source].offer(bout.replay.result[bout.side].taken[source] + lost, bout, tick);
      before[source] = after[source];
    }
  }

  private close(bout: Bout, world: World): void {
    const { replay, side } = bout;
    const other = otherSide(side);
    const deficit = world[other].health - world[side].health;
    const against = this.deficits.get(replay[other].id) ?? { health: 0, worst: new Example() };
    this.deficits.set(replay[other].id, against);
    against.health += deficit;
    against.worst.offer(deficit, bout, world.tick >> 1);
    this.scores.add(replay[other], scoreOf(replay.result, side));
    this.ticks += world.tick;
    this.lateTicks += Math.max(0, world.tick - toTicks(replay.rules.zone.start));
    for (const source of DAMAGE_SOURCES) {
      this.taken[source] += world[side].taken[source];
      this.dealt[source] += world[other].taken[source];
    }
  }

  private land(bout: Bout, decision: Decision): void {
    const { answers, offered, action, moveSource, actionSource } = decision;
    const { states, policy, questions } = this;
    states.length = 0;
    if (action !== Opt.wait) this.attempts++;
    if (decision.fizzled) {
      this.fizzled++;
      states.push(this.fizzles);
    } else this.used[action]++;
    // A failed answer also brings the fallback, but that is not the fighter's doing.
    if (!answers) return;

    if (moveSource !== 'forced') this.choices.move++;
    if (actionSource !== 'forced') this.choices.action++;
    if (moveSource === 'fallback') this.fallbacks.move++;
    if (actionSource === 'fallback') this.fallbacks.action++;
    if (
      (moveSource === 'fallback' && likeliest(offered & ALL_MOVES, answers) !== decision.move) ||
      (actionSource === 'fallback' && likeliest(offered & ALL_ACTIONS, answers) !== action)
    )
      states.push(this.overruled);

    pose(policy, bout.replay[bout.side].aids, offered, questions);
    for (let i = 0; i < this.reflexes.length; i++) {
      const reflex = this.reflexes[i];
      if (questions.reflexes & (1 << i)) {
        const winner = firedReflex(policy, offered & (reflex.isMove ? ALL_MOVES : ALL_ACTIONS), answers);
        if (reflex.answer(answers.reflexes[i], i, winner, bout, decision)) states.push(reflex.blocked);
        if (winner === i) states.push(reflex.ruling);
      } else reflex.closest.offer(-1, bout, decision.tick);
    }
  }

  behaviour(): Behaviour {
    const games = this.scores.games || 1;
    const time = (ticks: number): number => ticks / (this.ticks || 1);
    const { choices, fallbacks } = this;
    return {
      seconds: toSeconds(this.ticks) / games,
      taken: byKey(DAMAGE_SOURCES, (source) => this.taken[source] / games),
      dealt: byKey(DAMAGE_SOURCES, (source) => this.dealt[source] / games),
      moves: byKey(MOVES, (move) => time(this.used[Opt[move]])),
      ranges: this.ranges.map(({ ticks }) => time(ticks)),
      outOfEnergy: time(this.drained.ticks),
      outsideZone: time(this.outside.ticks),
      actions: byKey(
        ACTIONS.filter((action) => action !== 'wait'),
        (action) => this.used[Opt[action]] / games,
      ),
      fallback: {
        move: fallbacks.move / (choices.move || 1),
        action: fallbacks.action / (choices.action || 1),
      },
      fizzled: this.fizzled / (this.attempts || 1),
    };
  }
}
