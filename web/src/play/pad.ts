import { type Body, has, isMove, Opt, type OptionSet, type Point } from '@jev-arena/engine';
import type { Held } from './messages.ts';

/** Turns the keys that a person holds into picks. */
export class Pad {
  private held: Held = { heading: { x: 0, y: 0 }, options: [] };
  /** Pressed since the last tick, so that a tap between two ticks still counts. */
  private tapped: Opt[] = [];

  hold(held: Held): void {
    this.tapped.push(...held.options.filter((opt) => !this.held.options.includes(opt)));
    this.held = held;
  }

  pick(legal: OptionSet, me: Body, enemy: Body): { move: Opt; action: Opt } {
    const wanted = [...this.tapped, ...this.held.options].filter((opt) => has(legal, opt));
    this.tapped = [];
    const action = wanted.findLast((opt) => !isMove(opt)) ?? Opt.wait;
    // Recharging is the game's only way to stand still.
    const move = wanted.findLast(isMove) ?? moveToward(this.held.heading, me, enemy) ?? Opt.recharge;
    return { move, action };
  }
}

/** Moves are relative to the enemy: this is the one that goes most nearly the way of the arrow keys. */
function moveToward(heading: Point, me: Point, enemy: Point): Opt | null {
  if (heading.x === 0 && heading.y === 0) return null;
  const [dx, dy] = [enemy.x - me.x, enemy.y - me.y];
  const ahead = heading.x * dx + heading.y * dy;
  const left = heading.y * dx - heading.x * dy;
  if (Math.abs(ahead) > Math.abs(left)) return ahead > 0 ? Opt.advance : Opt.retreat;
  return left > 0 ? Opt.strafe_left : Opt.strafe_right;
}
