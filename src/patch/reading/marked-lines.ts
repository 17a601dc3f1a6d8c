import stripAnsi from 'strip-ansi';
import { startsPlainFile } from './landmarks';
import type { Warnings } from './problems';
import { endOfLine, ESCAPE, NBSP, SourceLine } from './source-line';

/** A run of lines that start with a diff marker, are empty, or are `@@` lines. */
export interface MarkedLines {
  readonly first: SourceLine;
  /** As a clean patch would have them, each ending in a line feed. */
  readonly text: string;
  readonly after: SourceLine;
}

const MARKED = /^(?:[+-]|(?:\\|@@+)?[ \u00a0]|(?:@@+)?\r?$)/;
const NO_NEWLINE = '\n\\ No newline at end of file';

/**
 * Takes the run that starts at `first`. Whatever happened to `model`, a line that is no code, is undone in the run;
 * so colour codes and carriage returns stay where they belong to the code. Clean text comes back as a slice.
 * Under a `diff` line (`headed`), a `---` and a `+++` line are code until the hunk's counts say otherwise.
 */
export function takeMarkedLines(first: SourceLine, model: SourceLine, warnings: Warnings, headed = false): MarkedLines {
  const { text } = first;
  const { coloured, margin } = model;
  const lines: string[] = [];
  let clean = true;
  let { start, number } = first;
  while (start < text.length) {
    const end = endOfLine(text, start);
    const raw = text.slice(start, end);
    const line = withoutMargin(coloured || raw[0] === ESCAPE ? stripAnsi(raw) : raw, margin);
    if (line === null || !MARKED.test(line)) break;
    if (line.startsWith('--') && endsRun(new SourceLine(text, start, number), headed)) break;
    lines.push(line);
    clean &&= line.length === raw.length;
    start = end + 1;
    number++;
  }

  const run = clean ? text.slice(first.start, start) : `${lines.join('\n')}\n`;
  const nbsp = run.includes(NBSP) && /(?:^|\n)(?:@@)?\u00a0/.test(run);
  if (nbsp) warnings.add('nbsp', first.number);
  return {
    first,
    text: tidy(nbsp ? run.replaceAll(NBSP, ' ') : run, model),
    after: new SourceLine(text, start, number),
  };
}

function tidy(run: string, model: SourceLine): string {
  // Where some lines lack the carriage return, the others have it from the file.
  const crlf = model.raw.endsWith('\r') && !/[^\r\n]\n/.test(run);
  const lines = crlf ? run.replace(/\r(?=\n|$)/g, '') : run;
  const ended = lines.endsWith('\n') ? lines : `${lines}\n`;
  // GNU diff translates this marker.
  return ended.includes('\n\\') ? ended.replace(/\n\\[^\n]*/g, NO_NEWLINE) : ended;
}

/** Gives an empty context line back the space that editors and `diff.suppressBlankEmpty` take. */
export function markEmptyLines(body: string): string {
  return body.replace(/(?<=^|\n)(?=\r?\n)/g, ' ');
}

/** Null for a line that stands outside the margin. */
function withoutMargin(line: string, margin: string): string | null {
  if (margin === '') return line;
  const head = line.slice(0, margin.length).replaceAll(NBSP, ' ');
  if (head === margin) return line.slice(margin.length);
  return margin.startsWith(line.trimEnd()) ? '' : null;
}

/** Git's signature and the next file's header both look like deleted lines. */
function endsRun(line: SourceLine, headed: boolean): boolean {
  if (line.content !== '--') return !headed && startsPlainFile(line);
  const version = line.next();
  return version.margin === line.margin && /^\d+\.\d+/.test(version.content);
}
