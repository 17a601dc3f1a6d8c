import { GAP } from '../../cpp/syntax/code';
import type { Side } from '../../patch/model';

/** One line of one side. */
export interface Row {
  /** Counted from the hunk's first line on this side. */
  readonly index: number;
  /** Its offset in the excerpt's text. */
  readonly start: number;
  readonly changed: boolean;
  /** Counts the context lines above this one, so that a run of changed lines has one number on both sides. */
  readonly block: number;
  /** Grows at context with a curly bracket: within one stretch no unchanged scope opens or closes. */
  readonly stretch: number;
}

/** The lines of one side of a hunk, perhaps with a `GAP` in place of some context. */
export interface Excerpt {
  text: string;
  readonly rows: Row[];
}

/** The rest of a line that surely ends a statement, or opens or closes a block: it has no comment or directive. */
const LINE_OF_STATEMENT = String.raw`[^\n/#]*[;{}]\r?\n`;
/** Context lines from the hunk's start or such a line, down to the last such line or the hunk's end. */
const STATEMENTS = new RegExp(
  String.raw`(?<=^|(?:^|\n)${LINE_OF_STATEMENT})(?: [^\n]*\n)*(?:$| ${LINE_OF_STATEMENT})`,
  'y',
);

const ONE_LINE_COMMENT = /\/\*[^*\n]*\*\//g;
/** A sign of a comment, raw string or directive that runs over several lines. */
const MULTILINE = /\/\*|\*\/|\n.[ \t]*\*\s|R"|\)\S{0,16}"|\\\s/;

/** Whether each line can be split into tokens by itself, so that some may be left out. */
export function canAbridge(body: string): boolean {
  return !MULTILINE.test(body.replaceAll(ONE_LINE_COMMENT, ' '));
}

/** Both sides of a hunk. To abridge is to leave out whole statements of context, which are most of a patch. */
export function excerptsOf(body: string, abridge: boolean): Record<Side, Excerpt> {
  const excerpts: Record<Side, Excerpt> = { old: { text: '', rows: [] }, new: { text: '', rows: [] } };
  let deleted = 0;
  let added = 0;
  let block = 0;
  let stretch = 0;
  const add = (excerpt: Excerpt, text: string, index: number, changed: boolean) => {
    excerpt.rows.push({ index, start: excerpt.text.length, changed, block, stretch });
    excerpt.text += text;
  };

  for (let at = 0, end = 0; at < body.length; at = end) {
    const marker = body[at];
    const gapEnd = abridge && marker === ' ' ? skipStatements(body, at) : at;
    end = gapEnd > at ? gapEnd : body.indexOf('\n', at) + 1 || body.length;
    const lines = body.slice(at + 1, end);
    if (marker === '-') add(excerpts.old, lines, block + deleted++, true);
    else if (marker === '+') add(excerpts.new, lines, block + added++, true);
    else if (marker === ' ') {
      if (lines.includes('{') || lines.includes('}')) stretch++;
      const gap = at > 0 && end < body.length ? `${GAP}\n` : '';
      add(excerpts.old, gapEnd > at ? gap : lines, block + deleted, false);
      add(excerpts.new, gapEnd > at ? gap : lines, block + added, false);
      block += countLines(lines);
    }
  }
  return excerpts;
}

function skipStatements(body: string, at: number): number {
  STATEMENTS.lastIndex = at;
  return STATEMENTS.test(body) ? STATEMENTS.lastIndex : at;
}

function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
