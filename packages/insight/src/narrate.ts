import { type BySide, bySide, Opt, otherSide, type Side } from '@jev-arena/engine';
import type { Fighter } from '@jev-arena/fighter';
import { type Film, type Thought, thoughtOf } from '@jev-arena/match';
import { eventsBetween, type TurningPoint } from './turning-points.ts';
import { percent } from './words.ts';

/** "dash, by reflex 1 (91%): …". It quotes the fighter's words, so show it as text. */
export function whyPicked(fighter: Fighter, thought: Thought, kind: 'move' | 'act'): string {
  const pick = kind === 'move' ? thought.move : thought.action;
  const probabilities: Record<string, number> = thought.probabilities[kind];
  const reflex = thought.reflexes.findIndex(({ fired }, i) => fired && fighter.reflexes[i].do === pick);
  const [[favourite] = []] = Object.entries(probabilities).sort(([, a], [, b]) => b - a);
  const leaning = favourite === pick ? '' : `it leant to ${favourite}, but `;
  const unsure = `${leaning}its confidence of ${percent(thought.confidence[kind] ?? 0)} was under min_confidence (${percent(fighter.min_confidence)})`;
  const trouble =
    thought.error &&
    `the answer ${thought.error.kind === 'failed' ? 'failed' : `was ${thought.error.kind}`} (${thought.error.detail})`;
  const reasons: Record<Thought['moveSource'], () => string> = {
    strategy: () => `the likeliest under its strategy (${percent(probabilities[pick])})`,
    reflex: () =>
      `by reflex ${reflex + 1} (${percent(thought.reflexes[reflex]?.p ?? 0)}): "${fighter.reflexes[reflex]?.when}"`,
    fallback: () => `the fallback, as ${trouble ?? unsure}`,
    forced: () => 'the only legal pick',
    assist: () => `the look-ahead's best${trouble ? `, as ${trouble}` : ''}`,
    guard: () => "the guard's override, to avoid serious harm",
    human: () => 'picked by a person',
  };
  const reason = reasons[kind === 'move' ? thought.moveSource : thought.actionSource]();
  return `${pick}, ${reason}${kind === 'act' && thought.fizzled ? '; it fizzled, being no longer legal when it landed' : ''}`;
}

const BLOWS = {
  bolt: { action: Opt.shoot, one: 'a bolt', many: 'bolts' },
  heavy: { action: Opt.charge, one: 'a heavy shot', many: 'heavy shots' },
  melee: { action: Opt.melee, one: 'a punch', many: 'punches' },
} as const;
const WEAPONS = ['heavy', 'melee', 'bolt'] as const;

function listed(items: string[]): string {
  const last = items[items.length - 1];
  const rest = items.slice(0, -1).join(', ');
  return rest ? `${rest}${rest.includes(' and ') ? ',' : ''} and ${last}` : last;
}

/** A fighter's name, with its side where both have the same. */
function nameOf({ recording }: Film, side: Side): string {
  const twins = recording.red.fighter.name === recording.blue.fighter.name;
  return `${recording[side].fighter.name}${twins ? ` (${side})` : ''}`;
}

/** What `side` did in a stretch and what it suffered, each as a predicate: "lands 2 bolts for 14". */
function deedsOf(film: Film, side: Side, { tick, endTick }: TurningPoint): string[] {
  const events = eventsBetween(film, tick, endTick).flatMap((event) => ('side' in event ? [event] : []));
  const hits = events.flatMap((event) => (event.type === 'hit' ? [event] : []));
  const landed = hits.filter((hit) => hit.side !== side && hit.source !== 'zone');
  const burns = hits.filter((hit) => hit.side === side && hit.source === 'zone');
  const total = (some: typeof hits): number => Math.round(some.reduce((sum, hit) => sum + hit.damage, 0));
  const kinds = WEAPONS.flatMap((source) => {
    const count = landed.filter((hit) => hit.source === source).length;
    return count === 0 ? [] : [count === 1 ? BLOWS[source].one : `${count} ${BLOWS[source].many}`];
  });
  const own = events.filter((event) => event.side === side);
  const broke = events.some((event) => event.side !== side && event.type === 'shield-broken');
  return [
    ...(kinds.length > 0 ? [`deals ${total(landed)} with ${listed(kinds)}`] : []),
    ...(broke ? ['breaks a shield'] : []),
    ...(own.some((event) => event.type === 'dodged') ? ['dashes through a shot'] : []),
    ...own.flatMap((event) => (event.type === 'pickup' ? [`picks up the ${event.kind}`] : [])),
    ...(total(burns) > 0 ? [`loses ${total(burns)} outside the zone`] : []),
  ];
}

/** What a stretch did to the contest: to whom, and what. */
function upshot(film: Film, { side, tick, endTick }: TurningPoint): [Side | null, string] {
  const lead = (at: number): number => film.frames[at][side].health - film.frames[at][otherSide(side)].health;
  const { ending } = film.frames[endTick];
  if (ending?.reason === 'ko') return [ending.winner, ending.winner ? 'finishes it' : 'Both go down'];
  if (lead(endTick) <= 0) return [side, lead(endTick) < 0 ? 'closes the gap' : 'draws level'];
  return [side, lead(tick) <= 0 ? 'takes the lead' : 'pulls further ahead'];
}

/** A turning point in words, with what each side had in mind as it began. Show it as text. */
export function narrate(film: Film, point: TurningPoint): { what: string; minds: BySide<string> } {
  const { recording } = film;
  const { side, cause, tick } = point;
  const blow = cause === 'zone' || cause === 'repair' ? null : BLOWS[cause];
  const [hero, outcome] = upshot(film, point);
  // The side that the outcome belongs to comes last, so that the outcome can end its sentence.
  const sentences = [otherSide(hero ?? side), hero ?? side].flatMap((who) => {
    const deeds = [...deedsOf(film, who, point), ...(who === hero ? [outcome] : [])];
    return deeds.length > 0 ? [`${nameOf(film, who)} ${listed(deeds)}.`] : [];
  });
  const repair = eventsBetween(film, tick, point.endTick).find(
    (event) =>
      cause === 'repair' && event.type === 'pickup' && event.side === side && event.kind === 'repair',
  );

  const mind = (who: Side): string => {
    const strike =
      blow && who === side
        ? recording.decisions[who].findLast((d) => d.tick <= tick && d.action === blow.action && !d.fizzled)
        : undefined;
    const decision = strike ?? film.decisionAt(who, repair?.tick ?? tick);
    if (!decision) return '';
    const why = whyPicked(recording[who].fighter, thoughtOf(recording, decision), strike ? 'act' : 'move');
    return `${nameOf(film, who)} had chosen ${why}`;
  };
  return { what: [...sentences, ...(hero ? [] : [`${outcome}.`])].join(' '), minds: bySide(mind) };
}
