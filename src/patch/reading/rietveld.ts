import type { Hunk, PatchFile } from '../model';
import { fileOf, readFileSection, type FileSection } from './file-section';
import { checkFollower, isStray } from './hunks';
import { looksChanged, SKIP_MARKER, startsPage } from './landmarks';
import { markEmptyLines, takeMarkedLines } from './marked-lines';
import { refusal, type Warnings } from './problems';
import { skipBlanks, type SourceLine } from './source-line';

const TITLES_KEPT = 20;

/**
 * Reads Rietveld pages: a title, a path, and then a git diff or the whole file with its equal runs folded.
 * A page ends without a line feed, so in joined pages a title sits on the code line before it. Only a title
 * that has been seen before can be told from that code.
 */
export class PageReader {
  #titles: string[] = [];
  readonly #warnings: Warnings;

  constructor(warnings: Warnings) {
    this.#warnings = warnings;
  }

  /** Reads the page whose path is this line, if it is one. */
  read(path: SourceLine): (FileSection & { title: string | null }) | null {
    if (!startsPage(path)) return null;
    const first = path.next().next();
    const section = first.content.startsWith('Index: ')
      ? readFileSection(first, this.#warnings)
      : readFolded(path, first, this.#warnings);
    if (section === null) return null;

    const { title } = this.#titleAbove(path);
    if (title !== null && !this.#titles.includes(title)) this.#titles = [title, ...this.#titles].slice(0, TITLES_KEPT);
    return { title, file: this.#withoutNextTitle(section), next: section.next };
  }

  #titleAbove(path: SourceLine): { title: string | null; glued: boolean } {
    const line = path.number < 3 ? '' : path.previous().previous().plain.slice(path.margin.length).trimEnd();
    if (path.number <= 3 || !/^(?:[ +\\-]|@@)/.test(line)) return { title: line.trim() || null, glued: false };
    return { title: this.#titles.find((title) => line.endsWith(title)) ?? null, glued: true };
  }

  #withoutNextTitle({ file, next }: FileSection): PatchFile {
    const path = skipBlanks(next);
    if (!startsPage(path)) return file;
    const { title, glued } = this.#titleAbove(path);
    if (glued && title === null) this.#warnings.add('glued', path.number - 2);
    const last = file.hunks.at(-1);
    if (!glued || title === null || !last?.body.endsWith(`${title}\n`)) return file;
    return { ...file, hunks: file.hunks.with(-1, { ...last, body: `${last.body.slice(0, -title.length - 1)}\n` }) };
  }
}

function readFolded(path: SourceLine, first: SourceLine, warnings: Warnings): FileSection | null {
  const run = takeMarkedLines(first, path, warnings);
  const lines = run.text.split('\n');
  if (lines.some((line) => line.startsWith('@@') && !SKIP_MARKER.test(line))) return null;
  // Without a marker, this could as well be prose that names a file above a list.
  const folds = SKIP_MARKER.test(run.text) || (isStray(run.after) && SKIP_MARKER.test(run.after.sample()));
  if (!folds && (path.number < 3 || !lines.some(looksChanged))) return null;
  // A page has no counts to check, so only the line under a stray one can show that it goes on.
  if (isStray(run.after) && run.after.next().margin.length > path.margin.length) {
    throw refusal('unmarked', run.after.number);
  }
  checkFollower({ ...run, first: path }, warnings);

  const file = fileOf(path.content, splitAtSkips(run.text));
  return { file: /(?:^|\n)[ @]/.test(run.text) ? file : withoutEmptySide(file), next: run.after };
}

/** A page that shows nothing but added lines is of a new file, and likewise for deleted ones. */
function withoutEmptySide(file: PatchFile): PatchFile {
  if (file.added > 0 && file.deleted > 0) return file;
  const [status, empty] = file.added > 0 ? (['added', 'oldStart'] as const) : (['deleted', 'newStart'] as const);
  return { ...file, status, hunks: file.hunks.map((hunk) => ({ ...hunk, [empty]: 0 })) };
}

/** The stretches between `skipping` markers that hold a change, numbered from line 1. */
export function splitAtSkips(text: string): Hunk[] {
  const hunks: Hunk[] = [];
  let [oldStart, newStart] = [1, 1];
  let end = text.length;
  while (text[end - 2] === '\n') end--;
  // Splitting keeps the marker's number, so stretches and numbers alternate.
  for (const [index, piece] of text.slice(0, end).split(SKIP_MARKER).entries()) {
    const body = markEmptyLines(piece);
    const count = (marker: string) => `\n${body}`.split(`\n${marker}`).length - 1;
    const [added, deleted, equal] = index % 2 === 0 ? [count('+'), count('-'), count(' ')] : [0, 0, Number(piece)];
    if (added + deleted > 0) hunks.push({ oldStart, newStart, heading: '', body, added, deleted });
    oldStart += equal + deleted;
    newStart += equal + added;
  }
  return hunks;
}
