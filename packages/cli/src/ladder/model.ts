import { join } from 'node:path';
import { type BrainInfo, BrainStop, isRemote, type RemoteBrain, SAMPLE_REQUEST } from '@jev-arena/mind';
import { SETTINGS_FILE } from './settings.ts';
import type { Survey } from './survey.ts';

/** The model version that this brain must answer as, if the ladder holds it to one. */
export function pinnedModel({ options, stored, table }: Survey, brain: BrainInfo): string | undefined {
  const pin = stored?.model;
  const switched =
    options.brain !== undefined && options.brain !== stored?.brain && brain.id !== stored?.brain;
  if (options.force || switched) return undefined;
  // The keeper has named another brain, or a release has a newer offline one, whose fights are free.
  const last = table?.terms.brain;
  return last && last.model === pin && (last.id !== brain.id || !isRemote(brain)) ? undefined : pin;
}

export function otherModel({ options }: Survey, pin: string, answered: string): BrainStop {
  return new BrainStop(
    `This ladder is played by model ${pin}, but ${answered} answered, and their results never mix. ` +
      `Ask for the old version (for jev, with JEV_MODEL). Or, to play every fight again with the new one, ` +
      `add --force or delete the "model" line of ${join(options.out, SETTINGS_FILE)}.`,
  );
}

/** One small call, made before any fight, since the version is part of what identifies each. */
export async function askModel(brain: RemoteBrain, signal: AbortSignal): Promise<string> {
  const reply = await brain.ask(SAMPLE_REQUEST, { patient: true, signal });
  if (reply.ok) return reply.model.slice(0, 200);
  throw new BrainStop(`Brain ${brain.id} does not answer: ${reply.failure.detail}`);
}

/** The same brain, but it stops at the first answer from another version. */
export function heldTo(survey: Survey, pin: string, brain: RemoteBrain): RemoteBrain {
  return {
    id: brain.id,
    kind: brain.kind,
    model: pin,
    warmUp: (signal) => brain.warmUp(signal),
    async ask(request, options) {
      const reply = await brain.ask(request, options);
      if (reply.ok && reply.model.slice(0, 200) !== pin) throw otherModel(survey, pin, reply.model);
      return reply;
    },
  };
}
