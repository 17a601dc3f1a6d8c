// Phrases that the exports share. Code in them stands between backticks, as in a finding.

import { DIRECTIONS, LABEL_TITLES, VERDICTS } from '../analysis/model';
import type { Statistics } from '../analysis/statistics';
import { lineNumber } from '../patch/lines';
import type { Commit, PatchFile } from '../patch/model';
import type { Analysis } from '../review/model';
import type { Thread } from '../review/threads';
import type { Author } from '../review/work';

/** Control characters, and those that reorder text, which a terminal or a page would act on. */
const UNPRINTABLE = /[^\P{Cc}\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Makes a user's text one line that shows all that it holds. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Converts the code between backticks, and the words around it, each in their own way. */
export function mapProse(text: string, words: (text: string) => string, code: (text: string) => string): string {
  return text
    .split(/`([^`\n]+)`/)
    .map((piece, index) => (index % 2 === 0 ? words(piece) : code(piece)))
    .join('');
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

/** Rounds down, so that only all is 100%. */
export function percent(share: number | null): string {
  return share === null ? '–' : `${Math.floor(share * 100 + 1e-9)}%`;
}

export function nameOf({ path }: Pick<PatchFile, 'path'>): string {
  return path ?? '(no file name)';
}

export function authorName({ name }: Author): string {
  return name.trim() || 'Unnamed';
}

export function placeOf(file: Pick<PatchFile, 'path'>, line: number | null): string {
  return line === null ? nameOf(file) : `${nameOf(file)}:${line}`;
}

/** Null for a thread on the whole review. */
export function placeOfThread({ anchor, hunk, outdated }: Thread): string | null {
  if (anchor.kind === 'review') return null;
  if (outdated) return `${nameOf(anchor)} (outdated)`;
  if (anchor.kind === 'file' || hunk === null) return nameOf(anchor);
  return placeOf(anchor, lineNumber(hunk, anchor.side, anchor.from)) + (anchor.side === 'old' ? ' (old side)' : '');
}

export function commitTitle({ title, hash }: Commit): string {
  return [hash?.slice(0, 10), title].filter(Boolean).join(' ') || 'Untitled patch';
}

export function reviewTitle({ commits }: Analysis): string {
  return commits.length > 1 ? count(commits.length, 'commit') : (commits[0]?.title ?? 'Untitled patch');
}

/** The totals, as a few short sentences. */
export function summarize(totals: Statistics): string[] {
  const { files, hunks, added, deleted, rewrites, pure, directions, verdicts, risks } = totals;
  const size = `${count(files, 'file')}, ${count(hunks, 'hunk')} (${pure} pure), +${added} −${deleted}.`;
  if (rewrites === 0) return [size, 'No rewrites.'];
  const byDirection = DIRECTIONS.filter((one) => directions[one]).map(
    (one) => `${directions[one]} ${LABEL_TITLES[one]}`,
  );
  const byVerdict = VERDICTS.filter((one) => verdicts[one]).map((one) => `${verdicts[one]} ${one}`);
  return [
    size,
    `${count(rewrites, 'rewrite')}: ${byDirection.join(', ')}.`,
    `Verdicts: ${byVerdict.join(', ')}${risks > 0 ? `; ${risks} with a risk` : ''}.`,
  ];
}
