import type { ReactNode } from 'react';
import { DIRECTIONS, LABEL_TITLES, LABELS, VERDICTS } from '../../analysis/model';
import { percent } from '../../export/wording';
import { Bar, type Part } from '../controls/Bar';
import { LineCounts } from '../controls/LineCounts';
import { counted, formatNumber } from '../controls/wording';
import { showOnly } from '../state/cursor';
import type { Filters } from '../state/filters';
import { selectProgress, selectTotals } from '../state/selectors';
import { useStore } from '../state/store';

interface Entry extends Part {
  /** Leads to just these in the diff. */
  readonly filter?: Partial<Filters>;
}

export function Totals() {
  const totals = useStore(selectTotals);
  const progress = useStore(selectProgress);
  const { files, hunks, rewrites, labels, directions, verdicts } = totals;

  return (
    <div className="totals">
      <Card
        title={`${counted(hunks, 'hunk')} in ${counted(files, 'file')}`}
        entries={LABELS.map((label) => ({
          tone: label,
          title: LABEL_TITLES[label],
          count: labels[label],
          filter: { label },
        }))}
      />
      <Card
        title={counted(rewrites, 'rewrite')}
        entries={DIRECTIONS.map((each) => ({ tone: each, title: LABEL_TITLES[each], count: directions[each] }))}
      >
        <li className="row soft" title="Of the hunks that have a rewrite">
          <span className="grow">pure hunks</span> {formatNumber(totals.pure)} of {formatNumber(hunks - labels.other)}
        </li>
        <li className="row soft">
          <span className="grow">lines</span> <LineCounts added={totals.added} deleted={totals.deleted} />
        </li>
      </Card>
      <Card
        title="Verdicts"
        entries={VERDICTS.map((verdict) => ({
          tone: verdict,
          title: verdict,
          count: verdicts[verdict],
          filter: { verdict },
        }))}
      />
      <Card
        title={`${percent(hunks === 0 ? null : 1 - progress.open / hunks)} decided`}
        entries={(['accepted', 'flagged', 'open'] as const).map((decision) => ({
          tone: decision === 'open' ? 'other' : decision,
          title: decision,
          count: progress[decision],
          filter: { decision },
        }))}
      />
    </div>
  );
}

interface CardProps {
  readonly title: string;
  readonly entries: readonly Entry[];
  readonly children?: ReactNode;
}

function Card({ title, entries, children }: CardProps) {
  return (
    <section className="card">
      <h2>{title}</h2>
      <Bar parts={entries} />
      <ul>
        {entries.map((entry) => (
          <li key={entry.title} className={`tone-${entry.tone}`}>
            <Legend entry={entry} />
          </li>
        ))}
        {children}
      </ul>
    </section>
  );
}

function Legend({ entry: { title, count, filter } }: { readonly entry: Entry }) {
  const content = (
    <>
      <span className="grow">{title}</span> {formatNumber(count)}
    </>
  );
  if (!filter || count === 0) return <span className={count === 0 ? 'legend row soft' : 'legend row'}>{content}</span>;
  return (
    <button type="button" className="legend row" onClick={() => showOnly(filter)}>
      {content}
    </button>
  );
}
