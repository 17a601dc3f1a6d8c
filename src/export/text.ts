import { statisticsOf } from '../analysis/statistics';
import { concernsOf, formatConcern } from './concerns';
import { cellsOf, COLUMN_TITLES } from './file-table';
import { commitsOf, type CommitFiles, type ExportSource } from './source';
import { describeProgress } from './standing';
import { commitTitle, nameOf, printable, summarize } from './wording';

/** A longer path pushes its own row out, and not everyone's. */
const WIDEST_COLUMN = 70;

/** A table of files for each commit, the totals, and a line for each finding and changed type. */
export function renderText(source: ExportSource): string {
  const { analysis, review } = source;
  const paragraphs = [
    ...commitsOf(analysis).map(describeCommit),
    [...summarize(statisticsOf(analysis.files)), ...describeProgress(source)],
    concernsOf(analysis.files, review.style).map(formatConcern),
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
}

function describeCommit(commit: CommitFiles): string[] {
  const rows = [
    ['File', ...COLUMN_TITLES],
    ...commit.files.map((file) => [printable(nameOf(file)), ...cellsOf([file])]),
  ];
  if (commit.files.length > 1) rows.push(['Total', ...cellsOf(commit.files)]);
  const heading = (commit.title ?? commit.hash) === null ? [] : [printable(commitTitle(commit)), ''];
  return [...heading, ...align(rows)];
}

function align(rows: readonly string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [at, cell] of row.entries())
      widths[at] = Math.min(WIDEST_COLUMN, Math.max(widths[at] ?? 0, cell.length));
  }
  const pad = (cell: string, at: number) => (at === 0 ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0));
  return rows.map((row) => row.map(pad).join('  '));
}
