import type { JSX } from 'preact';
import { ICONS } from '../art/icons.ts';

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  class?: string;
  disabled?: boolean;
  'aria-pressed'?: boolean;
}

export function IconButton({ icon, label, class: kind = '', ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${kind}`} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
