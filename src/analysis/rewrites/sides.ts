import { findDeclarations, type FoundDeclaration } from '../../cpp/find-declarations';
import { Code } from '../../cpp/syntax/code';
import { tokenize, type Token } from '../../cpp/tokens';
import type { Side } from '../../patch/model';
import type { Mark } from '../model';

/** One line of one side. */
export interface Row {
  /** Counted from the hunk's first line on this side. */
  readonly index: number;
  /** Its offset in the side's text. */
  readonly start: number;
  /** For a context line, its offset in the hunk's body, which is the same on both sides; else null. */
  readonly context: number | null;
  /** Counts the runs of changed lines, alike on both sides. */
  readonly block: number;
  /** Counts the context lines with a curly bracket: between two of them no unchanged scope opens or closes. */
  readonly stretch: number;
}

/** The old or the new code of a hunk, read as C++. */
export class HunkSide {
  readonly text: string;
  /** With the comments. */
  readonly tokens: readonly Token[];
  readonly code: Code;
  readonly declarations: readonly FoundDeclaration[];
  private readonly rows: readonly Row[];

  constructor(text: string, rows: readonly Row[]) {
    this.text = text;
    this.rows = rows;
    this.tokens = tokenize(text);
    this.code = new Code(this.tokens);
    this.declarations = findDeclarations(this.code);
  }

  rowOf({ start }: Token): Row {
    let low = 0;
    for (let high = this.rows.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if ((this.rows[middle]?.start ?? 0) <= start) low = middle;
      else high = middle - 1;
    }
    const row = this.rows[low];
    if (!row) throw new Error('A token must stand on a row.');
    return row;
  }

  /** One mark for each stretch of a line that holds these tokens and nothing else. */
  marksOf(tokens: readonly Token[]): [Mark, ...Mark[]] {
    const marks: Mark[] = [];
    let end = 0;
    for (const token of tokens) {
      const { index: row, start } = this.rowOf(token);
      const joins = marks.at(-1)?.row === row && this.text.slice(end, token.start).trim() === '';
      const from = (joins ? marks.pop()?.from : undefined) ?? token.start - start;
      marks.push({ row, from, to: token.end - start });
      end = token.end;
    }
    const [first, ...rest] = marks;
    if (!first) throw new Error('A written type has at least one token.');
    return [first, ...rest];
  }

  /** The tokens as they are written, on one line. */
  quote(tokens: readonly Token[]): string {
    let text = '';
    for (const token of tokens) {
      const spaced = text !== '' && /[\s/]/.test(this.text.charAt(token.start - 1));
      text += spaced ? ` ${token.text}` : token.text;
    }
    return text;
  }
}

const AUTO = /\bauto\b/;
const CHANGED_LINE = /^[-+]/m;
/** A line of plain code that ends a statement, or opens or closes a block. */
const BOUNDARY = /^[^/#]*[;{}]\s*$/;
/** What may run on over several lines: a comment, a raw string or a directive. */
const MULTILINE_OPENER = /\/\*|R"|\\\s*\n/;

/** Null where the changes cannot concern `auto`. */
export function readSides(body: string): Record<Side, HunkSide> | null {
  if (!body.includes('auto')) return null;
  const { offset, row } = skipLeadingStatements(body);
  if (!AUTO.test(body.slice(offset))) return null;
  return { old: readSide(body, offset, row, '+'), new: readSide(body, offset, row, '-') };
}

/** Whole statements of context before the first change are alike on both sides, and have no bearing on the rest. */
function skipLeadingStatements(body: string): { offset: number; row: number } {
  const context = body.slice(0, Math.max(0, body.search(CHANGED_LINE)));
  const lines = MULTILINE_OPENER.test(context) ? [] : context.split('\n');
  const row = lines.findLastIndex((line) => BOUNDARY.test(line)) + 1;
  return { offset: lines.slice(0, row).reduce((sum, line) => sum + line.length + 1, 0), row };
}

function readSide(body: string, offset: number, firstRow: number, otherMarker: '+' | '-'): HunkSide {
  const rows: Row[] = [];
  let text = '';
  let block = 0;
  let stretch = 0;
  for (let at = offset, end = 0; at < body.length; at = end) {
    end = body.indexOf('\n', at) + 1 || body.length;
    const marker = body[at];
    if (marker === otherMarker || marker === '\\') continue;
    const line = body.slice(at + 1, end);
    const isContext = marker === ' ';
    if (isContext) block++;
    if (isContext && /[{}]/.test(line)) stretch++;
    rows.push({ index: firstRow + rows.length, start: text.length, context: isContext ? at : null, block, stretch });
    text += line;
  }
  return new HunkSide(text, rows);
}
