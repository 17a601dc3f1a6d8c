import { type Label, LABEL_TITLES, type Level, type Verdict } from '../../analysis/model';
import './controls.css';

export function LabelBadge({ label }: { readonly label: Label }) {
  return <span className={`badge tone-${label}`}>{LABEL_TITLES[label]}</span>;
}

/** A sign for each, so that colour is never the only signal. */
const SIGNS: Readonly<Record<Verdict | Level, string>> = {
  changed: '≠',
  unknown: '?',
  likely: '≈',
  same: '=',
  risk: '!',
  note: 'i',
  style: '§',
};

/** A verdict, or a finding's level. */
export function Tag({ name, title }: { readonly name: Verdict | Level; readonly title?: string }) {
  return (
    <span className={`tag tone-${name}`} data-sign={SIGNS[name]} title={title}>
      {name}
    </span>
  );
}
