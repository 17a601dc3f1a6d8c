import stripAnsi from 'strip-ansi';

export const ESCAPE = '\u001b';
export const NBSP = '\u00a0';

/** Indentation, mail quoting, the lanes of `git log --graph`, and the byte order mark of a file joined on. */
const MARGIN = /^(?:[ \t\u00a0\ufeff>|/\\_]|\*[-.]*(?= )){0,200}/;

/** One line of the text that was brought in, seen through whatever happened to it on the way. */
export class SourceLine {
  readonly text: string;
  readonly start: number;
  /** Where its line feed is, or the text's end. */
  readonly end: number;
  /** From 1. */
  readonly number: number;
  /** The whole line without colour codes and carriage returns. */
  readonly plain: string;
  readonly margin: string;
  /** What follows the margin, without trailing space. */
  readonly content: string;

  constructor(text: string, start = 0, number = 1) {
    this.text = text;
    this.start = start;
    this.end = endOfLine(text, start);
    this.number = number;
    const visible = stripAnsi(this.raw).replaceAll('\r', '');
    this.plain = visible.includes(' ') ? visible : visible.replaceAll(NBSP, ' ');
    const margin = MARGIN.exec(this.plain)?.[0] ?? '';
    this.margin = margin.replace('\ufeff', '').replaceAll(NBSP, ' ');
    this.content = this.plain.slice(margin.length).trimEnd();
  }

  get raw(): string {
    return this.text.slice(this.start, this.end);
  }

  /** Past the last line there are only empty ones. */
  get pastEnd(): boolean {
    return this.start >= this.text.length;
  }

  get blank(): boolean {
    return this.content === '';
  }

  get coloured(): boolean {
    const at = this.raw.indexOf(ESCAPE);
    return at !== -1 && at <= this.margin.length;
  }

  /** A screenful or two of the text from here on. */
  sample(): string {
    return this.text.slice(this.start, this.start + 4000);
  }

  next(): SourceLine {
    return new SourceLine(this.text, this.end + 1, this.number + 1);
  }

  /** The first line is its own previous one. */
  previous(): SourceLine {
    if (this.start === 0) return this;
    const start = this.start < 2 ? 0 : this.text.lastIndexOf('\n', this.start - 2) + 1;
    return new SourceLine(this.text, start, this.number - 1);
  }
}

export function endOfLine(text: string, start: number): number {
  const end = text.indexOf('\n', start);
  return end === -1 ? Math.max(start, text.length) : end;
}

/** The first line from `first` on that fails the test, or the one past the end. */
export function skipWhile(first: SourceLine, test: (line: SourceLine) => boolean): SourceLine {
  let line = first;
  while (!line.pastEnd && test(line)) line = line.next();
  return line;
}

export function skipBlanks(first: SourceLine): SourceLine {
  return skipWhile(first, (line) => line.blank);
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
