import { ACTIONS, MOVES } from '@jev-arena/engine';
import { Document, Scalar, visit } from 'yaml';
import { colorOf } from './color.ts';
import { type Fighter } from './fighter.ts';
import { LIMITS } from './limits.ts';
import { tidy } from './prose.ts';

/** How to write a text so that it is read back as it is. Undefined leaves it to the library. */
export function styleOf(text: string, block: boolean): Scalar.Type | undefined {
  // In a block, a line such as "actions:" would be taken for a key that is indented too far.
  if (block) return text.includes(':') ? Scalar.QUOTE_DOUBLE : Scalar.BLOCK_FOLDED;
  // Left bare, curly quotes around a text would be read as straight ones.
  return /^[“„‘]/.test(text) ? Scalar.QUOTE_DOUBLE : undefined;
}

function toYaml(value: unknown): string {
  const document = new Document(value);
  visit(document, {
    Scalar(_, scalar) {
      scalar.type ??= styleOf(String(scalar.value), false);
    },
  });
  return document.toString({ lineWidth: 100 });
}

/** The file that `parseFighter` reads back as this fighter. */
export function writeFighter(fighter: Fighter): string {
  const { actions, reflexes } = fighter;
  const strategy = new Scalar(fighter.strategy);
  strategy.type = styleOf(fighter.strategy, true);
  return toYaml({
    ...fighter,
    strategy,
    actions: Object.keys(actions).length > 0 ? actions : undefined,
    reflexes: reflexes.length > 0 ? reflexes : undefined,
  });
}

/** A commented file to start from. */
export function starterFile(name: string, author: string): string {
  return `# A Jev Arena fighter. Change anything, then check it with: jev-arena validate

# Up to ${LIMITS.name} characters, and unique in a ladder.
${toYaml({ name: tidy(name) })}# Your GitHub handle.
${toYaml({ author })}tagline: New here, and learning fast.
color: "${colorOf(tidy(name))}"

# How you fight, in plain English: up to ${LIMITS.strategy} characters. The brain reads this at every decision.
# It knows health, energy, distance, line of sight, incoming shots, cover, power-ups, the zone and the clock.
strategy: >
  I circle the enemy at medium range and shoot. When the enemy is stunned, I charge a heavy shot.
  I grab a power-up when it is closer to me than to the enemy.
  When my energy is below 15, I take cover.

# Optional notes on single moves and actions, up to ${LIMITS.note} characters each.
#   Moves:   ${MOVES.join(', ')}
#   Actions: ${ACTIONS.join(', ')}
actions:
  melee: Whenever the enemy is in reach.
  recharge: Only when the enemy cannot see me.

# Up to ${LIMITS.reflexes} optional reflexes. One overrides the strategy when the brain is at least
# \`threshold\` sure that its sentence is true.
reflexes:
  - when: A heavy shot is coming my way.
    do: dash
    threshold: 0.7
  - when: I am outside the safe zone.
    do: go_center
    threshold: 0.7

# When the brain's confidence is below min_confidence, the fighter makes this move.
fallback: strafe_left
min_confidence: 0.2
`;
}
