import { enemyOf, type Forecast, length, type Side, type World } from '@jev-arena/engine';

/** How good a forecast is for `side`, in points of health. */
export function worth(from: World, side: Side, { world }: Forecast): number {
  const me = world[side];
  const enemy = enemyOf(world, me);
  const gained = me.health - from[side].health - (enemy.health - from[enemy.side].health);
  const ending = world.ending?.winner ? (world.ending.winner === side ? 50 : -50) : 0;
  return gained + ending + 0.25 * me.energy - 0.1 * length(me.x, me.y);
}
