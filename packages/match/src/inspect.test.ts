import { OPTIONS } from '@jev-arena/engine';
import { FACT_NAMES, FACTS, type Topic } from '@jev-arena/mind';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { Film, inspect, recordFight } from './index.ts';
import { corner, setupOf, STARTERS } from './testing/fights.ts';

function inspections(...args: Parameters<typeof setupOf<ReturnType<typeof corner>['brain']>>) {
  const replay = recordFight(setupOf(...args));
  const film = new Film(replay, replay.result.ticks);
  return replay.decisions.red.map((decision) => inspect(film, decision));
}

const all = STARTERS.map((who, i) => ({
  who,
  seen: inspections(corner(who), corner(STARTERS[(i + 3) % 8]), i),
}));

test("a request holds the fighter's own words, once, and asks only what there is to choose", () => {
  for (const { who, seen } of all) {
    for (const { request, probabilities, reflexes } of seen) {
      const { move, act, ...nouls } = request!.questions as Record<
        string,
        { criteria: Record<string, string>; instructions: string }
      >;
      expect(JSON.stringify(request).split(JSON.stringify(who.fighter.strategy))).toHaveLength(2);
      expect(Object.keys(move.criteria)).toEqual(Object.keys(probabilities.move));
      expect(Object.keys(act?.criteria ?? {})).toEqual(Object.keys(probabilities.act));
      expect(Object.keys(act?.criteria ?? {})).not.toHaveLength(1);
      for (const option of OPTIONS)
        expect(act?.criteria[option] ?? who.fighter.actions[option] ?? '').toContain(
          who.fighter.actions[option] ?? '',
        );
      const asked = who.fighter.reflexes.filter((_, i) => reflexes[i].p !== null);
      expect(Object.values(nouls).map((noul) => noul.instructions)).toEqual(
        asked.map((reflex) => `True now? ${reflex.when}`),
      );
    }
  }
});

test('nothing that the opponent wrote is in a request', () => {
  const { fighter } = STARTERS[0];
  const sly = {
    id: 'secret',
    fighter: { ...fighter, name: 'SECRET', author: 'secret', tagline: 'SECRET', strategy: 'SECRET' },
  };
  expect(JSON.stringify(inspections(corner('zen'), corner(sly)).map((seen) => seen.request))).not.toMatch(
    /secret/i,
  );
});

test('the median request is under 480 tokens', () => {
  const sizes = all.flatMap(({ seen }) =>
    seen.filter((_, i) => i % 10 === 0).map(({ request }) => encode(JSON.stringify(request)).length),
  );
  expect(sizes.sort((a, b) => a - b)[sizes.length >> 1]).toBeLessThan(480);
});

test('the English agrees with the numbers', () => {
  for (const { facts, request } of all.flatMap(({ seen }) => seen)) {
    const [danger, enemy, me] = request!.state.now.split(/ (?=Enemy:|Me:)/);
    expect(Object.keys(facts)).toEqual(FACT_NAMES);
    expect(me).toContain(`health ${Math.ceil(facts.myHealth as number)} (`);
    expect(enemy.includes('charging a heavy shot, fires in')).toBe(facts.enemyCharging);
    expect(enemy.includes('out of sight')).toBe(!facts.lineOfSight);
    expect(danger.includes('a heavy shot hits in')).toBe(facts.heavyIncoming);
    expect(danger.includes('outside the safe zone')).toBe(facts.outsideZone);
    expect(`${request!.state.now} ${request!.state.background}`).not.toMatch(/999|NaN|undefined|false/);
  }
});

test.each<[Topic, RegExp]>([
  ['zone', /zone/],
  ['shots', /bolt|no shots/],
  ['health', /health \d|ahead|behind by/],
  ['powerups', /repair|battery/],
])('hiding %s takes it out of the state', (topic, words) => {
  const told = (hide: Topic[]) =>
    inspections(corner('sniper', 'mock', { hide }), corner('tortoise'))
      .map(({ request }) => request!.state.now + request!.state.background)
      .join();
  expect(Object.values(FACTS).some((fact) => fact.topic === topic)).toBe(true);
  expect(told([])).toMatch(words);
  expect(told([topic])).not.toMatch(words);
});
