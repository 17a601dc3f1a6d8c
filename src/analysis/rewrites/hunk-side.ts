import { findDeclarations, type FoundDeclaration } from '../../cpp/find-declarations';
import { Code } from '../../cpp/syntax/code';
import { tokenize, type Token } from '../../cpp/tokens';
import { ALIAS_KEYWORD, findAliases, type Aliases } from '../../cpp/types/aliases';
import type { Mark } from '../model';
import type { Excerpt, Row } from './excerpt';

/** After these, a space in a type is only where its line was wrapped. */
const HUGS_NEXT = new Set(['::', '<', '(']);

/** The old or the new code of a hunk, read as C++. */
export class HunkSide {
  readonly text: string;
  /** With the comments. */
  readonly tokens: readonly Token[];
  readonly code: Code;
  readonly declarations: readonly FoundDeclaration[];
  /** Null where none is in sight, as is usual. */
  readonly aliases: Aliases | null;
  private readonly rows: readonly Row[];

  constructor({ text, rows }: Excerpt) {
    this.text = text;
    this.rows = rows;
    this.tokens = tokenize(text);
    this.code = new Code(this.tokens);
    this.declarations = findDeclarations(this.code);
    this.aliases = ALIAS_KEYWORD.test(text) ? findAliases(this.code) : null;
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
    let first: Token | undefined;
    tokens.forEach((token, at) => {
      first ??= token;
      if (this.runsInto(token, tokens[at + 1])) return;
      const { index: row, start } = this.rowOf(first);
      marks.push({ row, from: first.start - start, to: token.start - start + widthOf(token) });
      first = undefined;
    });
    // An array that was pushed to keeps room for sixteen more, and these outlive the analysis.
    const kept = marks.slice();
    if (!hasAny(kept)) throw new Error('A written type has at least one token.');
    return kept;
  }

  /** The tokens as they are written, on one line. */
  quote(tokens: readonly Token[]): string {
    let text = '';
    let previous: Token | undefined;
    for (const token of tokens) {
      text += previous && this.isSpaced(previous, token) ? ` ${token.text}` : token.text;
      previous = token;
    }
    return text;
  }

  private runsInto(token: Token, next: Token | undefined): boolean {
    if (!next || this.rowOf(next) !== this.rowOf(token)) return false;
    return token.end === next.start || this.text.slice(token.end, next.start).trim() === '';
  }

  private isSpaced(previous: Token, { start }: Token): boolean {
    return previous.end < start && !HUGS_NEXT.has(previous.text) && /[\s/]/.test(this.text.charAt(start - 1));
  }
}

/** Of its first line: a raw string among template arguments may have more. */
function widthOf({ text }: Token): number {
  const lineEnd = text.indexOf('\n');
  return lineEnd < 0 ? text.length : lineEnd;
}

function hasAny<Item>(items: Item[]): items is [Item, ...Item[]] {
  return items.length > 0;
}
