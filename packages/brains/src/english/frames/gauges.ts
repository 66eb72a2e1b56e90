import { Fact, RULES } from '@jev-arena/engine';
import { type Amount, OPERATORS } from '../amounts.ts';
import { bound, type Clause, type Frame } from '../clause.ts';
import { all, type Condition, MIRRORED, not, type Operator, test } from '../condition.ts';
import type { Tag } from '../tags.ts';
import { takeAbility } from './abilities.ts';
import { edgeOf, inBand, past, upTo } from './vague.ts';

const FULL = 100;
const GAUGES: Partial<Record<Tag, Fact>> = {
  health: Fact.myHealth,
  energy: Fact.myEnergy,
  battery: Fact.myEnergy,
  speed: Fact.mySpeed,
};
const gaugesIn = (c: Clause): Fact[] => c.items.flatMap((item) => GAUGES[item.tag] ?? []);

function points(c: Clause): Amount | undefined {
  const amount = c.amount(null, '%', 'points') ?? (c.has('full') ? c.amount('times') : undefined);
  // "hp < 0.3" is a share, as programmers write it.
  return amount && amount.unit !== '%' && amount.value > 0 && amount.value < 1
    ? { ...amount, value: amount.value * FULL }
    : amount;
}

/** "My health is low", "the enemy has under 30 energy", "I can afford a dash". */
const level: Frame = (c) => {
  const named = c.take('health energy battery');
  const afford = c.has('enough') || (c.has('for to') && named?.tag === 'energy' && !c.has('amount'));
  const ability = afford ? takeAbility(c) : undefined;
  const scale = (named ? named.tag === 'health' : !ability) ? 'health' : 'energy';
  const fact = c.own(scale === 'health' ? Fact.myHealth : Fact.myEnergy);
  c.allow('left level points save just');

  if (named) c.allow('moving');
  if (named && c.find('reach')?.word.startsWith('reach')) c.allow('reach');
  // "Back above 50", "has recovered to 60".
  const regained =
    named && (c.take('rear') ?? (c.find('recharge')?.form === 'ed' ? c.take('recharge') : undefined));
  if (ability) {
    c.allow('enough can up shoot');
    c.allow('rarely');
    return test(fact, '>=', (c.amount(null, 'times')?.value ?? 1) * RULES[ability].energy);
  }

  const amount = points(c);
  if (amount) {
    c.allow('full hurt hit reach low high');
    if (c.has('lost')) c.allow('struck');
    if (
      (c.find('spent')?.form !== 'plain' && c.take('spent')) ||
      c.take('lost struck behind empty') ||
      (c.find('use')?.form === 'ed' && scale === 'energy')
    ) {
      const { op, value } = amount;
      c.allow('grab');
      return bound(fact, { ...amount, op: op && MIRRORED[op], value: FULL - value }, '<=');
    }
    if (c.has('up') && amount.op !== null) c.allow('up');
    if (amount.upTo !== null && c.take('outside')) return not(bound(fact, amount, '='));
    if (!named && amount.op === null && amount.unit !== '%') return undefined;
    if (!named && amount.cue === 'within') return undefined;
    if (amount.value === 0 && (amount.op ?? '=') === '=')
      return amount.rough ? upTo(fact, scale, 0) : test(fact, '<', 1);
    const plenty = regained || (scale === 'energy' ? !c.has('left') : amount.value > FULL / 2);
    return bound(fact, amount, amount.rough ? '=' : plenty ? '>=' : '<=');
  }

  const very = c.take('very');
  const almost = c.take('almost near soon');
  const slightly = c.take('slightly');
  if (c.take('hurt')) {
    if (c.take('rarely')) return past(fact, scale, 2);
    if (slightly || c.take('low')?.word === 'little') return all(past(fact, scale, 1), test(fact, '<', FULL));
    return almost ? undefined : upTo(fact, scale, very || c.has('low') ? 1 : 2);
  }
  if (named && c.take('lost')) return upTo(fact, scale, c.take('high') || very ? 1 : 2);
  if (c.take('empty') || (named && c.take('spent outside end'))) {
    c.allow('low very last empty spent hurt');
    const dwindling = almost || c.find('empty')?.form === 'ing';
    return scale === 'energy' && dwindling ? test(fact, '<', 18, 3) : upTo(fact, scale, 0);
  }
  if (c.take('full')) {
    if (c.take('less')) return test(fact, '<', FULL - 0.5);
    c.allow('high');
    return almost || (c.find('full')?.word ?? '').startsWith('brim')
      ? test(fact, '>=', 82, 3)
      : test(fact, '>=', FULL - 3, 2);
  }
  if (almost) return undefined;
  if (!named && /^(?:small|bad|thin|poor|dim)$/.test(c.find('low')?.word ?? '')) return undefined;
  if (c.take('low')) return very ? test(fact, '<', edgeOf(scale, 0) + 7, 3) : upTo(fact, scale, 1);
  if (named && (c.take('high') || very || regained)) return past(fact, scale, 2);
  if (named && c.take('medium')) return inBand(fact, scale, 2);
  if (named && c.take('enough')) return past(fact, scale, 1);
  c.allow('about ready');
  if (named?.tag === 'battery' && !c.named) return undefined;
  return named && (c.negated || (c.has('have') && scale === 'energy')) ? past(fact, scale, 0) : undefined;
};

/** `left − right` against zero, or against the margin given: "by 20", "far", "slightly". */
function margin(c: Clause, left: Fact, right: Fact, op: Operator, amount: Amount | undefined): Condition {
  if (op === '<' || op === '<=') return margin(c, right, left, MIRRORED[op], amount);
  const lead = left === Fact.myHealth && right === Fact.enemyHealth;
  const trail = left === Fact.enemyHealth && right === Fact.myHealth;
  const gap = (how: Operator, value: number, soft = 0): Condition => {
    if (trail) return test(Fact.healthLead, MIRRORED[how], 0 - value, soft);
    return lead ? test(Fact.healthLead, how, value, soft) : test(left, how, value, soft, right);
  };
  if (op === '=') {
    const near = c.take('about almost near');
    const width = amount?.value ?? (near || c.find('level')?.word === 'similar' ? 8 : 0.5);
    return all(gap('>=', -width), gap('<=', width));
  }
  if (amount) {
    c.allow('very far slightly');
    const { value, upTo: top } = amount;
    if (top !== null) return all(gap('>=', value), gap('<=', top));
    const how = amount.op ?? '>=';
    const small = (how === '<' || how === '<=') && value > 0 && c.has('by');
    return small ? all(gap('>', 0), gap(how, value)) : gap(how, value);
  }
  const wide = edgeOf('lead', 3);
  if (c.take('very far high')) return gap('>=', wide - 2, 4);
  return c.take('slightly low just') ? all(gap('>', 0), gap('<', wide, 4)) : gap(op, 0);
}

/** "I have more energy than the enemy", "their health is under half of mine". */
const comparison: Frame = (c) => {
  const [first = Fact.myHealth, second = first] = gaugesIn(c);
  c.allow('health energy battery speed left plus points');
  if (first === Fact.mySpeed) c.allow('moving');
  const left = c.own(first);
  const against = c.personAfter('less more atMost atLeast same amount level');
  const right =
    second !== first && (!against || (against.tag === 'me') !== c.enemy) ? c.own(second) : c.other(second);

  const rival = against !== undefined && against.tag !== 'it' && (against.tag === 'me') === c.enemy;
  const word = c.take('less more atMost atLeast same equals');
  c.allow('same');
  const ratio =
    (c.has('full') || gaugesIn(c).length === 0 ? undefined : c.amount('times')) ??
    (rival && (!word || word.tag === 'same') ? c.amount('%') : c.take('slash') && c.amount(null));
  if (ratio) {
    const times = ratio.unit === '%' ? ratio.value / FULL : ratio.value;
    c.allow('orMore');
    const op = ratio.op ?? (word?.tag === 'less' || times < 1 ? '<=' : '>=');
    return { ...test(left, op, 0, 0, right), times };
  }
  const amount = c.amount(null, '%', 'points');
  if (amount?.op && c.take('minus') && !c.has('gap')) return bound(left, amount, '>=', right);
  if (gaugesIn(c).length === 0 && (!rival || amount)) return undefined;
  if (
    !word &&
    amount?.op &&
    (c.take('gap away') || (amount.op === '<=' && (rival || c.has('both mutual'))))
  ) {
    const close = margin(c, left, right, '=', amount);
    return amount.op === '<' || amount.op === '<=' ? close : not(close);
  }
  if (
    !word ||
    (word.tag.startsWith('at') && !rival && gaugesIn(c).length < 2) ||
    (word.tag === 'equals' && gaugesIn(c).length < 2) ||
    (amount?.op && !against)
  )
    return undefined;
  // In "theirs < mine - 10" the sign widens the margin, as "+" does after ">".
  if (word.tag === 'less' || word.tag === 'atMost') c.allow('minus');
  return margin(c, left, right, OPERATORS[word.tag] ?? '=', amount);
};

/** "My health plus my energy is under 60". */
const sum: Frame = (c) => {
  const [first, second] = gaugesIn(c);
  const amount = c.amount(null, 'points');
  if (
    !c.take('plus') ||
    second === undefined ||
    first === second ||
    (c.has('me') && c.has('foe')) ||
    !amount?.op
  )
    return undefined;
  c.allow('health energy');
  return { ...test(c.own(first), amount.op, amount.value, 0, c.own(second)), times: -1 };
};

/** "I am winning", "behind by 20", "we are level". */
const standing: Frame = (c) => {
  const gauge = c.take('health energy')?.tag === 'energy' ? Fact.myEnergy : Fact.myHealth;
  const amount = c.amount(null, '%', 'points');
  const word =
    c.take('ahead behind level') ?? (amount || (c.has('health') && c.named) ? c.take('up') : undefined);
  c.allow('fight score points gap');
  if (amount) c.allow('shrink growing');
  // With nothing to measure it by, "behind me" is a place.
  if (!word || (word.tag === 'behind' && c.items.at(-1)?.word === 'me' && c.items.length <= 4))
    return undefined;
  // "Down" is a negated "up", but being down by 20 is not just failing to be up by 20.
  if (word.tag === 'up' && c.has('un')) return not(margin(c, c.own(gauge), c.other(gauge), '<', amount));
  if (c.find('gap')?.word === 'abs' && amount?.op) {
    const close = margin(c, c.own(gauge), c.other(gauge), '=', amount);
    return amount.op.startsWith('<') ? close : not(close);
  }
  const op = word.tag === 'level' ? '=' : word.tag === 'behind' || c.take('minus') ? '<' : '>';
  return margin(c, c.own(gauge), c.other(gauge), op, amount);
};

/** "One heavy shot would finish the enemy". */
const lethal: Frame = (c) => {
  if (!c.take('lethal')) return undefined;
  const weapon = takeAbility(c) ?? 'shoot';
  const count = c.amount(null, 'points')?.value ?? 1;
  const victim = c.personAfter('lethal') ?? c.find('me foe');
  const damage = c.take('struck') ? 1 : undefined;
  c.allow('hit within more away outside attack');
  if (damage) c.allow('health');
  if (!victim || weapon === 'shield' || weapon === 'dash') return undefined;
  return test(
    victim.tag === 'me' ? Fact.myHealth : Fact.enemyHealth,
    '<=',
    count * (damage ?? RULES[weapon].damage),
  );
};

export const GAUGE_FRAMES: Frame[] = [lethal, sum, standing, comparison, level];
