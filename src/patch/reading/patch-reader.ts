import type { PatchEvent, PatchFile } from '../model';
import { readAside, skipCombinedDiff } from './asides';
import { readLogHeader, readOneline, type CommitHeader } from './commit-header';
import { readFileSection } from './file-section';
import { DIFFSTAT_TOTAL } from './landmarks';
import { readLooseLines } from './loose-lines';
import { readMail } from './mail';
import { refusal, Warnings } from './problems';
import { PageReader } from './rietveld';
import type { SourceLine } from './source-line';

/** What one step of reading found. */
interface Part {
  readonly file?: PatchFile;
  /** Texts that were encoded in this one. */
  readonly bodies?: readonly SourceLine[];
  readonly next: SourceLine;
}

/** The commit that files now belong to. It is announced with its first file, so that empty ones never show. */
interface OpenCommit extends Omit<CommitHeader, 'next'> {
  readonly line: number;
  /** Whether a message stands between its header and its first file. */
  readonly hasMessage: boolean;
  files: number;
  combined?: boolean;
  diffstat?: { readonly files: number; readonly line: number };
}

/** The margin of a commit's first line in `git log --graph`, which may be wider than that of the commit above. */
const GRAPH_NODE = /^(?:[|/\\_] )*\*/;
const UNTITLED = { title: null, hash: null };

/** Walks a text line by line, passes over prose, and hands each part to the reader of its kind. */
export class PatchReader {
  readonly warnings = new Warnings();
  readonly #pages = new PageReader(this.warnings);
  #open: OpenCommit = { commit: UNTITLED, line: 1, hasMessage: false, files: 0 };
  #files = 0;
  #coverLine: number | null = null;

  /** `progress` is given for a text that was encoded in another, whose place there is what counts. */
  *read(first: SourceLine, progress?: number): Generator<PatchEvent> {
    let floor = first;
    for (let line = floor; !line.pastEnd;) {
      const part = line.blank ? null : this.#readPart(line, floor);
      line = part?.next ?? line.next();
      if (part === null) continue;
      floor = line;
      const share = progress ?? Math.min(1, line.start / line.text.length);
      if (part.file) {
        if (this.#open.files++ === 0) yield { kind: 'commit', commit: this.#open.commit };
        this.#files++;
        yield { kind: 'file', file: part.file, progress: share };
      }
      for (const body of part.bodies ?? []) {
        // No mail program encodes a mail twice, and each level would cost another pass.
        if (progress !== undefined) throw refusal('mail', first.number);
        yield* this.read(body, share);
      }
    }
  }

  /** Ends the reading, and says whether the text was a patch. A cover letter passes, as it comes with a series. */
  finish(): boolean {
    this.#close();
    if (this.#files > 0) return true;
    const merge = this.warnings.firstLine('merge');
    if (merge !== undefined) throw refusal('merge', merge);
    if (this.#coverLine !== null) this.warnings.add('cover', this.#coverLine);
    return this.#coverLine !== null;
  }

  #readPart(line: SourceLine, floor: SourceLine): Part | null {
    const open = this.#open;
    const inMessage = open.hasMessage && open.files === 0;
    const quoted = line.margin.length >= (open.quotedFrom ?? Infinity) && !GRAPH_NODE.test(line.margin);
    if (quoted && open.files === 0) return null;

    const total = open.files === 0 ? DIFFSTAT_TOTAL.exec(line.content) : null;
    if (total) open.diffstat = { files: Number(total[1]), line: line.number };
    const part =
      readFileSection(line, this.warnings) ??
      this.#readCombined(line) ??
      this.#readCommit(line) ??
      readAside(line, this.warnings);
    return part ?? (inMessage ? null : (this.#readPage(line) ?? readLooseLines(line, floor, this.warnings)));
  }

  #readCommit(line: SourceLine): Part | null {
    const mail = readMail(line);
    const log = mail ?? readLogHeader(line);
    const header = log ?? (this.#open.hasMessage ? null : readOneline(line));
    if (header === null) return null;
    if (mail?.cover) this.#coverLine = line.number;
    this.#start(mail?.cover ? { commit: UNTITLED } : header, line, log !== null && !mail?.cover);
    return { bodies: mail?.bodies, next: header.next };
  }

  #readPage(line: SourceLine): Part | null {
    const page = this.#pages.read(line);
    if (page && page.title !== this.#open.commit.title) {
      this.#start({ commit: { title: page.title, hash: null } }, line, false);
    }
    return page;
  }

  #readCombined(line: SourceLine): Part | null {
    const next = skipCombinedDiff(line);
    if (next === null) return null;
    if (this.#open.commit.hash === null) throw refusal('merge', line.number);
    this.#open.combined = true;
    return { next };
  }

  #start(header: Omit<CommitHeader, 'next'>, line: SourceLine, hasMessage: boolean): void {
    this.#close();
    this.#open = { ...header, line: line.number, hasMessage, files: 0 };
  }

  #close(): void {
    const { combined, merge, hasDiff, files, diffstat, line } = this.#open;
    if (combined || (merge && files === 0)) this.warnings.add('merge', line);
    else if (diffstat && diffstat.files > files) this.warnings.add('diffstat', diffstat.line);
    else if (hasDiff && files === 0) this.warnings.add('emptyMail', line);
  }
}
