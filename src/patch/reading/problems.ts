import type { Warning } from '../model';
import { Refusal } from '../refusal';

const WARNINGS = {
  recounted: 'The hunk line counts do not match the lines below them, which were counted afresh.',
  short:
    'The patch ends in a hunk shorter than its header says. Trimming a paste does that to blank lines; ' +
    'if the patch was cut instead, changes are missing.',
  unnumbered: 'The patch gives no line numbers here, so none are shown.',
  unnamed: 'The patch gives no file name here, so the code is read as C++.',
  nbsp: 'Spaces had become non-breaking spaces, as in a copy from a web page, and were changed back.',
  loose: 'This line starts with + or - but belongs to no hunk, so it is not shown.',
  wrapped:
    'This line has no diff marker and is not shown. If it is the wrapped end of the line above, that is cut short.',
  unchanged: 'The patch names this file but shows no change to it.',
  absent: 'This file is named (“Only in …”, “Files … differ”), but its content is not in the patch. Use diff -ruN.',
  properties: 'Changes to Subversion properties are not shown.',
  merge: 'This merge commit was skipped. To review it, use git diff PARENT MERGE.',
  diffstat: 'The diffstat counts more files than follow it, so the patch may be cut or edited.',
  glued: 'The next page’s title runs into this line and cannot be told from the code. Start each page on a new line.',
  emptyMail: 'This commit’s mail has no diff, so the patch may be cut.',
  cover: 'This is a cover letter, which holds no diff.',
};

const REFUSALS = {
  cutHunk: 'The patch is truncated: it ends inside this hunk. Copy or download all of it again.',
  cutHeader: 'The patch is truncated: this header has no hunk after it. Copy or download all of it again.',
  unmarked:
    'This line without a diff marker (a space, + or -) stands inside a hunk. A mail program or an editor ' +
    'has probably wrapped or edited the patch; bring the original file.',
  header: 'This line breaks a file’s header. It was probably wrapped or edited; bring the original file.',
  noChange: 'This hunk has no line that starts with + or -. Bring the patch as diff -u or git diff made it.',
  word: 'This is a word diff, which does not keep the two sides’ lines. Make it without --word-diff or --color-words.',
  context: 'This is a context diff (diff -c). Make a unified one with diff -u.',
  normal: 'This is a diff in the normal format, with < and > lines. Make a unified one with diff -u.',
  merge: 'This is a merge, and a combined merge diff has no single old side. Use git diff PARENT MERGE.',
  mail: 'This mail’s encoding cannot be undone. Save the patch from your mail program as a file, and bring that.',
};

export function refusal(kind: keyof typeof REFUSALS, line: number): Refusal {
  return new Refusal(`Line ${line}: ${REFUSALS[kind]}`);
}

type WarningKind = keyof typeof WARNINGS;

const LINES_LISTED = 5;

/** Gathers warnings by kind, so that a thousand hunks with one fault make one message. */
export class Warnings {
  readonly #lines = new Map<WarningKind, number[]>();

  add(kind: WarningKind, line: number): void {
    const lines = this.#lines.get(kind) ?? [];
    this.#lines.set(kind, lines);
    lines.push(line);
  }

  firstLine(kind: WarningKind): number | undefined {
    return this.#lines.get(kind)?.[0];
  }

  list(): Warning[] {
    return [...this.#lines].map(([kind, lines]) => {
      const more = lines.length > LINES_LISTED ? ` and ${lines.length - LINES_LISTED} more` : '';
      const place = `${lines.length > 1 ? 'Lines' : 'Line'} ${lines.slice(0, LINES_LISTED).join(', ')}${more}`;
      return { message: `${place}: ${WARNINGS[kind]}` };
    });
  }
}
