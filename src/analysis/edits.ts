import { diffArrays } from 'diff';
import type { Side } from '../patch/model';
import type { Mark } from './model';

type Edits = Record<Side, Mark[]>;

interface Word extends Mark {
  readonly text: string;
}

/** A run of letters and digits, `::`, `->`, or any other single character with its accents. White space is no word. */
const WORD = /[\p{L}\p{N}\p{M}_]+|::|->|\S\p{M}*/gu;

// Comparing costs up to the length times the number of edits, so both are bounded.
const MAX_CHARACTERS = 100_000;
const MAX_EDITS = 300;
const MAX_EDITS_IN_A_LINE = 30;

/** Where the sides share no more of the shorter one than this, marks would cover nearly all and say nothing. */
const MIN_SHARED = 0.35;

/** Word-level marks for one run of deleted and added lines, in any language. Rows index the arrays. */
export function findEdits(oldLines: readonly string[], newLines: readonly string[]): Edits {
  const edits: Edits = { old: [], new: [] };
  if (!isWorthComparing(oldLines) || !isWorthComparing(newLines)) return edits;
  const before = oldLines.map(wordsOf);
  const after = newLines.map(wordsOf);
  const compared = markEdits(edits, before.flat(), after.flat(), MAX_EDITS);
  // A run with too many edits to compare whole is usually one edit made on line after line.
  if (!compared && before.length === after.length) {
    for (const [row, words] of before.entries()) markEdits(edits, words, after[row] ?? [], MAX_EDITS_IN_A_LINE);
  }
  return edits;
}

function isWorthComparing(lines: readonly string[]): boolean {
  return lines.length > 0 && lines.reduce((sum, line) => sum + line.length + 1, 0) <= MAX_CHARACTERS;
}

function wordsOf(line: string, row: number): Word[] {
  return Array.from(line.matchAll(WORD), ({ 0: text, index }) => ({ text, row, from: index, to: index + text.length }));
}

/** False where the words differ in more than `maxEditLength` places. */
function markEdits(edits: Edits, before: Word[], after: Word[], maxEditLength: number): boolean {
  const changes = diffArrays(before, after, { comparator: (a, b) => a.text === b.text, maxEditLength });
  if (!changes) return false;
  const shared = changes.filter(({ added, removed }) => !added && !removed).flatMap(({ value }) => value);
  if (lengthOf(shared) <= MIN_SHARED * Math.min(lengthOf(before), lengthOf(after))) return true;
  for (const { added, removed, value } of changes) {
    if (added || removed) markRun(added ? edits.new : edits.old, value);
  }
  return true;
}

/** One mark for each line of a run of neighbouring words. */
function markRun(marks: Mark[], words: readonly Word[]): void {
  for (const [index, { row, from, to }] of words.entries()) {
    const open = words[index - 1]?.row === row ? marks.pop() : undefined;
    marks.push({ row, from: open?.from ?? from, to });
  }
}

function lengthOf(words: readonly Word[]): number {
  return words.reduce((sum, { text }) => sum + text.length, 0);
}
