// How to tell, in text of any kind, the lines at which the parts of a patch begin.

import { skipBlanks, skipWhile, type SourceLine } from './source-line';

export const FENCE = /^(?:```|~~~)/;
export const DIFFSTAT_ENTRY = /^\S[^|]*\| +(?:\d+|Bin)\b/;
export const DIFFSTAT_TOTAL = /^(\d+) files? changed/;

/** Rietveld's fold, on a line by itself or among others. The next page's title may follow it. */
export const SKIP_MARKER = /(?<=^|\n)@@ skipping (\d{1,10}) matching lines? @@[^\n]*\n?/;

/** A signature's dashes, a rule, or a MIME boundary. */
export const RULE = /^(?:-{2,}|-{6,}\S+) *$/;

const OTHER_PARTS =
  /^(?:diff |Index: |={3,}|Only in |Binary files? |Files? .* (?:differ|while)|Common subdirectories: |Submodule |Property changes on: )/;
const COMMITS = /^(?:commit [\da-f]{7}|[\da-f]{7,64}(?: |$)|From:? |# HG changeset|changeset: )/;

/** One word, or several that have a folder and an extension. */
const PATH = /^[\p{L}\w.](?:\S*|[^/]*\/.*\.\w*)[\w+]$/u;

/** A list item, an option, an increment or a file's label. */
const PROSE = /^(?:[+-]$|[+-] \S.*[^;{}]$|[+-] \S$|--|\+\+)/;

/** Whether a line that no hunk accounts for is a changed one all the same. */
export function looksChanged(line: string): boolean {
  return /^[+-]/.test(line) && !PROSE.test(line.trimEnd());
}

/** An `@@` line, with or without numbers. */
export function startsHunk({ content }: SourceLine): boolean {
  return /^@@+(?: |$)/.test(content) && !SKIP_MARKER.test(content);
}

/** Whether context and then a changed line start here, with no `@@` line above them. */
export function startsBareHunk(first: SourceLine): boolean {
  const { margin } = first.previous();
  const marked = ({ plain }: SourceLine) => plain.slice(margin.length);
  return looksChanged(marked(skipWhile(first, (line) => marked(line).startsWith(' '))));
}

/** A `---` and a `+++` line above a hunk. */
export function startsPlainFile(line: SourceLine): boolean {
  if (!line.content.startsWith('--- ')) return false;
  const second = line.next();
  return second.content.startsWith('+++ ') && second.next().content.startsWith('@@');
}

/** Whether this is the path of a Rietveld page, which stands between two blank lines, under the title. */
export function startsPage(line: SourceLine): boolean {
  const path = line.content;
  if (!PATH.test(path.slice(0, 500)) || !line.next().blank) return false;
  if (line.number > 1 && !line.previous().blank) return false;
  const first = line.next().next();
  if (first.content === `Index: ${path}`) return true;
  const code = first.plain.slice(line.margin.length);
  const looksLikePath = /[./]|^[A-Z]{4,}$|file$/.test(path);
  return looksLikePath && /^(?:[ +-]|@@ skipping )/.test(code) && !/^(?:diff |--- |@@ -)/.test(first.content);
}

export function startsPart(line: SourceLine): boolean {
  const { content } = line;
  if (OTHER_PARTS.test(content.slice(0, 500)) || COMMITS.test(content) || startsPlainFile(line)) return true;
  return startsPage(line) || (line.next().blank && startsPage(line.next().next()));
}

/** Whether this is the last of the text. */
export function endsText(line: SourceLine): boolean {
  return skipBlanks(line).pastEnd;
}
