import { Fact } from '@jev-arena/engine';
import { bound, type Frame } from '../clause.ts';
import { all, not, test, yes } from '../condition.ts';
import { howFar, isEnemys, nearer } from './places.ts';
import { upTo } from './vague.ts';

/** "The zone is closing", "it starts to shrink in 5 s". */
const zoneClock: Frame = (c) => {
  if (!c.take('zone storm') && !(c.has('shrink') && c.take('strafe wall'))) return undefined;
  const verb =
    c.take('shrink advance start up moving incoming') ??
    (c.find('near')?.word === 'close' && (c.has('to soon amount') || c.negated) && !c.named
      ? c.take('near')
      : undefined);
  const amount = c.amount('s') ?? (c.has('time start') ? c.amount(null) : undefined);
  if (!verb && !amount) return undefined;
  c.allow('shrink advance start slow less time until left away just about fast');
  if (verb?.tag === 'start' && c.find('near')?.word === 'close') c.allow('near');
  const waiting = test(Fact.zoneStartsIn, '>', 0);
  if (amount) {
    c.allow('before soon');
    // "It will not close for 10 s" denies "within 10 s".
    if (c.negated && c.has('for')) return test(Fact.zoneStartsIn, '<', amount.value);
    const due = bound(Fact.zoneStartsIn, amount, '<=');
    return amount.op?.startsWith('>') ? due : all(waiting, due);
  }
  if (c.take('soon almost')) return all(waiting, test(Fact.zoneStartsIn, '<', 6, 1));
  return c.take('before after')?.tag === 'before' ? not(yes(Fact.zoneClosing)) : yes(Fact.zoneClosing);
};

/** "I am outside the zone", "near the zone's edge". */
const zone: Frame = (c) => {
  const noun = c.take('zone storm');
  if (!noun && !c.has('outside inside')) return undefined;
  const enemy = isEnemys(c);
  const outside = yes(Fact.outsideZone + +enemy);
  const margin = enemy ? Fact.enemyZoneMargin : Fact.myZoneMargin;
  c.allow('shrink advance');
  if (c.has('soon') && c.has('hit struck')) {
    c.allow('soon hit struck');
    return upTo(margin, 'edge', 0);
  }
  // "Safe inside the zone": "safe" is a negated "danger", so this is negated in turn.
  if (c.has('danger') && c.has('un')) {
    c.allow('danger within inside');
    return outside;
  }
  if (c.has('leaking struck hurt hit spent')) {
    c.allow('leaking struck hurt hit spent health outside empty because');
    return outside;
  }
  const out =
    c.take('outside empty more after avoid') ??
    (c.has('have') && !c.has('amount') ? c.take('left') : undefined);
  if (out && !c.has('soon almost near')) {
    const depth = c.amount('m');
    // "A metre from being outside" is still inside.
    if (depth && c.items.some((item, i) => item.tag === 'from' && c.items[i + 1]?.tag === 'be'))
      return bound(margin, depth, '<=');
    c.allow('edge more outside left');
    return depth ? test(margin, depth.op?.startsWith('<') ? '>' : '<', -depth.value) : outside;
  }
  const edge = c.take('edge');
  c.allow('inside within');
  if (c.take('rear')) return (c.allow('right'), upTo(margin, 'edge', 0));
  const where =
    (c.has('than') && edge && nearer(c, Fact.myZoneMargin, Fact.enemyZoneMargin)) ||
    howFar(c, margin, 'edge');
  if (where) return where;
  if (edge || c.take('soon') || c.take('rarely')) return upTo(margin, 'edge', 0);
  if (c.has('very')) return test(margin, '>=', 2, 0.5);
  return noun?.tag === 'storm' ? outside : not(outside);
};

export const ZONE_FRAMES: Frame[] = [zoneClock, zone];
