import type { JSX } from 'preact';
import type { ViewProps } from '../shell/views.ts';
import { ReplayList } from './replay-list.tsx';
import { Screening } from './screening.tsx';
import './replays.css';

export function ReplaysView({ route }: ViewProps): JSX.Element {
  return route.path.length > 0 ? (
    <Screening route={route} />
  ) : (
    <ReplayList fighter={route.params.get('fighter') ?? ''} />
  );
}
