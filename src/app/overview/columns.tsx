import type { ReactNode } from 'react';
import { DIRECTIONS, LABEL_TITLES } from '../../analysis/model';
import { pureShare } from '../../analysis/statistics';
import { nameOf, percent } from '../../export/wording';
import { Bar, labelParts } from '../controls/Bar';
import { LineCounts } from '../controls/LineCounts';
import { Path } from '../controls/Path';
import { formatNumber } from '../controls/wording';
import { goToFile } from '../state/cursor';
import type { Progress } from '../state/selectors';
import { Standing } from '../tree/Standing';
import type { ListedFile } from '../worker/protocol';

interface Column {
  readonly title: string;
  /** Names its width, and whether a narrow table drops it, in overview.css. */
  readonly kind: 'path' | 'labels' | 'direction' | 'verdict' | 'figure' | 'lines' | 'progress';
  readonly sortKey: (file: ListedFile, progress: Progress) => number | string;
  readonly cell: (file: ListedFile, progress: Progress, context: TableContext) => ReactNode;
}

export interface TableContext {
  /** The most hunks in any file, which is what a full bar stands for. */
  readonly mostHunks: number;
  readonly series: boolean;
}

function countColumn(title: string, kind: Column['kind'], count: (file: ListedFile) => number, tone?: string): Column {
  const cell = (file: ListedFile) =>
    count(file) === 0 ? (
      <span className="soft">·</span>
    ) : (
      <span className={tone && `toned tone-${tone}`}>{formatNumber(count(file))}</span>
    );
  return { title, kind, sortKey: count, cell };
}

export const COLUMNS: readonly Column[] = [
  {
    title: 'File',
    kind: 'path',
    sortKey: ({ path }) => nameOf({ path }),
    cell: (file, _, { series }) => (
      <button type="button" className="row file-link" onClick={() => goToFile(file)}>
        <Standing files={[file]} statistics={file.statistics} />
        {series && <span className="count">{file.commit + 1}.</span>}
        <span className="clip">
          <Path path={file.path} />
        </span>
      </button>
    ),
  },
  {
    title: 'Hunks',
    kind: 'labels',
    sortKey: ({ statistics }) => statistics.hunks,
    cell: ({ statistics }, _, { mostHunks }) => (
      <>
        <Bar parts={labelParts(statistics)} whole={mostHunks} />
        {formatNumber(statistics.hunks)}
      </>
    ),
  },
  ...DIRECTIONS.map((direction) =>
    countColumn(LABEL_TITLES[direction], 'direction', ({ statistics }) => statistics.directions[direction], direction),
  ),
  countColumn('Changed', 'verdict', ({ statistics }) => statistics.verdicts.changed, 'changed'),
  countColumn('Unknown', 'verdict', ({ statistics }) => statistics.verdicts.unknown, 'unknown'),
  {
    title: 'Pure',
    kind: 'figure',
    sortKey: ({ statistics }) => pureShare(statistics) ?? -1,
    cell: ({ statistics }) => percent(pureShare(statistics)),
  },
  {
    title: 'Lines',
    kind: 'lines',
    sortKey: ({ added, deleted }) => added + deleted,
    cell: ({ added, deleted }) => <LineCounts added={added} deleted={deleted} />,
  },
  {
    title: 'Decided',
    kind: 'progress',
    sortKey: (_, { hunks, open }) => (hunks === 0 ? 1 : 1 - open / hunks),
    cell: (_, { hunks, open }) => `${hunks - open}/${hunks}`,
  },
];
