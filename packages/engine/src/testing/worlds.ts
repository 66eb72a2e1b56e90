import {
  ALL_ACTIONS,
  ALL_MOVES,
  type Arena,
  type Body,
  command,
  createWorld,
  DEFAULT_ARENA,
  layOut,
  legalOptions,
  NO_LUCK,
  Opt,
  type Option,
  optsIn,
  type Random,
  RULES,
  step,
  type World,
} from '../index.ts';

export const EMPTY: Arena = { ...layOut(DEFAULT_ARENA, 0), pillars: [], pads: [] };

/** Two fighters on the x axis, `distance` apart, in an empty arena unless another is given. */
export function facing(distance: number, arena: Arena = EMPTY): World {
  const world = createWorld(RULES, arena, 0);
  Object.assign(world.red, { x: -distance / 2, y: 0 });
  Object.assign(world.blue, { x: distance / 2, y: 0 });
  world.events = [];
  return world;
}

/** Gives an order, and says whether its action was legal. With no move it stands still. */
export function order(world: World, body: Body, action: Option, move?: Option): boolean {
  const done = command(world, body, Opt[move ?? 'recharge'], Opt[action]);
  if (!move) body.move = null;
  return done;
}

export function run(world: World, ticks: number, dice = NO_LUCK): World {
  for (let i = 0; i < ticks && !world.ending; i++) step(world, dice);
  return world;
}

/** A legal move and action, by chance. */
export function flail(world: World, body: Body, random: Random): void {
  const any = (kind: number) => {
    const options = optsIn(legalOptions(world, body) & kind);
    return options[Math.floor(random() * options.length)];
  };
  if (random() < 0.2) command(world, body, any(ALL_MOVES), any(ALL_ACTIONS));
}
