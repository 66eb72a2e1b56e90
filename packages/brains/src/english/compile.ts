import type { Facts } from '@jev-arena/engine';
import { type Condition, keyOf, type Test } from './condition.ts';

/** A sharp edge is a ramp too, but one far narrower than the difference between any two facts. */
const HAIR = 1e-7;
const FAR = 1e9;

/**
 * Turns conditions into a flat program, which writes the truth of each, from 0 to 1, at its index in `truths`.
 * Registers hold 0, 1, each distinct test, then each distinct pair joined by "and" (min) or "or" (max).
 */
export function compileConditions(conditions: Condition[]): (facts: Facts, truths: Float64Array) => void {
  const tests = new Map<string, { at: number; test: Test }>();
  const collect = (condition: Condition): void => {
    if (condition.type !== 'test') return condition.of.forEach(collect);
    const key = keyOf(condition);
    if (!tests.has(key)) tests.set(key, { at: 2 + tests.size, test: condition });
  };
  conditions.forEach(collect);

  const firstGate = 2 + tests.size;
  const gateList: number[] = [];
  const known = new Map<string, number>();
  const gate = (isAll: number, a: number, b: number): number => {
    const key = `${isAll} ${a} ${b}`;
    const at = known.get(key) ?? firstGate + gateList.push(isAll, a, b) / 3 - 1;
    known.set(key, at);
    return at;
  };
  const place = (condition: Condition): number => {
    if (condition.type === 'test') return tests.get(keyOf(condition))?.at ?? 0;
    const isAll = +(condition.type === 'all');
    const parts = condition.of.map(place);
    return parts.length === 0 ? isAll : parts.reduce((a, b) => gate(isAll, a, b));
  };

  const outputs = Int32Array.from(conditions.map(place));
  const gates = Int32Array.from(gateList);
  const distinct = [...tests.values()].map(({ test }) => test);
  const operands = Int32Array.from(distinct.flatMap(({ fact, minus }) => [fact, minus ?? fact]));
  const ramps = Float64Array.from(
    distinct.flatMap((test) => [...rampOf(test), test.minus === null ? 0 : (test.times ?? 1)]),
  );
  const registers = new Float64Array(firstGate + gates.length / 3);
  registers[1] = 1;

  return (facts, truths) => {
    let at = 2;
    for (let i = 0, r = 0; i < operands.length; i += 2, r += 4) {
      const x = facts[operands[i]] - facts[operands[i + 1]] * ramps[r + 3];
      const above = x - ramps[r];
      const below = ramps[r + 1] - x;
      const truth = (above < below ? above : below) * ramps[r + 2] + 0.5;
      registers[at++] = truth <= 0 ? 0 : truth >= 1 ? 1 : truth;
    }
    for (let i = 0; i < gates.length; i += 3) {
      const a = registers[gates[i + 1]];
      const b = registers[gates[i + 2]];
      registers[at++] = a < b === (gates[i] === 1) ? a : b;
    }
    for (let i = 0; i < outputs.length; i++) truths[i] = registers[outputs[i]];
  };
}

/** The low and high ends of the true stretch, and how steeply truth rises inside them. */
function rampOf({ op, value, soft }: Test): [low: number, high: number, slope: number] {
  const slope = 0.5 / (soft || HAIR / 2);
  if (op === '=' || op === '!=') {
    const half = soft * 2 || HAIR;
    return [value - half, value + half, op === '=' ? slope : -slope];
  }
  const edge = soft > 0 ? value : op === '<' || op === '>=' ? value - HAIR : value + HAIR;
  return op === '<' || op === '<=' ? [-FAR, edge, slope] : [edge, FAR, slope];
}
