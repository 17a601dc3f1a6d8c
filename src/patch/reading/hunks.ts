import parseDiff from 'parse-diff';
import type { Hunk } from '../model';
import { DIFFSTAT_ENTRY, endsText, FENCE, RULE, startsPart } from './landmarks';
import { markEmptyLines, takeMarkedLines, type MarkedLines } from './marked-lines';
import { refusal, type Warnings } from './problems';
import { recount, looksCut } from './recount';
import { countLines, type SourceLine } from './source-line';

interface Parsed {
  readonly hunks: Hunk[];
  /** What follows the last hunk. */
  readonly rest: string;
}

const WORD_DIFF = /\[-[^\n]{1,200}-\]|\{\+[^\n]{1,200}\+\}|\n~\r?\n/;

/** Reads the hunks of one file. `headed` says that a `diff` or `Index:` line began it. */
export function readHunks(first: SourceLine, headed: boolean, warnings: Warnings): { hunks: Hunk[]; next: SourceLine } {
  const run = takeMarkedLines(first, first.content.startsWith('@@') ? first : first.previous(), warnings, headed);
  const { hunks, rest } = parseChecked(run.text, endsHunks) ?? parseDamaged(run, warnings);
  if (rest === '') checkFollower(run, warnings);

  let next = run.after;
  for (let count = countLines(rest); count > 0; count--) next = next.previous();
  return { hunks, next };
}

/** A line with no marker straight after marked ones may be the wrapped end of the last. */
export function checkFollower({ first, after }: MarkedLines, warnings: Warnings): void {
  const broken = !after.blank && ['diff --git', '@@'].some((landmark) => landmark.startsWith(after.content));
  if (broken && endsText(after.next())) throw refusal('cutHeader', after.number);
  if (!isStray(after)) return;
  const marker = (line: SourceLine) => line.plain.slice(first.margin.length, first.margin.length + 2);
  const following = after.next();
  const goesOn = /^(?:[+-]|@@)/.test(marker(following)) && !RULE.test(following.content) && !startsPart(following);
  if (goesOn) throw mangled(first, 'unmarked', after.number);
  if (/^[+-]/.test(marker(after.previous()))) warnings.add('wrapped', after.number);
}

/** Whether a line that follows marked ones directly is nothing that a patch has there. */
export function isStray(line: SourceLine): boolean {
  if (line.blank || startsPart(line) || FENCE.test(line.content) || RULE.test(line.content)) return false;
  return line.previous().plain !== '';
}

/** parse-diff believes every header, so its answer counts only where the hunks tile the text and have their counts. */
function parseChecked(section: string, isRest: (rest: string) => boolean): Parsed | null {
  // It throws on a no-newline marker that follows no line.
  if (section.includes('\n\\') && /(?:^|\n)@@[^\n]*\n\\/.test(section)) return null;
  const hunks: Hunk[] = [];
  let offset = 0;
  // Without a `diff` line it searches the first `@@` line for file names, in quadratic time.
  for (const chunk of parseDiff(`diff \n${section.slice(0, -1)}`)[0]?.chunks ?? []) {
    const hunk = section.startsWith(chunk.content, offset) ? hunkOf(chunk, section, offset) : null;
    if (hunk === null) return null;
    hunks.push(hunk.hunk);
    offset = hunk.end;
  }
  const rest = section.slice(offset);
  return hunks.length > 0 && hunks.every(hasChange) && isRest(rest) ? { hunks, rest } : null;
}

function hunkOf(chunk: parseDiff.Chunk, section: string, offset: number): { hunk: Hunk; end: number } | null {
  const start = offset + chunk.content.length + 1;
  let end = start;
  let [added, deleted, context, unmarked] = [0, 0, 0, 0];
  for (const { content } of chunk.changes) {
    end += content.length + 1;
    const marker = content[0];
    if (marker === '+') added++;
    else if (marker === '-') deleted++;
    else if (marker === ' ') context++;
    else if (marker === '@') return null;
    else if (marker !== '\\') unmarked++;
  }
  context += unmarked;
  if (context + deleted !== chunk.oldLines || context + added !== chunk.newLines) return null;

  const body = section.slice(start, end);
  // No line is line 0: `recount` says so of a hunk that came without numbers.
  const numbered = chunk.oldStart + chunk.newStart > 0;
  const hunk = {
    oldStart: numbered ? chunk.oldStart : null,
    newStart: numbered ? chunk.newStart : null,
    heading: chunk.content.slice(chunk.content.indexOf('@@', 2) + 2).trim(),
    body: unmarked > 0 ? markEmptyLines(body) : body,
    added,
    deleted,
  };
  return { hunk, end };
}

/** Whether marked lines after a complete hunk are something else than more of it. */
function endsHunks(rest: string): boolean {
  if (/^\n*--- [^\n]*\n\+\+\+ [^\n]*\n@@/.test(rest)) return true;
  if (rest.startsWith('@@') || rest.includes('\n@@')) return false;
  const line = rest.slice(0, rest.indexOf('\n'));
  return line === '' || isBlank(rest) || RULE.test(line) || DIFFSTAT_ENTRY.test(line.slice(1));
}

function isBlank(text: string): boolean {
  return text.trim() === '';
}

/** Parses hunk by hunk, and gives each one that fails a header that tells the truth. */
function parseDamaged({ first, text, after }: MarkedLines, warnings: Warnings): Parsed {
  const pieces = text.split(/(?<=\n)(?=@@)/);
  const hunks: Hunk[] = [];
  let rest = '';
  let line = first;
  for (const [index, piece] of pieces.entries()) {
    const last = index === pieces.length - 1;
    const parsed =
      parseChecked(piece, last ? endsHunks : isBlank) ?? parseRecounted(piece, line, last ? after : null, warnings);
    hunks.push(...parsed.hunks);
    rest = parsed.rest;
    for (let count = countLines(piece); count > 0; count--) line = line.next();
  }
  return { hunks, rest };
}

/** `after` is the line that follows the hunk, where it is the file's last. */
function parseRecounted(piece: string, first: SourceLine, after: SourceLine | null, warnings: Warnings): Parsed {
  const recounted = recount(piece);
  const { missing } = recounted;
  const parsed = parseChecked(recounted.text, () => true);
  const unfinished =
    after !== null && (parsed === null || (missing !== null && Math.max(missing.old, missing.new) > 0));
  if (unfinished && isStray(after)) throw mangled(first, 'unmarked', after.number);
  const atEnd = unfinished && !startsPart(after);
  if (atEnd && (parsed === null || looksCut(recounted) || followsCut(after)))
    throw mangled(first, 'cutHunk', first.number);
  if (parsed === null) throw mangled(first, 'noChange', first.number);
  warnings.add(missing === null ? 'unnumbered' : atEnd ? 'short' : 'recounted', first.number);
  return parsed;
}

/** Trimming leaves no white space at the end of a text, so one that stops in a space or a tab was cut. */
function followsCut({ pastEnd, text }: SourceLine): boolean {
  return pastEnd && (text.endsWith(' ') || text.endsWith('\t'));
}

function hasChange({ added, deleted }: Hunk): boolean {
  return added + deleted > 0;
}

/** A word diff fails in many ways, and deserves its own message for all of them. */
function mangled(first: SourceLine, kind: 'noChange' | 'unmarked' | 'cutHunk', line: number): Error {
  const sample = first.sample();
  const colourWords = first.coloured && kind !== 'cutHunk' && !/m[+-]/.test(sample.slice(first.raw.length));
  return colourWords || WORD_DIFF.test(sample) ? refusal('word', first.number) : refusal(kind, line);
}
