import type { Hunk, Side } from './model';

export interface Line {
  readonly kind: 'context' | 'deleted' | 'added';
  /** Without its marker and line ending. */
  readonly text: string;
  /** The line's place on each side of the hunk, from 0; null on the side that lacks it. */
  readonly row: Readonly<Record<Side, number | null>>;
  readonly ending: '\n' | '\r\n' | '';
}

export function linesOf(hunk: Pick<Hunk, 'body'>): Line[] {
  const marked = hunk.body.split('\n');
  const lines: Line[] = [];
  let oldRow = 0;
  let newRow = 0;
  for (const [index, line] of marked.entries()) {
    if (line === '' || line[0] === '\\') continue;
    const kind = line[0] === '-' ? 'deleted' : line[0] === '+' ? 'added' : 'context';
    const unended = marked[index + 1]?.[0] === '\\';
    const carriageReturn = !unended && line.endsWith('\r');
    lines.push({
      kind,
      text: line.slice(1, carriageReturn ? -1 : undefined),
      row: { old: kind === 'added' ? null : oldRow++, new: kind === 'deleted' ? null : newRow++ },
      ending: unended ? '' : carriageReturn ? '\r\n' : '\n',
    });
  }
  return lines;
}

/** The file's line number for a row of one side; null where the patch gives no numbers. */
export function lineNumber(hunk: Pick<Hunk, 'oldStart' | 'newStart'>, side: Side, row: number): number | null {
  const start = side === 'old' ? hunk.oldStart : hunk.newStart;
  return start === null ? null : start + row;
}
