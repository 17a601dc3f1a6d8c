import { pureShare, statisticsOf, type Statistics } from '../analysis/statistics';
import type { ReviewFile } from '../review/model';
import { percent } from './wording';

interface Column {
  readonly title: string;
  readonly cell: (statistics: Statistics) => number | string;
}

/** The per-file table of the text, Markdown and HTML exports, after its first column. */
const COLUMNS: readonly Column[] = [
  { title: 'Hunks', cell: ({ hunks }) => hunks },
  { title: 'Pure', cell: (statistics) => percent(pureShare(statistics)) },
  { title: '→explicit', cell: ({ directions }) => directions['to-explicit'] },
  { title: '→auto', cell: ({ directions }) => directions['to-auto'] },
  { title: 'Qualifier', cell: ({ directions }) => directions.qualifier },
  { title: 'Changed', cell: ({ verdicts }) => verdicts.changed },
  { title: 'Risks', cell: ({ risks }) => risks },
  { title: 'Lines', cell: ({ added, deleted }) => `+${added} −${deleted}` },
];

export const COLUMN_TITLES = COLUMNS.map(({ title }) => title);

export function cellsOf(files: readonly ReviewFile[]): string[] {
  const statistics = statisticsOf(files);
  return COLUMNS.map(({ cell }) => String(cell(statistics)));
}
