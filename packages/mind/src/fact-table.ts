import { ENEMY_OFFSET, Fact, type FactName, type Facts, NONE, Opt, OPTIONS } from '@jev-arena/engine';
import { type Band, bandOf, BANDS } from './bands.ts';

/** Facts are hidden from a brain by topic. */
export const TOPICS = [
  'shots',
  'charge',
  'zone',
  'distance',
  'sight',
  'health',
  'energy',
  'status',
  'motion',
  'ready',
  'powerups',
  'cover',
  'walls',
  'clock',
  'history',
] as const;
export type Topic = (typeof TOPICS)[number];

export interface FactSpec {
  topic: Topic;
  unit: 'yes/no' | 'points' | 'm' | 's' | 'm/s' | 'count' | 'option';
  /** A statement for a yes/no fact ("I am stunned"), otherwise a noun phrase ("my health"). */
  label: string;
  /** The opposite statement, for a yes/no fact. */
  denial?: string;
  bands?: readonly Band[];
  /** What an offline brain is given when the topic is hidden. */
  blank: number;
  /** Its words in the request, or nothing where silence says it or another fact's words do. */
  say?: Say;
}

type Say = (value: number, facts: Facts) => string | false;

/** A number as the request gives it: to one decimal, with no needless zero. */
export function figure(value: number): string {
  return String(Math.round(value * 10) / 10);
}

function flag(topic: Topic, label: string, denial: string, words?: string | Say): FactSpec {
  const say: Say | undefined = typeof words === 'string' ? (value) => value === 1 && words : words;
  return { topic, unit: 'yes/no', label, denial, blank: 0, say };
}

function measure(
  topic: Topic,
  unit: FactSpec['unit'],
  label: string,
  more: Partial<FactSpec> = {},
): FactSpec {
  return { topic, unit, label, blank: NONE, ...more };
}

/** The grammar of one fighter: "I", "am", "have", "my", and where its facts start. */
interface Person {
  who: string;
  is: string;
  has: string;
  its: string;
  at: number;
}

const ME: Person = { who: 'I', is: 'am', has: 'have', its: 'my', at: 0 };
const ENEMY: Person = { who: 'the enemy', is: 'is', has: 'has', its: "the enemy's", at: ENEMY_OFFSET };

const state = (p: Person, topic: Topic, words: string, say?: string | Say): FactSpec =>
  flag(topic, `${p.who} ${p.is} ${words}`, `${p.who} ${p.is} not ${words}`, say);

const level = (p: Person, topic: 'health' | 'energy'): FactSpec =>
  measure(topic, 'points', `${p.its} ${topic}`, {
    bands: BANDS[topic],
    blank: 70,
    // Health is rounded up and energy down, so that neither reads as dead or as enough when it is not.
    say: (v) => `${topic} ${topic === 'health' ? Math.ceil(v) : Math.floor(v)} (${bandOf(BANDS[topic], v)})`,
  });

const shield = (p: Person): FactSpec =>
  flag('status', `${p.its} shield is up`, `${p.its} shield is down`, 'shield up');

const chargeLeft = (p: Person): FactSpec =>
  measure('charge', 's', `the time until ${p.its} heavy shot fires`, {
    say: (v) => v < NONE && `charging a heavy shot, fires in ${figure(Math.max(0.1, v))} s`,
  });

const overdrive = (p: Person): FactSpec =>
  flag('status', `${p.who} ${p.has} overdrive`, `${p.who} ${p.has} no overdrive`, 'in overdrive');

const speed = (p: Person): FactSpec =>
  measure('motion', 'm/s', `${p.its} speed`, { bands: BANDS.speed, blank: 3 });

const approach = (p: Person, other: string): FactSpec =>
  measure('motion', 'm/s', `${p.its} speed toward ${other}`, {
    bands: BANDS.approach,
    blank: 0,
    say: (v, facts) => {
      const pace = facts[p.at + Fact.mySpeed];
      return pace < BANDS.speed[1].below ? bandOf(BANDS.speed, pace) : bandOf(BANDS.approach, v);
    },
  });

const pastAction = (p: Person, which: string, say?: Say): FactSpec =>
  measure('history', 'option', `${p.its} ${which} action`, { blank: Opt.wait, say });

const lastActions = (p: Person): FactSpec =>
  pastAction(p, 'last', (v, facts) => {
    const names = [0, 1, 2].map((back) => OPTIONS[facts[p.at + Fact.myLastAction + back]]);
    const ago = figure(facts[p.at + Fact.sinceMyAction]);
    const [last, ...earlier] = names.filter((name) => name !== 'wait');
    return v !== Opt.wait && [`${last} ${ago} s ago`, ...earlier].join(', ');
  });

const ready = (p: Person, noun: string, say?: Say): FactSpec => ({
  ...flag('ready', `${p.its} ${noun} is ready`, `${p.its} ${noun} is not ready`, say),
  blank: 1,
});

const readyList = (p: Person): FactSpec =>
  ready(p, 'bolt', (_, facts) => {
    const names = ['shoot', 'charge', 'shield', 'dash', 'melee'];
    const lacking = names.filter((_name, i) => facts[p.at + Fact.myShootReady + i] === 0);
    if (lacking.length === 0) return 'all ready';
    const present = names.filter((name) => !lacking.includes(name));
    return lacking.length <= 2
      ? `all ready but ${lacking.join(' and ')}`
      : `ready: ${present.join(' ') || 'nothing'}`;
  });

const wall = (p: Person): FactSpec =>
  measure('walls', 'm', `${p.its} distance to a wall`, {
    bands: BANDS.edge,
    say: (v, facts) => v < BANDS.edge[0].below && facts[p.at + Fact.myCornered] === 0 && 'near a wall',
  });

const room = (where: string): FactSpec =>
  measure('walls', 'm', `the room ${where}`, {
    bands: BANDS.edge,
    say: (v) => v < BANDS.edge[0].below && `no room ${where}`,
  });

const powerup = (kind: string, enemyFact: Fact): FactSpec =>
  measure('powerups', 'm', `my distance to the ${kind} power-up`, {
    bands: BANDS.walk,
    say: (v, facts) =>
      v < NONE && `${kind} ${figure(v)} m away, closer to ${v < facts[enemyFact] ? 'me' : 'the enemy'}`,
  });

const enemyPowerup = (kind: string): FactSpec =>
  measure('powerups', 'm', `the enemy's distance to the ${kind} power-up`, { bands: BANDS.walk });

const impact = (seconds: number): string => `hits in ${figure(seconds)} s (${bandOf(BANDS.impact, seconds)})`;

/**
 * The one table of facts. The engine measures each; the request, the mock's reading, calibration, the coach,
 * the editor's hints and the docs all take its name, bands and English from here.
 */
export const FACTS: Record<FactName, FactSpec> = {
  myHealth: level(ME, 'health'),
  myEnergy: level(ME, 'energy'),
  myShieldUp: shield(ME),
  myStunned: state(ME, 'status', 'stunned', 'stunned'),
  myCharging: state(ME, 'charge', 'charging a heavy shot'),
  myChargeLeft: chargeLeft(ME),
  myOverdrive: overdrive(ME),
  mySpeed: speed(ME),
  myApproach: approach(ME, 'the enemy'),
  myRecharging: state(ME, 'motion', 'recharging', 'recharging'),
  myDashing: state(ME, 'motion', 'dashing', 'dashing'),
  myLastAction: lastActions(ME),
  mySecondLastAction: pastAction(ME, 'second last'),
  myThirdLastAction: pastAction(ME, 'third last'),
  sinceMyAction: measure('history', 's', 'the time since my last action'),
  sinceIWasHit: measure('history', 's', 'the time since I was hit', { say: (v) => v < 1 && 'just hit' }),
  myShootReady: readyList(ME),
  myChargeReady: ready(ME, 'heavy shot'),
  myShieldReady: ready(ME, 'shield'),
  myDashReady: ready(ME, 'dash'),
  myMeleeReady: ready(ME, 'punch'),
  myWallDistance: wall(ME),
  myCornered: state(ME, 'walls', 'in a corner', 'in a corner'),
  myZoneMargin: measure('zone', 'm', 'my distance inside the safe zone', {
    bands: BANDS.edge,
    say: (v, facts) => facts[Fact.zoneClosing] === 1 && v >= 0 && `${figure(v)} m inside the zone`,
  }),

  enemyHealth: level(ENEMY, 'health'),
  enemyEnergy: level(ENEMY, 'energy'),
  enemyShieldUp: shield(ENEMY),
  enemyStunned: state(ENEMY, 'status', 'stunned', 'stunned'),
  enemyCharging: state(ENEMY, 'charge', 'charging a heavy shot'),
  enemyChargeLeft: chargeLeft(ENEMY),
  enemyOverdrive: overdrive(ENEMY),
  enemySpeed: speed(ENEMY),
  enemyApproach: approach(ENEMY, 'me'),
  enemyRecharging: state(ENEMY, 'motion', 'recharging', 'recharging'),
  enemyDashing: state(ENEMY, 'motion', 'dashing', 'dashing'),
  enemyLastAction: lastActions(ENEMY),
  enemySecondLastAction: pastAction(ENEMY, 'second last'),
  enemyThirdLastAction: pastAction(ENEMY, 'third last'),
  sinceEnemyAction: measure('history', 's', "the time since the enemy's last action"),
  sinceEnemyWasHit: measure('history', 's', 'the time since the enemy was hit', {
    say: (v) => v < 1 && 'just hit',
  }),
  enemyShootReady: readyList(ENEMY),
  enemyChargeReady: ready(ENEMY, 'heavy shot'),
  enemyShieldReady: ready(ENEMY, 'shield'),
  enemyDashReady: ready(ENEMY, 'dash'),
  enemyMeleeReady: ready(ENEMY, 'punch'),
  enemyWallDistance: wall(ENEMY),
  enemyCornered: state(ENEMY, 'walls', 'in a corner', 'in a corner'),
  enemyZoneMargin: measure('zone', 'm', "the enemy's distance inside the safe zone", { bands: BANDS.edge }),

  distance: measure('distance', 'm', 'the distance to the enemy', {
    bands: BANDS.range,
    blank: 7,
    say: (v) => `${figure(v)} m away (${bandOf(BANDS.range, v)})`,
  }),
  inMeleeRange: state(ENEMY, 'distance', 'in melee range'),
  lineOfSight: {
    ...flag('sight', 'I can see the enemy', 'I cannot see the enemy', (v) =>
      v ? 'in sight' : 'out of sight',
    ),
    blank: 1,
  },
  losingSight: flag(
    'sight',
    'a pillar is about to come between us',
    'no pillar is about to come between us',
    'about to be hidden',
  ),
  boltsIncoming: measure('shots', 'count', 'the number of bolts flying at me', {
    blank: 0,
    say: (v, facts) =>
      v > 0
        ? `${v === 1 ? 'a bolt' : `${v} bolts, first`} ${impact(facts[Fact.boltImpact])}`
        : facts[Fact.heavyIncoming] === 0 && 'no shots',
  }),
  boltImpact: measure('shots', 's', 'the time until a bolt reaches me', { bands: BANDS.impact }),
  heavyIncoming: flag(
    'shots',
    'a heavy shot is flying at me',
    'no heavy shot is flying at me',
    (v, facts) => v === 1 && `a heavy shot ${impact(facts[Fact.heavyImpact])}`,
  ),
  heavyImpact: measure('shots', 's', 'the time until a heavy shot reaches me', { bands: BANDS.impact }),
  shotOnTarget: flag(
    'shots',
    'a shot will hit me if I keep my course',
    'no shot will hit me if I keep my course',
    (v, facts) =>
      v === 0 && facts[Fact.boltsIncoming] + facts[Fact.heavyIncoming] > 0 && 'missing if I keep going',
  ),
  coverAvailable: flag(
    'cover',
    'there is safe cover',
    'there is no safe cover',
    (v) => v === 0 && 'no cover',
  ),
  coverDistance: measure('cover', 'm', 'my distance to cover', {
    bands: BANDS.walk,
    say: (v, facts) => v < NONE && facts[Fact.inCover] === 0 && `cover ${figure(v)} m away`,
  }),
  inCover: state(ME, 'cover', 'behind cover', 'behind cover'),
  stuck: state(ME, 'walls', 'stuck', 'stuck'),
  roomLeft: room('to my left'),
  roomRight: room('to my right'),
  roomBehind: room('behind me'),
  myMove: measure('motion', 'option', 'my current move', {
    blank: Opt.wait,
    say: (v) => (v === Opt.strafe_left && 'going left') || (v === Opt.strafe_right && 'going right'),
  }),
  powerups: measure('powerups', 'count', 'the number of power-ups lying in the arena', {
    blank: 0,
    say: (v) => v === 0 && 'none',
  }),
  powerupDistance: powerupDistance('my distance to the nearest power-up'),
  enemyPowerupDistance: powerupDistance("the enemy's distance to my nearest power-up"),
  powerupCloserToMe: flag(
    'powerups',
    'a power-up is closer to me than to the enemy',
    'no power-up is closer to me than to the enemy',
  ),
  repairDistance: powerup('repair', Fact.enemyRepairDistance),
  enemyRepairDistance: enemyPowerup('repair'),
  batteryDistance: powerup('battery', Fact.enemyBatteryDistance),
  enemyBatteryDistance: enemyPowerup('battery'),
  overdriveDistance: powerup('overdrive', Fact.enemyOverdriveDistance),
  enemyOverdriveDistance: enemyPowerup('overdrive'),
  outsideZone: state(ME, 'zone', 'outside the safe zone', 'I am outside the safe zone, losing health'),
  enemyOutsideZone: state(ENEMY, 'zone', 'outside the safe zone', 'outside the zone'),
  zoneClosing: flag('zone', 'the zone is closing', 'the zone is not closing yet', 'zone closing'),
  zoneStartsIn: measure('zone', 's', 'the time until the zone starts closing', {
    say: (v) => v > 0 && `zone closes in ${Math.ceil(v)} s`,
  }),
  centerDistance: measure('zone', 'm', 'my distance to the centre', {
    bands: BANDS.walk,
    blank: 4,
    say: (v) => v < BANDS.walk[0].below && 'near the centre',
  }),
  enemyCenterDistance: measure('zone', 'm', "the enemy's distance to the centre", {
    bands: BANDS.walk,
    blank: 4,
  }),
  secondsElapsed: measure('clock', 's', 'the time since the start', { blank: 30 }),
  secondsLeft: measure('clock', 's', 'the time left', {
    bands: BANDS.clock,
    blank: 30,
    say: (v) => `${Math.ceil(v)} s left (${bandOf(BANDS.clock, v)})`,
  }),
  healthLead: measure('health', 'points', 'my lead in health', {
    bands: BANDS.lead,
    blank: 0,
    say: (v) => `${bandOf(BANDS.lead, v)}${v === 0 ? '' : ` by ${Math.ceil(Math.abs(v))}`}`,
  }),
};

function powerupDistance(label: string): FactSpec {
  return measure('powerups', 'm', label, { bands: BANDS.walk });
}
