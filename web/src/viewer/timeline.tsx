import { type Side, SIDES, toTicks } from '@jev-arena/engine';
import { type Decision, type Film, thoughtOf } from '@jev-arena/match';
import { computed, effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isBurn, OUTRO } from '../stage/scene.ts';
import { seconds } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import type { Player } from './player.ts';
import { useDerived } from './use-derived.ts';
import { words } from './words.ts';

/** The chart is 100 high: a lane for each side's marks, red's above and blue's below, and health between. */
const LANES = { red: 6, blue: 94 };
const [FULL, EMPTY] = [17, 84];
/** A live chart is drawn again every so many ticks. */
const STRIDE = 5;

export function Timeline({ player }: { player: Player }): JSX.Element {
  const { film } = player;
  const root = useRef<HTMLDivElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  // Where the end is still a secret, so is the fight's length.
  const secret = useDerived(player, () => player.revealed.value < Infinity).value;
  const span = secret ? toTicks(film.recording.rules.duration) + OUTRO : Math.max(1, player.end);
  useLayoutEffect(() => {
    const [veil, cursor] = root.current!.querySelectorAll<HTMLElement>('.veil, .cursor');
    const whole = computed(() => Math.floor(player.time.value));
    return effect(() => {
      veil.style.left = `${Math.min(100, (100 * player.revealed.peek()) / span)}%`;
      cursor.style.translate = `${(100 * whole.value) / span}%`;
      slider.current!.valueAsNumber = whole.value;
      slider.current!.ariaValueText = `${seconds(whole.value)} s`;
    });
  }, [player, span]);
  return (
    <div class="timeline" ref={root}>
      <Chart player={player} span={span} />
      <div class="veil" />
      <div class="cursor" />
      <input
        ref={slider}
        type="range"
        max={span}
        aria-label={words().timeline}
        onInput={({ currentTarget }) => {
          player.seek(currentTarget.valueAsNumber);
          currentTarget.valueAsNumber = player.time.value;
        }}
      />
      <TurningPoint player={player} span={span} />
    </div>
  );
}

/** Shown once the fight's end is known to the viewer. */
function TurningPoint({ player, span }: { player: Player; span: number }): JSX.Element | null {
  const known = useDerived(player, () => player.revealed.value >= player.lastTick.value).value;
  const replay = player.replay.value;
  // Found ahead of need, so that the seek which reveals it has no more to do than any other.
  const point = useMemo(() => replay && player.turningPoint, [player, replay]);
  if (!known || !point) return null;
  const label = words().turningPoint(seconds(point.tick));
  return (
    <button
      type="button"
      class="turn"
      style={{ left: `${(100 * point.tick) / span}%` }}
      aria-label={label}
      title={label}
      onClick={() => player.pauseAt(point.tick)}
    >
      <Icon name="star" />
    </button>
  );
}

function Chart({ player, span }: { player: Player; span: number }): JSX.Element {
  const { film } = player;
  const drawn = useDerived(player, () =>
    player.replay.value ? player.lastTick.value : STRIDE * Math.floor(player.lastTick.value / STRIDE),
  ).value;
  const zone = toTicks(film.recording.rules.zone.start);
  return (
    <svg viewBox={`0 0 ${span} 100`} preserveAspectRatio="none" aria-hidden="true">
      {zone < drawn && <rect class="zone" x={zone} y="12" width={span} height="76" />}
      {SIDES.map((side) => (
        <Trace film={film} side={side} ticks={drawn} />
      ))}
    </svg>
  );
}

function Trace({ film, side, ticks }: { film: Film; side: Side; ticks: number }): JSX.Element {
  const { frames, events, recording } = film;
  const heightAt = (tick: number): string =>
    (EMPTY + ((FULL - EMPTY) * frames[tick][side].health) / recording.rules.body.health).toFixed(1);
  let health = `M0 ${FULL}`;
  for (let tick = 1; tick <= ticks; tick++) {
    if (frames[tick][side].health !== frames[tick - 1][side].health) health += `H${tick}V${heightAt(tick)}`;
  }
  health += `H${ticks}`;
  const hits = events.filter((event) => event.type === 'hit' && event.side === side && !isBurn(event));
  const decisions = recording.decisions[side];
  const lane = LANES[side];
  const marks = (test: (decision: Decision) => boolean): string =>
    decisions
      .filter(test)
      .map(({ tick }) => `M${tick} ${lane - 4}v8`)
      .join('');
  const dangers = recording[side].aids.danger ? decisions.filter(({ answers }) => answers) : [];
  const worry = dangers.map(
    (decision) => `H${decision.tick}V${lane + 6 - 4 * thoughtOf(recording, decision).danger!}`,
  );
  return (
    <g class={side}>
      <rect class="lane" y={lane - 6} width="100%" height="12" />
      <path class="worry" d={`M0 ${lane + 6}${worry.join('')}V${lane + 6}Z`} />
      <path class="area" d={`${health}V88H0Z`} />
      <path class="health" d={health} />
      <path class="hits" d={hits.map(({ tick }) => `M${tick + 1} ${heightAt(tick + 1)}h0`).join('')} />
      <path class="reflex" d={marks((d) => d.moveSource === 'reflex' || d.actionSource === 'reflex')} />
      <path class="guard" d={marks((d) => d.moveSource === 'guard')} />
      <path class="failure" d={marks((d) => d.failure !== null)} />
    </g>
  );
}
