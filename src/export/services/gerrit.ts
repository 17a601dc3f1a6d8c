import { lineNumber } from '../../patch/lines';
import { Refusal } from '../../patch/refusal';
import { rowsOf } from '../../review/threads';
import { forGerrit } from '../markdown-text';
import type { ExportSource } from '../source';
import { remarksOf, splitMessage, withUnplaced, type Remark, type Rows } from './remarks';

interface Position {
  readonly side?: 'PARENT';
  readonly line?: number;
  readonly range?: Readonly<Record<'start_line' | 'start_character' | 'end_line' | 'end_character', number>>;
}

interface CommentInput extends Position {
  readonly message: string;
  readonly unresolved: boolean;
}

/** Just inside Gerrit's defaults. */
const LONGEST_COMMENT = 16_000;
const MOST_COMMENTS = 4_990;
const MOST_TEXT = 3_100_000;

const PATCHSET_LEVEL = '/PATCHSET_LEVEL';

/** A `ReviewInput`. It casts no vote and leaves the poster's drafts alone. */
export function renderGerrit(source: ExportSource): string {
  const { remarks, summary } = remarksOf(source);
  const comments = new Map<string, CommentInput[]>();
  const add = (path: string, comment: CommentInput) =>
    comments.get(path)?.push(comment) ?? comments.set(path, [comment]);

  // A change is one commit, and a path from another would fail the whole request.
  const commits = new Set(remarks.flatMap(({ file }) => file?.commit ?? []));
  const unplaced: Remark[] = [];
  for (const remark of remarks) {
    const path = remark.place === null ? PATCHSET_LEVEL : commits.size > 1 ? null : (remark.file?.path ?? null);
    const position = remark.rows ? positionOf(remark.rows) : {};
    if (path === null || position === null) {
      unplaced.push(remark);
      continue;
    }
    for (const message of messagesOf(remark.markdown)) {
      add(path, { ...position, message, unresolved: remark.state === 'open' });
    }
  }
  const [message, ...overflow] = messagesOf(withUnplaced(summary, unplaced, source));
  for (const piece of overflow) add(PATCHSET_LEVEL, { message: piece, unresolved: false });

  checkLimits([...comments.values()].flat());
  const input = { message, comments: Object.fromEntries(comments), omit_duplicate_comments: true };
  return `${JSON.stringify(input, null, 2)}\n`;
}

function messagesOf(markdown: string): string[] {
  return splitMessage(forGerrit(markdown), LONGEST_COMMENT);
}

function checkLimits(comments: readonly CommentInput[]): void {
  const size = comments.reduce((sum, { message }) => sum + message.length, 0);
  if (comments.length <= MOST_COMMENTS && size <= MOST_TEXT) return;
  throw new Refusal('This review has more comments than Gerrit takes on one change. Share a link to it instead.');
}

/** Null where the patch has no line numbers: Gerrit would take any number, right or wrong. */
function positionOf({ hunk, side, from, to }: Rows): Position | null {
  const [start, line] = [lineNumber(hunk, side, from), lineNumber(hunk, side, to)];
  if (start === null || line === null) return null;
  const position: Position = side === 'old' ? { side: 'PARENT', line } : { line };
  if (from === to) return position;
  const length = rowsOf(hunk, side)[to]?.length ?? 0;
  return { ...position, range: { start_line: start, start_character: 0, end_line: line, end_character: length } };
}
