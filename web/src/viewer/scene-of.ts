import { bySide } from '@jev-arena/engine';
import type { Film } from '@jev-arena/match';
import type { Scene } from '../stage/scene.ts';
import { nameBrain } from './game-words.ts';

/** For `Stage.draw`. Make it once for a film: it grows as the film does. */
export function sceneOf({ frames, events, recording }: Film): Scene {
  return {
    frames,
    events,
    fighters: bySide((side) => recording[side].fighter),
    get pilots() {
      return bySide((side) => nameBrain(recording[side].brain));
    },
  };
}
