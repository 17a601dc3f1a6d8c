import type { Decision } from '../../review/model';
import { Icon } from './Icon';
import { once } from './once';

interface Props {
  readonly decision: Decision | null;
  /** Pressing the button that is on clears the decision. */
  readonly onDecide: (decision: Decision | null) => void;
}

const BUTTONS = [
  { value: 'accepted', icon: 'check', title: 'Accept', key: 'a' },
  { value: 'flagged', icon: 'flag', title: 'Flag', key: 'f' },
] as const;

export function DecisionButtons({ decision, onDecide }: Props) {
  return BUTTONS.map(({ value, icon, title, key }) => (
    <button
      key={value}
      type="button"
      className={`button small decision tone-${value}`}
      aria-label={title}
      aria-pressed={decision === value}
      title={decision === value ? 'Clear the decision (x)' : `${title} (${key})`}
      onClick={once(() => onDecide(decision === value ? null : value))}
    >
      <Icon name={icon} />
      <span className="wide-only">{title}</span>
    </button>
  ));
}
