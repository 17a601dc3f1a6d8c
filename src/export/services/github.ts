import { lineNumber, linesOf } from '../../patch/lines';
import { Refusal } from '../../patch/refusal';
import { groupBy } from '../../review/group-by';
import type { ExportSource } from '../source';
import { remarksOf, splitMessage, withUnplaced, type Remark, type Rows } from './remarks';

interface Position {
  readonly line: number;
  readonly side: 'LEFT' | 'RIGHT';
  readonly start_line?: number;
  readonly start_side?: 'LEFT' | 'RIGHT';
}

const LONGEST_BODY = 65_536;

/** The request that creates a review. Without an `event` it stays pending, for its poster to read and submit. */
export function renderGithub(source: ExportSource): string {
  const { commits, files } = source.analysis;
  const { remarks, summary } = remarksOf(source);
  const versions = groupBy(files, ({ path }) => path);
  const comments: (Position & { path: string; body: string })[] = [];
  const unplaced: Remark[] = [];
  for (const remark of remarks) {
    const path = remark.file?.path;
    // A pull request's diff joins its commits, so the lines of a file that two of them change have other numbers.
    const position = path && versions.get(path)?.length === 1 && remark.rows ? positionOf(remark.rows) : null;
    const markdown = remark.markdown + (remark.state === 'resolved' ? '\n\n(resolved)' : '');
    if (path && position)
      comments.push(...splitMessage(markdown, LONGEST_BODY).map((body) => ({ path, ...position, body })));
    else unplaced.push({ ...remark, markdown });
  }

  const body = withUnplaced(summary, unplaced, source);
  if (body.length > LONGEST_BODY) {
    throw new Refusal('The comments that are not on changed lines are more than GitHub takes. Share a link instead.');
  }
  const hash = commits.length === 1 && commits[0]?.hash?.length === 40 ? commits[0].hash : undefined;
  return `${JSON.stringify({ commit_id: hash, body, comments }, null, 2)}\n`;
}

/**
 * One line outside GitHub's diff fails the whole review, and the patch may have more context than that diff.
 * So a remark goes on the last run of changed lines that it covers, or nowhere.
 */
function positionOf({ hunk, side, from, to }: Rows): Position | null {
  const covered = linesOf(hunk)
    .filter((line) => line.row[side] !== null)
    .slice(from, to + 1);
  const last = covered.findLastIndex(({ kind }) => kind !== 'context');
  const first = covered.slice(0, last).findLastIndex(({ kind }) => kind === 'context') + 1;
  const line = lineNumber(hunk, side, from + last);
  if (last === -1 || line === null) return null;
  const name = side === 'old' ? 'LEFT' : 'RIGHT';
  return first === last
    ? { line, side: name }
    : { start_line: line - (last - first), start_side: name, line, side: name };
}
