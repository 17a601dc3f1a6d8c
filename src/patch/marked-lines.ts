import stripAnsi from 'strip-ansi';
import { startsPlainFile } from './landmarks';
import type { Warnings } from './problems';
import { endOfLine, NBSP, SourceLine } from './source-line';

/** A run of lines that start with a diff marker, are empty, or are `@@` lines. */
export interface MarkedLines {
  readonly first: SourceLine;
  /** As a clean patch would have them, each ending in a line feed. */
  readonly text: string;
  readonly after: SourceLine;
}

const MARKED = /^(?:[ +\\\u00a0-]|(?:@@+)?\r?$|@@+[ \u00a0])/;
const NO_NEWLINE = '\n\\ No newline at end of file';

/**
 * Takes the run that starts at `first`. Whatever happened to `model`, a line that is no code, is undone in the run;
 * so colour codes and carriage returns stay where they belong to the code. Clean text comes back as a slice.
 * Under a `diff` line (`headed`), a `---` and a `+++` line are code until the hunk's counts say otherwise.
 */
export function takeMarkedLines(first: SourceLine, model: SourceLine, warnings: Warnings, headed = false): MarkedLines {
  const { text } = first;
  const { coloured, margin } = model;
  const wrapped = coloured || margin !== '';
  const unwrapped: string[] = [];
  let { start, number } = first;
  while (start < text.length) {
    const end = endOfLine(text, start);
    const raw = text.slice(start, end);
    const line = wrapped ? withoutMargin(coloured ? stripAnsi(raw) : raw, margin) : raw;
    if (line === null || !MARKED.test(line)) break;
    if (line.startsWith('--') && endsRun(new SourceLine(text, start, number), headed)) break;
    if (wrapped) unwrapped.push(`${line}\n`);
    start = end + 1;
    number++;
  }

  let run = wrapped ? unwrapped.join('') : text.slice(first.start, start);
  // Where some lines lack the carriage return, the others have it from the file.
  if (model.raw.endsWith('\r') && !/[^\r\n]\n/.test(run)) run = run.replaceAll('\r\n', '\n');
  if (!run.endsWith('\n')) run += '\n';
  if (run.includes(NBSP) && /(?:^|\n)(?:@@)?\u00a0/.test(run)) {
    warnings.add('nbsp', first.number);
    run = run.replaceAll(NBSP, ' ');
  }
  // GNU diff translates this marker.
  if (run.includes('\n\\')) run = run.replace(/\n\\[^\n]*/g, NO_NEWLINE);
  return { first, text: run, after: new SourceLine(text, start, number) };
}

/** Gives an empty context line back the space that editors and `diff.suppressBlankEmpty` take. */
export function markEmptyLines(body: string): string {
  return body.replace(/(?<=^|\n)(?=\r?\n)/g, ' ');
}

/** Null for a line that stands outside the margin. */
function withoutMargin(line: string, margin: string): string | null {
  const head = line.slice(0, margin.length).replaceAll(NBSP, ' ');
  if (head === margin) return line.slice(margin.length);
  return margin.startsWith(line.trimEnd()) ? '' : null;
}

/** Git's signature and the next file's header both look like deleted lines. */
function endsRun(line: SourceLine, headed: boolean): boolean {
  if (line.content.trimEnd() !== '--') return !headed && startsPlainFile(line);
  const version = line.next();
  return version.margin === line.margin && /^\d+\.\d+/.test(version.content);
}
