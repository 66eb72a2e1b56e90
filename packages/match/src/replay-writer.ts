import { bySide } from '@jev-arena/engine';
import { policyOf } from '@jev-arena/mind';
import { writeRow } from './decision-row.ts';
import { digestOf } from './digest.ts';
import { type Replay, REPLAY_FORMAT, REPLAY_VERSION } from './replay.ts';

export interface ReplayFile {
  text: string;
  digest: string;
}

export function writeReplay(replay: Replay): ReplayFile {
  const rows = bySide((side) => {
    const policy = policyOf(replay[side].fighter);
    return replay.decisions[side].map((decision) => writeRow(decision, policy, replay[side].aids));
  });
  const content = { format: REPLAY_FORMAT, version: REPLAY_VERSION, ...replay, decisions: rows };
  const digest = digestOf(content);
  return { text: `${JSON.stringify({ ...content, digest })}\n`, digest };
}
