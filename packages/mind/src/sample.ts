import type { BrainRequest } from './request.ts';

/** For warm-ups and checks: shaped like a fight's requests, so that it meets the same refusals. */
export const SAMPLE_REQUEST: BrainRequest = {
  state: {
    now: 'The fight is about to start. The enemy is far away and in sight. Both have full health and energy.',
    strategy: 'Close in, and shoot whenever the enemy is in sight.',
  },
  questions: {
    move: {
      type: 'choice',
      instructions: 'Which move fits my `strategy` `now`?',
      criteria: { advance: 'toward the enemy', retreat: 'away from it', recharge: 'stand still' },
    },
    act: {
      type: 'choice',
      instructions: 'Which action fits my `strategy` `now`?',
      criteria: { shoot: 'fire a bolt', shield: 'block shots', wait: 'save energy' },
    },
  },
};
