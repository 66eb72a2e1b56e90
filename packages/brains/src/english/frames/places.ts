import { Fact, NONE } from '@jev-arena/engine';
import { bound, Clause, type Frame, PEOPLE } from '../clause.ts';
import { all, any, type Condition, not, test, yes } from '../condition.ts';
import { is, type Tag } from '../tags.ts';
import { edgeOf, inBand, past, upTo } from './vague.ts';

/** "Near", "far" or a length, on one of the request's scales. */
export function howFar(c: Clause, fact: Fact, scale: 'walk' | 'edge'): Condition | undefined {
  const amount =
    c.amount('m') ??
    (c.has('distance room edge away near') ||
    c.items.at(-1)?.tag === 'from' ||
    (c.find('amount')?.amount?.op === '<=' && !is(c.items.at(-1), 'powerup'))
      ? c.amount(null)
      : undefined);
  c.allow('distance away nearest right');
  if (c.find('outside')?.word === 'out' && amount) c.allow('outside');
  if (amount) {
    c.allow('near far reach can');
    return bound(fact, amount, '<=');
  }
  const very = c.take('very');
  if (c.take('far')) return scale === 'edge' ? test(fact, '>=', 3, 0.5) : past(fact, scale, 1);
  if (c.find('near')?.word === 'short') {
    c.allow('near');
    return upTo(fact, scale, +(scale === 'walk'));
  }
  if (!c.take('near reach low almost') && !(c.has('in within') && c.has('distance')) && !c.has('by'))
    return undefined;
  c.allow('within near reach almost enough can');
  return very && scale === 'walk' ? test(fact, '<', 3, 0.5) : upTo(fact, scale, 0);
}

/** The first person named is the one whose distance is meant, as subject or not. */
export function isEnemys(c: Clause): boolean {
  const person = c.find(PEOPLE);
  return person && !c.named && !c.enemy ? person.tag === 'foe' : c.enemy;
}

/** "Closer to me than to the enemy". */
export function nearer(c: Clause, mine: Fact, theirs: Fact = mine + 1): Condition | undefined {
  const word =
    c.take('closer farther first before') ??
    (c.has('distance') ? c.take('less more') : undefined) ??
    (c.has('than') ? c.take('near') : undefined) ??
    (c.has('to') && !c.has('amount near far distance') ? c.take('nearest') : undefined);
  if (!word) return undefined;
  c.allow('distance nearest can reach grab away very first more');
  // "Cover is closer than the enemy" compares two of my own distances.
  if (
    is(c.items.at(-2), 'than') &&
    is(c.items.at(-1), 'foe') &&
    !c.named &&
    c.items[0].tag !== 'closer' &&
    !c.has('distance to')
  )
    return test(mine, word.tag === 'farther' ? '>' : '<', 0, 0, Fact.distance);
  // In "repair distance < enemy repair distance" the first is mine.
  const first = c.has('distance') && !c.named ? undefined : c.find('me foe');
  const enemy =
    (first ? first.tag === 'foe' : c.enemy) !==
    (word.tag === 'farther' || (word.tag === 'more' && !c.has('near')));
  if (mine === Fact.powerupDistance) {
    const closer = yes(Fact.powerupCloserToMe);
    return enemy ? all(test(Fact.powerups, '>', 0), not(closer)) : closer;
  }
  return test(mine, enemy ? '>' : '<', 0, 0, theirs);
}

const PICKUPS: Partial<Record<Tag, Fact>> = {
  repair: Fact.repairDistance,
  health: Fact.repairDistance,
  battery: Fact.batteryDistance,
  overdrive: Fact.overdriveDistance,
};

/** That the power-up at this distance from me is the nearest one. */
export function isNearest(distance: Fact): Condition {
  return all(test(distance, '<', NONE), test(distance, '<=', 0, 0, Fact.powerupDistance));
}

/** "I have overdrive". */
const overdrive: Frame = (c) => {
  if (!c.take('overdrive')) return undefined;
  const active =
    c.take('up grab moving') ??
    (c.named ||
      c.enemy ||
      c.negated ||
      c.has('in have') ||
      c.items[0].word === 'got' ||
      c.items.length === 1);
  c.allow('just powerup');
  if (c.take('empty end spent')) return not(yes(c.own(Fact.myOverdrive)));
  return active && !c.has('exist') ? yes(c.own(Fact.myOverdrive)) : undefined;
};

/** "A repair is within 5 m", "there are two power-ups". */
const pickup: Frame = (c) => {
  const kind =
    c.take('repair battery overdrive') ??
    (c.has('powerup near closer spawn') && !c.has('amount empty full') ? c.take('health') : undefined);
  if (!c.take('powerup') && !kind) return undefined;
  c.allow('spawn ready up see grab can just left about outside wait clear');
  const mine = (kind && PICKUPS[kind.tag]) ?? Fact.powerupDistance;
  const there = kind ? test(mine, '<', NONE) : test(Fact.powerups, '>', 0);
  const rival = c.items.find(
    (item) => kind && item.tag !== kind.tag && item.tag !== 'health' && PICKUPS[item.tag],
  );
  const order = rival && c.has('than') && c.take('closer farther');
  if (order) {
    c.allow([rival.tag]);
    return all(there, test(mine, order.tag === 'closer' ? '<' : '>', 0, 0, PICKUPS[rival.tag]));
  }
  const race = nearer(c, mine);
  if (race) return race;
  const where = c.take('soon')
    ? upTo(mine + +isEnemys(c), 'walk', 0)
    : howFar(c, mine + +isEnemys(c), 'walk');
  if (where) return where.type === 'test' && where.op.startsWith('>') ? all(there, where) : where;
  // Where a fighter is heading is not among the facts.
  if (c.enemy && c.has('for to') && !c.has('exist')) return undefined;
  if (kind && c.has('only')) return all(there, test(Fact.powerups, '=', 1));
  if (kind) return c.find('nearest') ? isNearest(mine) : there;
  const count = c.amount(null);
  if (count) return bound(Fact.powerups, count, count.value === 0 ? '=' : '>=');
  return c.take('many') ? test(Fact.powerups, '>=', 2) : there;
};

const cover: Frame = (c) => {
  if (c.has('cover') && c.has('blocked shield') && c.has('see between distance shot')) {
    c.allow('cover blocked shield see between distance shot');
    return not(yes(Fact.lineOfSight));
  }
  if (c.has('cover') && /^(?:between|separat)/.test(c.find('distance')?.word ?? '')) {
    c.allow('cover distance');
    return not(yes(Fact.lineOfSight));
  }
  if (c.take('hidden') && !c.has('can')) {
    c.allow('cover danger keep away behind');
    const hidden = c.enemy
      ? not(yes(Fact.lineOfSight))
      : c.has('from') || /^(?:hidden|conc)/.test(c.find('hidden')?.word ?? '')
        ? any(yes(Fact.inCover), not(yes(Fact.lineOfSight)))
        : yes(Fact.inCover);
    // "Safe behind cover": "safe" is a negated "danger", which must not negate the hiding.
    return c.has('danger') ? not(hidden) : hidden;
  }
  if ((!c.take('cover') && !c.has('hidden')) || (c.has('than') ? c.enemy : isEnemys(c))) return undefined;
  c.allow('ready can grab about left behind');
  const race = c.has('than') ? nearer(c, Fact.coverDistance, Fact.distance) : undefined;
  if (race) return c.has('to') ? undefined : race;
  const where = howFar(c, Fact.coverDistance, 'walk');
  return where ?? (c.named && c.has('in') ? yes(Fact.inCover) : yes(Fact.coverAvailable));
};

const SIDES: Partial<Record<Tag, Fact>> = {
  left: Fact.roomLeft,
  right: Fact.roomRight,
  rear: Fact.roomBehind,
  behind: Fact.roomBehind,
  retreat: Fact.roomBehind,
};

/** "No room behind me", "a wall on my left". */
const room: Frame = (c) => {
  const sides = c.take('sides');
  if (sides) {
    const each = (tag: Tag): Condition | undefined => {
      const one = new Clause(c.items.map((item) => (item === sides ? { ...item, tag } : item)));
      const condition = room(one);
      return one.complete ? condition : undefined;
    };
    const [left, right] = [each('left'), each('right')];
    c.allow(c.items.map(({ tag }) => tag));
    return left && right && (c.negated || c.has('either') ? any : all)(left, right);
  }
  const noun =
    c.take('room wall blocked clear corner') ??
    // "3 m to my left".
    (c.has('left right rear') &&
    !c.has('foe') &&
    c.has('to in rear') &&
    c.find('amount')?.amount?.unit === 'm'
      ? c.find('amount')
      : undefined) ??
    (c.has('can') && c.has('retreat strafe moving') ? c.take('can') : undefined);
  const side =
    noun &&
    (c.take('rear behind retreat') ?? c.items.findLast(({ tag }) => tag === 'left' || tag === 'right'));
  const fact = side
    ? SIDES[side.tag]
    : noun?.tag === 'room' && !c.has('amount')
      ? Fact.roomBehind
      : undefined;
  if (!noun || fact === undefined || c.enemy) return undefined;
  const order = c.has('left') && c.has('right') ? c.take('more less') : undefined;
  if (order) {
    c.allow('left right side');
    return test(
      Fact.roomLeft,
      (c.find('left right')?.tag === 'left') === (order.tag === 'more') ? '>' : '<',
      0,
      0,
      Fact.roomRight,
    );
  }
  c.allow('left right side strafe advance moving ready room wall clear edge farther');
  const open = !is(noun, 'wall blocked corner');
  if (c.has('amount')) return howFar(c, fact, 'edge');
  c.allow('very near');
  if (!open && side?.word.includes('my') && fact === Fact.roomBehind)
    return any(upTo(fact, 'edge', 0), upTo(Fact.myWallDistance, 'edge', 0));
  if (!open || c.take('low empty almost')) return upTo(fact, 'edge', 0);
  c.allow('enough');
  return c.take('high') ? test(fact, '>=', 3, 0.5) : past(fact, 'edge', 0);
};

const walls: Frame = (c) => {
  if (!c.has('wall') && c.take('corner')) {
    c.allow('stuck near blocked');
    // "I have the enemy cornered", "got him pinned".
    const caught = c.has('foe') && !c.has('by with') && (c.has('me') || !c.enemy);
    return yes(c.actsOnOther('corner') || caught ? c.other(Fact.myCornered) : c.own(Fact.myCornered));
  }
  if (!c.take('wall') && (c.has('zone') || !c.take('edge'))) return undefined;
  c.allow('corner rear soon almost');
  const enemy = isEnemys(c) !== c.actsOnOther(c.has('corner') ? 'corner' : 'advance');
  const fact = enemy ? Fact.enemyWallDistance : Fact.myWallDistance;
  const race = c.has('than') ? nearer(c, Fact.myWallDistance, Fact.enemyWallDistance) : undefined;
  return race ?? howFar(c, fact, 'edge') ?? (c.has('away') ? past(fact, 'edge', 0) : upTo(fact, 'edge', 0));
};

const centre: Frame = (c) => {
  if (!c.take('centre') && !(c.find('medium')?.word === 'mid' && !c.has('fight time') && c.take('medium')))
    return undefined;
  const fact = Fact.centerDistance + +isEnemys(c);
  c.allow('keep about');
  return (
    nearer(c, Fact.centerDistance) ??
    howFar(c, fact, 'walk') ??
    (c.has('away') || c.take('outside empty') ? past(fact, 'walk', 0) : upTo(fact, 'walk', 0))
  );
};

/** The distance between the fighters. */
const range: Frame = (c) => {
  const noun = c.take('distance gap');
  const amount =
    c.amount('m') ??
    (noun || c.has('away near far') || c.find('amount')?.amount?.cue === 'within'
      ? c.amount(null)
      : undefined);
  c.allow('away keep fight');
  // "Right next to me", unlike "on my right".
  if (c.items.at(-1)?.tag !== 'right') c.allow('right');
  if (amount) {
    c.allow('near far very reach advance shrink outside');
    if (noun) c.allow('medium growing');
    if (c.has('to')) c.allow('retreat');
    if (c.has('from')) c.allow('melee');
    return bound(Fact.distance, { ...amount, unit: 'm' }, c.has('near') ? '<=' : '=');
  }
  const very = c.take('very') ?? (c.find('near')?.word.startsWith('touch') ? c.take('almost') : undefined);
  const out = c.take('empty outside more');
  c.allow('within inside enough slightly');
  const side = (inside: Condition): Condition => (out ? not(inside) : inside);
  if (c.take('reach')) {
    c.allow('near melee can');
    return side(!out && c.take('almost soon') ? test(Fact.distance, '<', 4, 0.5) : yes(Fact.inMeleeRange));
  }
  if (c.take('near') || (noun && c.take('low')))
    return side(
      very ? test(Fact.distance, '<', edgeOf('range', 0) + 0.4, 0.4) : upTo(Fact.distance, 'range', 1),
    );
  if (c.take('far') || (noun && c.take('high'))) {
    if (c.has('to for') && c.take('melee')) return not(yes(Fact.inMeleeRange));
    return side(very ? test(Fact.distance, '>=', 10.5, 1) : past(Fact.distance, 'range', 2));
  }
  if (noun && c.take('medium centre')) return side(inBand(Fact.distance, 'range', 2));
  if (noun?.word === 'range' && c.take('shoot bolt')) return side(upTo(Fact.distance, 'range', 2));
  if (noun?.word === 'range' && (out || c.has('in within'))) return side(yes(Fact.inMeleeRange));
  return c.has('in') && c.take('melee') ? yes(Fact.inMeleeRange) : undefined;
};

export const PLACE_FRAMES: Frame[] = [range, overdrive, pickup, cover, room, walls, centre];
