import { ARENAS, type BySide, bySide, DEFAULT_ARENA, RULES, type Side, SIDES } from '@jev-arena/engine';
import type { Entrant } from '@jev-arena/fighter';
import { type BrainListing, type Mode, MODES, type Site } from '@jev-arena/match';
import { type BrainInfo, isRemote, NO_AIDS } from '@jev-arena/mind';
import { type Aid, AIDS, anySeed, HUMAN, type Order } from '../play/messages.ts';
import type { Params } from '../shell/router.ts';

/** What there is to choose from. */
export interface Menu {
  fighters: Entrant[];
  /** The first is the default, and costs nothing. */
  brains: BrainListing[];
}

export interface CornerCard {
  entrant: Entrant;
  brain: BrainListing;
  aids: Aid[];
}

/** The next fight, as the form holds it. */
export interface Card extends BySide<CornerCard> {
  mode: Mode;
  arena: string;
  /** As typed. Empty for a new one each time. */
  seed: string;
}

export const SEED_PATTERN = '\\s*-?\\d{1,15}\\s*';

export function isSeed(typed: string): boolean {
  return new RegExp(`^(${SEED_PATTERN})?$`).test(typed);
}

/** A static site has no server to hold a key, but still says how to reach a model. */
const OUT_OF_REACH: BrainListing = { id: 'jev', kind: 'decision', model: '', ready: false, setup: '' };

export function menuOf(site: Site, offline: BrainInfo[]): Menu {
  const free = [...offline, HUMAN].map((brain) => ({ ...brain, ready: true, setup: '' }));
  return { fighters: site.fighters, brains: [...free, ...(site.relay ? site.brains : [OUT_OF_REACH])] };
}

function anyOf<T>(items: readonly T[]): T {
  return items[Math.floor(Math.random() * items.length)];
}

/** Reads a link. What it leaves out gets a default; what it names that is not here is also listed in `unknown`. */
export function readCard(params: URLSearchParams, menu: Menu): { card: Card; unknown: string[] } {
  const unknown: string[] = [];
  function named<T>(key: string, items: readonly T[], nameOf: (item: T) => string): T | undefined {
    const name = params.get(key);
    const found = items.find((item) => nameOf(item) === name);
    if (name && !found) unknown.push(name);
    return found;
  }
  const asked = bySide((side) => named(side, menu.fighters, ({ id }) => id));
  const besides = (taken?: Entrant): Entrant =>
    anyOf(menu.fighters.filter((entrant) => entrant !== taken)) ?? taken;
  const red = asked.red ?? besides(asked.blue);
  const entrants = { red, blue: asked.blue ?? besides(red) };
  const corner = (side: Side): CornerCard => ({
    entrant: entrants[side],
    brain: named(`${side}-brain`, menu.brains, ({ id }) => id) ?? menu.brains[0],
    aids: AIDS.filter((aid) => params.get(`${side}-aids`)?.split(' ').includes(aid)),
  });
  const seed = params.get('seed') ?? '';
  const usable = isSeed(seed);
  if (!usable) unknown.push(seed);
  const mode = named('mode', MODES, String) ?? MODES[0];
  const arena = named('arena', ARENAS, ({ name }) => name) ?? DEFAULT_ARENA;
  return { card: { ...bySide(corner), mode, arena: arena.name, seed: usable ? seed : '' }, unknown };
}

export function paramsOf(order: Order): Params {
  const corner = (side: Side): Params => ({
    [side]: order[side].id,
    [`${side}-brain`]: order[side].brain.id,
    [`${side}-aids`]: AIDS.filter((aid) => order[side].aids[aid]).join(' '),
  });
  return { ...corner('red'), ...corner('blue'), mode: order.mode, arena: order.arena.name, seed: order.seed };
}

export function orderOf(card: Card): Order {
  const corner = (side: Side): Order[Side] => {
    const { entrant, brain, aids } = card[side];
    const given = Object.fromEntries(aids.map((aid) => [aid, true]));
    return {
      ...entrant,
      brain: { id: brain.id, kind: brain.kind, model: brain.model },
      aids: { ...NO_AIDS, ...given },
    };
  };
  return {
    ...bySide(corner),
    rules: RULES,
    arena: ARENAS.find(({ name }) => name === card.arena)!,
    mode: card.mode,
    latencyMs: null,
    seed: card.seed.trim() === '' ? anySeed() : Number(card.seed),
  };
}

/** Whether it needs neither a model nor a person, and so may start unasked. */
export function playsItself(card: Card): boolean {
  return SIDES.every((side) => !isRemote(card[side].brain) && card[side].brain.kind !== 'human');
}
