import { html } from 'diff2html';
import { LineType, type DiffFile, type DiffLine } from 'diff2html/lib-esm/types';
import type { AnalyzedHunk } from '../../analysis/model';
import { lineNumber, linesOf, type Line } from '../../patch/lines';
import type { Side } from '../../patch/model';
import { groupBy } from '../../review/group-by';
import { printable } from '../wording';
import { Markup, markup } from './markup';

/** What diff2html gives its template for one side of a row. `content` is HTML, and the number is ours: the row. */
interface Cell {
  readonly type: string;
  readonly content?: string;
  readonly lineNumber?: string;
}

/** What stands under a row of one side. */
type NotesAt = (side: Side, row: number) => readonly Markup[];

type MarkedTypes = Readonly<Record<Side, ReadonlyMap<number, Markup>>>;

const SIDES = ['old', 'new'] as const;
const LONGEST_MARKED_LINE = 1000;

/**
 * diff2html pairs the lines, marks the changed words and lays out the table. Its templates are replaced by ones that
 * have a place for notes and make less markup. They are functions, since compiling one needs `eval`.
 */
export function hunkTable(hunk: AnalyzedHunk, notesAt: NotesAt): Markup {
  const nothing = { render: () => '' };
  const marked = hunk.pure ? { old: markTypes(hunk, 'old'), new: markTypes(hunk, 'new') } : null;
  return new Markup(
    html([diffFileOf(hunk)], {
      outputFormat: 'side-by-side',
      wrapLines: true,
      drawFileList: false,
      maxLineLengthHighlight: marked ? 0 : LONGEST_MARKED_LINE,
      compiledTemplates: {
        'generic-file-path': nothing,
        'side-by-side-wrapped-info': nothing,
        'side-by-side-wrapped-line': {
          render: ({ sides }: { sides: Cell[] }) => row(hunk, sides, marked, notesAt).source,
        },
        'side-by-side-wrapped-file-diff': {
          render: ({ diffs }: { diffs: { left: string } }) =>
            `<table class="d2h-diff-table"><colgroup><col><col><col><col>${diffs.left}</table>`,
        },
      },
    }),
  );
}

/** By row. A pure hunk changes only these types, whereas a word diff would also mark all that was re-wrapped. */
function markTypes(hunk: AnalyzedHunk, side: Side): Map<number, Markup> {
  const lines = linesOf(hunk).filter((line) => line.row[side] !== null);
  const marks = hunk.rewrites.flatMap((rewrite) => (side === 'old' ? rewrite.oldMarks : rewrite.newMarks));
  const rows = [...groupBy(marks, ({ row }) => row)].map(([row, onRow]): [number, Markup] => {
    const text = lines[row]?.text ?? '';
    let done = 0;
    const parts = onRow
      .sort((a, b) => a.from - b.from)
      .map(({ from, to }) => {
        // Several declarators share one written type.
        const part = markup`${text.slice(done, from)}<mark>${text.slice(Math.max(done, from), to)}</mark>`;
        done = Math.max(done, to);
        return part;
      });
    return [row, markup`${parts}${text.slice(done)}`];
  });
  return new Map(rows);
}

function row(hunk: AnalyzedHunk, cells: readonly Cell[], marked: MarkedTypes | null, notesAt: NotesAt): Markup {
  const sides = SIDES.map((side, index) => {
    const { type = '', content = '', lineNumber: label } = cells[index] ?? {};
    if (label === undefined) return { code: markup`<th class="${type}"><td class="${type}">`, notes: [] };
    const row = Number(label);
    const number = lineNumber(hunk, side, row);
    const code = marked?.[side].get(row) ?? new Markup(content);
    return {
      code: markup`<th class="${type}">${number}<td class="${type}" data-line="${number}">${code}`,
      notes: notesAt(side, row),
    };
  });
  const noted = sides.some(({ notes }) => notes.length > 0);
  const notes = noted && markup`<tr class="notes">${sides.map(({ notes }) => markup`<td colspan="2">${notes}`)}`;
  return markup`<tr>${sides.map(({ code }) => code)}${notes}\n`;
}

function diffFileOf(hunk: AnalyzedHunk): DiffFile {
  const lines = linesOf(hunk);
  // A line ending is shown only where it could be the change.
  const endings = new Set(lines.map(({ ending }) => ending));
  const block = {
    oldStartLine: 0,
    newStartLine: 0,
    header: '',
    lines: lines.map((line) => diffLineOf(line, endings.size > 1)),
  };
  const file = { oldName: '', newName: '', language: '', isCombined: false, isGitDiff: true };
  return { ...file, addedLines: hunk.added, deletedLines: hunk.deleted, blocks: [block] };
}

function diffLineOf({ kind, text, row, ending }: Line, showEnding: boolean): DiffLine {
  const sign = ending === '' ? ' ⊘' : ending === '\r\n' && showEnding && kind !== 'context' ? '␍' : '';
  const content = printable(text) + sign;
  const [oldNumber, newNumber] = [row.old ?? 0, row.new ?? 0];
  if (kind === 'added') return { type: LineType.INSERT, content: `+${content}`, oldNumber: undefined, newNumber };
  if (kind === 'deleted') return { type: LineType.DELETE, content: `-${content}`, oldNumber, newNumber: undefined };
  return { type: LineType.CONTEXT, content: ` ${content}`, oldNumber, newNumber };
}
