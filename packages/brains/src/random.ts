import { firstOpt, randomStream } from '@jev-arena/engine';
import type { OfflineBrain } from '@jev-arena/mind';

/** The floor to measure against: it ignores the facts and the fighter's words alike. */
export const random: OfflineBrain = {
  id: 'random',
  kind: 'random',
  model: 'random-1',
  latencyMs: 100,
  seat({ seed, side }) {
    const draw = randomStream(seed, `random ${side}`);
    // Raised to the eighth power, one weight usually stands out, so the pick is the brain's and not the fallback.
    const weight = (): number => {
      const x = draw();
      const fourth = x * x * x * x;
      return fourth * fourth + 1e-9;
    };
    return (ask, answers) => {
      for (let rest = ask.offered; rest !== 0; rest &= rest - 1) answers.options[firstOpt(rest)] = weight();
      for (let rest = ask.reflexes; rest !== 0; rest &= rest - 1) answers.reflexes[firstOpt(rest)] = draw();
      if (ask.danger) for (const level of answers.danger.keys()) answers.danger[level] = weight();
    };
  },
};
