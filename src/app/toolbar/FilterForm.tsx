import { findingsOf } from '../../analysis/findings';
import { LABEL_TITLES, LABELS, LEVELS, VERDICTS } from '../../analysis/model';
import { Select } from '../controls/Select';
import { formatNumber } from '../controls/wording';
import { setFilters } from '../state/cursor';
import { type Filters, NO_FILTERS } from '../state/filters';
import { derive, selectTotals } from '../state/selectors';
import { useStore } from '../state/store';

const ANY = [null, 'any'] as const;

/** How many findings there are of each level, and then of each rule. */
const selectFindingCounts = derive([(state) => state.files, (state) => state.style], (files, style) => {
  const counts = new Map<string, number>(LEVELS.map((level) => [level, 0]));
  for (const { level, rule } of files.flatMap(({ hunks }) => hunks.flatMap((hunk) => findingsOf(hunk, style)))) {
    for (const name of [level, rule]) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts;
});

export function FilterForm() {
  const filters = useStore((state) => state.filters);
  const { labels, verdicts } = useStore(selectTotals);
  const findings = useStore(selectFindingCounts);
  const option = <Value,>(value: Value, title: string, count: number) =>
    [value, `${title} (${formatNumber(count)})`] as const;
  const bind = <Name extends keyof Filters>(name: Name) => ({
    value: filters[name],
    onChange: (value: Filters[Name]) => setFilters({ [name]: value }),
  });

  return (
    <div className="filter-form">
      <Select
        label="Label"
        options={[ANY, ...LABELS.map((label) => option(label, LABEL_TITLES[label], labels[label]))]}
        {...bind('label')}
      />
      <Select label="Purity" options={[ANY, [true, 'pure'], [false, 'impure']]} {...bind('pure')} />
      <Select
        label="Verdict"
        options={[
          ANY,
          ['needs-a-look', 'needs a look'],
          ...VERDICTS.map((verdict) => option(verdict, verdict, verdicts[verdict])),
        ]}
        {...bind('verdict')}
      />
      <Select
        label="Finding"
        options={[ANY, ...Array.from(findings, ([name, count]) => option(name, name, count))]}
        {...bind('finding')}
      />
      <Select
        label="Decision"
        options={[
          ANY,
          ['open', 'open'],
          ['accepted', 'accepted by me'],
          ['flagged', 'flagged by me'],
          ['flagged-by-anyone', 'flagged by anyone'],
          ['disputed', 'disagreement'],
        ]}
        {...bind('decision')}
      />
      <button type="button" className="button" onClick={() => setFilters(NO_FILTERS)}>
        Clear the filters
      </button>
    </div>
  );
}
