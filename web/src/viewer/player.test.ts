import { Film } from '@jev-arena/match';
import { expect, test } from 'vitest';
import { OUTRO } from '../stage/scene.ts';
import { replayOf } from '../testing/fights.ts';
import { Player } from './player.ts';

const replay = replayOf();

test('time passes at the chosen speed, and stops after the outro', () => {
  const player = Player.of(replay);
  player.advance(125);
  expect([player.time.value, player.tick.value]).toEqual([2.5, 2]);
  player.speed.value = 20;
  player.advance(100);
  expect(player.time.value).toBe(42.5);
  player.advance(60_000);
  expect([player.time.value, player.tick.value]).toEqual([replay.result.ticks + OUTRO, replay.result.ticks]);
  expect(player.playing.value).toBe(false);
  player.toggle();
  expect([player.time.value, player.playing.value]).toEqual([0, true]);
});

test('a step from between two ticks lands on the nearer one that way', () => {
  const player = Player.of(replay, { at: 10.5 });
  player.stepTick(-1);
  expect(player.time.value).toBe(10);
  player.seek(10.5);
  player.stepTick(1);
  expect(player.time.value).toBe(11);
});

test('stepping by decision visits every tick on which one lands', () => {
  const uneven = replayOf({ blueBrain: 'mock-slow' });
  const player = Player.of(uneven, { at: 0 });
  const landings = [...new Set(player.film.decisions().map(({ tick }) => tick))];
  const visited = landings.map(() => (player.stepDecision(1), player.time.value));
  expect(visited).toEqual(landings);
  player.stepDecision(-1);
  expect(player.time.value).toBe(landings.at(-2));
});

test('a brain is thinking from its question until its answer lands', () => {
  const slow = replayOf({ blueBrain: 'mock-slow' });
  const { askedTick, tick } = slow.decisions.blue[1];
  const thinkingAt = (at) => Player.of(slow, { at }).isThinking('blue');
  expect([askedTick - 1, askedTick, tick - 1, tick].map(thinkingAt)).toEqual([false, true, true, false]);
});

test('a live fight gives the same frames as its replay, and is followed closely', () => {
  const player = Player.live(replay);
  const all = new Film(replay).decisions();
  for (let tick = 1; tick <= replay.result.ticks; tick++) {
    const landed = all.filter((decision) => decision.tick === tick - 1);
    player.extend({ tick, landed, thinking: { red: false, blue: false } });
    for (let frame = 0; frame < 3; frame++) player.advance(50 / 3);
    expect(tick - player.time.value).toBeLessThan(3);
  }
  expect(player.film.frames).toEqual(new Film(replay, replay.result.ticks).frames);
});

test('each event is announced once, but none while scrubbing or playing fast', () => {
  const player = Player.of(replay);
  const heard = [];
  player.onEvent = (event) => heard.push(event);
  while (player.playing.value) player.advance(17);
  expect(new Set(heard)).toEqual(new Set(player.film.events));
  expect(heard.splice(0)).toHaveLength(player.film.events.length);

  player.toggle();
  for (let tick = 1; tick < replay.result.ticks; tick += 2) {
    player.seek(tick);
    player.advance(70);
  }
  player.seek(0);
  player.speed.value = 4;
  while (player.playing.value) player.advance(17);
  expect(heard).toEqual([]);
});
