import { type BySide, Opt, otherSide, type Side } from '@jev-arena/engine';
import type { Fighter } from '@jev-arena/fighter';
import { type Film, type Thought, thoughtOf } from '@jev-arena/match';
import { eventsBetween, type TurningPoint } from './turning-points.ts';

const percent = (p: number): string => `${Math.round(p * 100)}%`;

/** "dash, by reflex 1 (91%): …". It quotes the fighter's words, so show it as text. */
export function whyPicked(fighter: Fighter, thought: Thought, kind: 'move' | 'act'): string {
  const pick = kind === 'move' ? thought.move : thought.action;
  const probabilities: Record<string, number> = thought.probabilities[kind];
  const reflex = thought.reflexes.findIndex(({ fired }, i) => fired && fighter.reflexes[i].do === pick);
  const unsure = `its confidence of ${percent(thought.confidence[kind] ?? 0)} was under min_confidence (${percent(fighter.min_confidence)})`;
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

/** A turning point in words, with what each side had in mind as it began. */
export function narrate(film: Film, point: TurningPoint): { what: string; minds: BySide<string> } {
  const { recording } = film;
  const { side, cause, tick } = point;
  const loser = otherSide(side);
  const twins = recording.red.fighter.name === recording.blue.fighter.name;
  const name = (who: Side): string => `${recording[who].fighter.name}${twins ? ` (${who})` : ''}`;
  const events = eventsBetween(film, tick, point.endTick).filter(
    (event) => 'side' in event && event.side === loser,
  );
  const hits = events.filter((event) => event.type === 'hit' && event.source === cause).length;
  const blow = cause === 'zone' || cause === 'repair' ? null : BLOWS[cause];
  const broke = events.some((event) => event.type === 'shield-broken') ? ', breaking a shield,' : '';
  const deed = blow
    ? `${name(side)} lands ${hits === 1 ? blow.one : `${hits} ${blow.many}`}${broke} and gains`
    : cause === 'repair'
      ? `${name(side)} picks up a repair and gains`
      : `${name(loser)} is caught outside the zone, and ${name(side)} gains`;

  const mind = (who: Side): string => {
    const strikes = blow && who === side;
    const decision = strikes
      ? recording.decisions[who].findLast((d) => d.tick <= tick && d.action === blow.action && !d.fizzled)
      : film.decisionAt(who, tick);
    if (!decision) return '';
    return `${name(who)} had chosen ${whyPicked(recording[who].fighter, thoughtOf(recording, decision), strikes ? 'act' : 'move')}`;
  };
  return { what: `${deed} ${Math.round(point.swing)}.`, minds: { red: mind('red'), blue: mind('blue') } };
}
