import type { Line } from '../../patch/lines';

const LONGEST_STATEMENT = 8;
const STATEMENT_END = /[;{}]|\)\s*$/;

/** The index after the last line of a statement that starts at `start`. A guess, used for layout only. */
export function statementEnd(lines: readonly Line[], start: number, limit = lines.length): number {
  const statement = lines.slice(start, Math.min(limit, start + LONGEST_STATEMENT));
  return start + (statement.findIndex((line) => STATEMENT_END.test(line.text)) + 1 || statement.length);
}
