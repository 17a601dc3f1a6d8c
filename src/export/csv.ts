import { stringify } from 'csv-stringify/browser/esm/sync';
import { DIRECTIONS, LABELS, VERDICTS } from '../analysis/model';
import { statisticsOf } from '../analysis/statistics';
import type { Commit } from '../patch/model';
import type { ReviewFile } from '../review/model';
import { commitsOf, type ExportSource } from './source';
import { progressOf } from './standing';

/** A row for each file. The byte order mark makes Excel read UTF-8. */
export function renderCsv(source: ExportSource): string {
  const rows = commitsOf(source.analysis).flatMap((commit) => commit.files.map((file) => rowOf(source, commit, file)));
  // Where the list separator is a semicolon or a tab, a formula could start after one in an unquoted cell.
  const options = { header: true, record_delimiter: '\r\n', escape_formulas: true, quoted_match: /[;\t\r\n]/ };
  return `\ufeff${stringify(rows, options)}`;
}

function rowOf(source: ExportSource, { title, hash }: Commit, file: ReviewFile) {
  const { hunks, pure, rewrites, risks, labels, directions, verdicts } = statisticsOf([file]);
  const { accepted, flagged } = progressOf(source, [file]);
  return {
    path: file.path,
    status: file.status,
    added: file.added,
    deleted: file.deleted,
    hunks,
    ...Object.fromEntries(LABELS.map((label) => [`hunks ${label}`, labels[label]])),
    'hunks pure': pure,
    'hunks accepted': accepted,
    'hunks flagged': flagged,
    rewrites,
    ...Object.fromEntries(DIRECTIONS.map((direction) => [`rewrites ${direction}`, directions[direction]])),
    ...Object.fromEntries(VERDICTS.map((verdict) => [`rewrites ${verdict}`, verdicts[verdict]])),
    risks,
    commit: hash,
    title,
  };
}
