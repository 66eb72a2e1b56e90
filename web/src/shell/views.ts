import type { ComponentType } from 'preact';
import type { IconName } from '../ui/icon.tsx';
import type { Route } from './router.ts';
import { words } from './words.ts';

export interface ViewProps {
  route: Route;
}

export interface View {
  id: keyof ReturnType<typeof words>['views'];
  icon: IconName;
  load(): Promise<ComponentType<ViewProps>>;
}

/** The menu, in order. The first is the front page. */
export const VIEWS: readonly View[] = [
  { id: 'fight', icon: 'melee', load: async () => (await import('../fight/fight-view.tsx')).FightView },
  {
    id: 'replays',
    icon: 'film',
    load: async () => (await import('../replays/replays-view.tsx')).ReplaysView,
  },
  { id: 'ladder', icon: 'trophy', load: async () => (await import('../ladder/ladder-view.tsx')).LadderView },
  { id: 'lab', icon: 'flask', load: async () => (await import('../lab/lab-view.tsx')).LabView },
];
