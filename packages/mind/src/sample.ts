import type { BrainRequest } from './request.ts';

/** For warm-ups: shaped like a fight's requests, so that it meets the same refusals. */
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

/** For `brains --check`, which must also find out whether a reflex can be answered. */
export const CHECK_REQUEST: BrainRequest = {
  state: SAMPLE_REQUEST.state,
  questions: {
    ...SAMPLE_REQUEST.questions,
    reflex1: { type: 'noul', instructions: 'True now? The enemy is far away.' },
  },
};
