import { firstOpt, type Random, randomStream } from '@jev-arena/engine';
import { askedOptions, type OfflineBrain } from '@jev-arena/mind';

/** The floor to measure against: it ignores the facts and the fighter's words alike. */
export const random: OfflineBrain = {
  id: 'random',
  kind: 'random',
  model: 'random-1',
  latencyMs: 100,
  seat({ seed, side }) {
    const draw = randomStream(seed, `random ${side}`);
    let drawDanger: Random | undefined;
    return (ask, answers) => {
      // The danger question has its own luck, so that asking it changes no fight.
      if (ask.danger) {
        drawDanger ??= randomStream(seed, `random danger ${side}`);
        for (const level of answers.danger.keys()) answers.danger[level] = weight(drawDanger);
      }
      if (askedOptions(ask.offered) === 0 && ask.reflexes === 0) return;
      for (let rest = ask.offered; rest !== 0; rest &= rest - 1)
        answers.options[firstOpt(rest)] = weight(draw);
      for (let rest = ask.reflexes; rest !== 0; rest &= rest - 1) answers.reflexes[firstOpt(rest)] = draw();
    };
  },
};

/** Raised to the eighth power, one weight usually stands out, so the pick is the brain's and not the fallback. */
function weight(draw: Random): number {
  const x = draw();
  const fourth = x * x * x * x;
  return fourth * fourth + 1e-9;
}
