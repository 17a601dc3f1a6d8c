import type { ComponentProps } from 'react';
import { Icon, type IconName } from './Icon';

interface Props extends ComponentProps<'button'> {
  readonly icon: IconName;
  readonly label: string;
}

export function IconButton({ icon, label, className = '', ...button }: Props) {
  return (
    <button type="button" className={`button small quiet ${className}`} aria-label={label} title={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}
