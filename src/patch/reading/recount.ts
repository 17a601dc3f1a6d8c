import type { Side } from '../model';
import { RULE } from './landmarks';

interface Recounted {
  /** The hunk under a header with its true counts. Without line numbers, both sides start at 0. */
  readonly text: string;
  /** How many more lines the old header promised than there are; null where it had no numbers. */
  readonly missing: Readonly<Record<Side, number>> | null;
  readonly lastLine: string;
}

const HEADER = /^@@ +-(\d{1,10})(?:,(\d{1,10}))? +\+(\d{1,10})(?:,(\d{1,10}))? *(?:@@|$)/;
const USUAL_CONTEXT = 3;

/** Counts the lines of one hunk, as `git apply --recount` does. */
export function recount(hunk: string): Recounted {
  const [header = '', ...lines] = (hunk.startsWith('@@') ? hunk : `@@\n${hunk}`).split('\n');
  const own = lines.slice(0, lines.findLastIndex((line) => line !== '' && !RULE.test(line)) + 1);
  const oldLines = own.filter((line) => line[0] !== '+' && line[0] !== '\\').length;
  const newLines = own.filter((line) => line[0] !== '-' && line[0] !== '\\').length;

  const numbers = HEADER.exec(header);
  const [ranges = '', oldStart = '0', oldCount = '1', newStart = '0', newCount = '1'] = numbers ?? [];
  const heading = numbers ? header.slice(ranges.length) : header.replace(/^@@(?:[^@]*@@)?/, '');
  return {
    text: [`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@${heading}`, ...lines].join('\n'),
    missing: numbers && { old: Number(oldCount) - oldLines, new: Number(newCount) - newLines },
    lastLine: own.at(-1) ?? '',
  };
}

/**
 * Whether a short hunk at the end of a patch was cut. One that was only trimmed lacks a line or two on both sides,
 * after context or a whole statement, and one that was edited still ends in context.
 */
export function looksCut({ missing, lastLine }: Recounted): boolean {
  if (missing === null) return false;
  if (Math.min(missing.old, missing.new) >= USUAL_CONTEXT) return true;
  return /^[+-]/.test(lastLine) && (missing.old !== missing.new || !/[;{}]$/.test(lastLine.trimEnd()));
}
