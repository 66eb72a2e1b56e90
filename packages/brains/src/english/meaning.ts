import { Fact, type FactName, NONE, OPTIONS, type OptionSet, optsIn } from '@jev-arena/engine';
import { FACTS } from '@jev-arena/mind';
import { type Condition, keyOf, not, type Operator, type Test } from './condition.ts';
import type { Directive } from './reading.ts';

const RELATIONS: Record<Operator, string> = {
  '<': 'under',
  '<=': 'at most',
  '>': 'over',
  '>=': 'at least',
  '=': '',
  '!=': 'not',
};

/** What it means for a distance or a time to be there at all. */
const PRESENT: Partial<Record<FactName, [string, string]>> = {
  repairDistance: ['there is a repair power-up', 'there is no repair power-up'],
  batteryDistance: ['there is a battery power-up', 'there is no battery power-up'],
  overdriveDistance: ['there is an overdrive power-up', 'there is no overdrive power-up'],
  sinceIWasHit: ['I have been hit', 'I have not been hit yet'],
  sinceEnemyWasHit: ['the enemy has been hit', 'the enemy has not been hit yet'],
};
const COUNTED: Partial<Record<FactName, [string, string]>> = {
  boltsIncoming: ['a bolt is flying at me', 'no bolt is flying at me'],
  powerups: ['there is a power-up', 'there is no power-up'],
};

const figure = (value: number): string => String(Math.round(value * 100) / 100);

function describeTest({ fact, minus, op, value, soft, times }: Test): string {
  const name = Fact[fact] as FactName;
  const { label, denial, unit } = FACTS[name];
  const relation = (rest: string): string => `is ${RELATIONS[op]} ${rest}`.replace('  ', ' ');
  if (minus !== null) {
    const other = FACTS[Fact[minus] as FactName].label;
    if (times === -1) return `${label} plus ${other} ${relation(figure(value))}`;
    const scaled = times === undefined ? other : `${figure(times)} × ${other}`;
    return `${label} ${relation(value === 0 ? scaled : `${scaled} ${value > 0 ? 'plus' : 'minus'} ${figure(Math.abs(value))}`)}`;
  }
  if (denial && (op === '=' || op === '!=')) return (op === '=') === (value === 1) ? label : denial;
  if (unit === 'option' && value in OPTIONS) return `${label} ${relation(OPTIONS[value])}`;
  if (value === NONE)
    return (PRESENT[name] ?? [`${label} is counting down`, `${label} is not counting down`])[+(op !== '<')];
  const counted = value === 0 && (op === '>' || op === '<=') ? COUNTED[name] : undefined;
  if (counted) return counted[+(op !== '>')];
  const suffix = unit === 'm' || unit === 's' || unit === 'm/s' ? ` ${unit}` : '';
  return `${label} ${relation(`${soft > 0 ? 'about ' : ''}${figure(value)}${suffix}`)}`;
}

export function describeCondition(condition: Condition, nested = false): string {
  if (condition.type === 'test') return describeTest(condition);
  if (condition.of.length === 0) return condition.type === 'all' ? 'always' : 'never';
  const words = condition.of
    .map((part) => describeCondition(part, true))
    .join(condition.type === 'all' ? ' and ' : ' or ');
  return nested ? `(${words})` : words;
}

function names(options: OptionSet): string {
  return optsIn(options)
    .map((opt) => OPTIONS[opt])
    .join(' or ');
}

function describeWish(directive: Directive): string {
  switch (directive.type) {
    case 'do': {
      const often =
        directive.strength < 0.5
          ? 'sometimes '
          : directive.strength < 1
            ? 'often '
            : directive.when
              ? ''
              : 'always ';
      return often + names(directive.options);
    }
    case 'avoid':
      return `rarely ${names(directive.options)}`;
    case 'ban':
      return `never ${names(directive.options)}`;
    case 'range':
      return `keep ${figure(directive.near)}–${figure(directive.far)} m from the enemy`;
    case 'powerup':
      return `${directive.strength < 0 ? 'shun' : 'seek'} ${directive.kind} power-ups`;
    case 'reserve':
      return `keep ${figure(directive.energy)} energy in hand`;
    case 'temperament':
      return directive.aggression > 0
        ? 'be aggressive'
        : directive.aggression < 0
          ? 'be cautious'
          : 'play soundly';
  }
}

/** A sentence's directives in plain words. An order and the ban on its opposite are said once, as "only when". */
export function describeDirectives(directives: Directive[]): string {
  const said = new Set<Directive>();
  const phrases = directives.flatMap((directive) => {
    if (said.has(directive)) return [];
    const when = 'when' in directive ? directive.when : null;
    if (!when) return [describeWish(directive)];
    const opposite = keyOf(not(when));
    const ban = directives.find(
      (other) =>
        directive.type === 'do' &&
        other.type === 'ban' &&
        other.options === directive.options &&
        other.when !== null &&
        keyOf(other.when) === opposite,
    );
    if (ban) said.add(ban);
    return [`${describeWish(directive)} ${ban ? 'only when' : 'when'} ${describeCondition(when)}`];
  });
  return [...new Set(phrases)].join('; ');
}
