import { LABEL_TITLES, LABELS } from '../../analysis/model';
import type { Statistics } from '../../analysis/statistics';
import './controls.css';

export interface Part {
  readonly tone: string;
  readonly title: string;
  readonly count: number;
}

interface Props {
  readonly parts: readonly Part[];
  /** What a full bar stands for, where that is more than the parts. */
  readonly whole?: number;
}

/** A stacked bar. */
export function Bar({ parts, whole }: Props) {
  const shown = parts.filter((part) => part.count > 0);
  const total = whole ?? shown.reduce((sum, part) => sum + part.count, 0);
  const description = shown.map((part) => `${part.count} ${part.title}`).join(', ') || 'none';
  return (
    <span className="bar" role="img" aria-label={description} title={description}>
      {shown.map(({ tone, count }) => (
        <span key={tone} className={`tone-${tone}`} style={{ width: `${(100 * count) / total}%` }} />
      ))}
    </span>
  );
}

export function labelParts({ labels }: Statistics): Part[] {
  return LABELS.map((label) => ({ tone: label, title: LABEL_TITLES[label], count: labels[label] }));
}
