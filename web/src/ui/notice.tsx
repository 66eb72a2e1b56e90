import type { ComponentChildren, JSX } from 'preact';
import { words } from '../shell/words.ts';
import { Icon } from './icon.tsx';

interface NoticeProps {
  tone?: 'bad' | 'gold' | 'good';
  children: ComponentChildren;
}

export function Notice({ tone = 'bad', children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon name={tone === 'good' ? 'check' : 'alert'} />
      <div>{children}</div>
    </div>
  );
}

/** Stands in for what `useLoaded` has not delivered. */
export function Pending({ error }: { error?: string }): JSX.Element {
  if (error) return <Notice>{error}</Notice>;
  return (
    <p class="pending" role="status">
      {words().loading}
    </p>
  );
}
