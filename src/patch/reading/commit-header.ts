import type { Commit } from '../model';
import { DIFFSTAT_ENTRY } from './landmarks';
import { skipBlanks, skipWhile, type SourceLine } from './source-line';

export interface CommitHeader {
  readonly commit: Commit;
  readonly next: SourceLine;
  readonly merge?: boolean;
  /** Whether a diff is sure to follow. */
  readonly hasDiff?: boolean;
  /** A diff with a margin this wide is quoted in the commit's message or notes. */
  readonly quotedFrom?: number;
}

/** Reads the head of a commit in the log of git, Mercurial or Subversion. */
export function readLogHeader(line: SourceLine): CommitHeader | null {
  return readGitLog(line) ?? readHgExport(line) ?? readHgLog(line) ?? readSvnLog(line);
}

/** Reads a commit's line in `git log --oneline`. Prose could look the same, so a diff has to follow. */
export function readOneline(line: SourceLine): CommitHeader | null {
  const [, hash, title] = /^([\da-f]{7,64})(?: |$)(?:\((?:HEAD|tag: |origin\/)[^)]*\) )?(.*)/.exec(line.content) ?? [];
  if (hash === undefined) return null;
  const { content } = skipBlanks(line.next());
  if (!/^(?:diff --|Notes\b)/.test(content) && !DIFFSTAT_ENTRY.test(content)) return null;
  return { commit: { title: title || null, hash }, next: line.next(), quotedFrom: line.margin.length + 2 };
}

function readGitLog(line: SourceLine): CommitHeader | null {
  const hash = /^commit ([\da-f]{7,64})(?:$| \(| [\da-f]{7}|\t)/.exec(line.content)?.[1];
  if (hash === undefined) return null;
  const fields = line.next();
  if (!/^(?:\w+: |tree |Good )/.test(fields.content)) return null;

  const message = skipBlanks(skipWhile(fields, ({ blank, content }) => !blank && !content.startsWith('diff --')));
  const quotedFrom = fields.margin.length + 2;
  const subject: string[] = [];
  let next = message;
  for (; !next.blank && next.margin.length >= quotedFrom; next = next.next()) {
    // The margin takes in more than the indentation where a title starts with `//`, `_` or `* `.
    subject.push(next.plain.slice(next.margin.lastIndexOf('    ') + 4).trim());
  }
  const merge = skipWhile(fields, ({ content }) => content.startsWith('gpg: ')).content.startsWith('Merge: ');
  return { commit: { title: subject.join(' ') || null, hash }, next, merge, quotedFrom };
}

function readHgExport(line: SourceLine): CommitHeader | null {
  if (line.content !== '# HG changeset patch') return null;
  let hash: string | null = null;
  let next = line;
  for (; next.content.startsWith('# '); next = next.next()) hash ??= /^# Node ID (\w+)/.exec(next.content)?.[1] ?? null;
  return { commit: { title: titleAt(next), hash }, next };
}

function readHgLog(line: SourceLine): CommitHeader | null {
  const hash = /^changeset: +\d+:([\da-f]+)/.exec(line.content)?.[1];
  if (hash === undefined) return null;
  const next = skipWhile(line.next(), ({ content }) => /^(?!summary|description|changeset)\w+: /.test(content));
  const title = next.content === 'description:' ? titleAt(next.next()) : /^summary: +(.+)/.exec(next.content)?.[1];
  return { commit: { title: title ?? null, hash }, next };
}

function readSvnLog(line: SourceLine): CommitHeader | null {
  if (!/^r\d+ \| [^|]+\| [^|]+\| \d+ lines?$/.test(line.content)) return null;
  const next = skipWhile(line, ({ blank }) => !blank).next();
  return { commit: { title: titleAt(next), hash: null }, next };
}

function titleAt({ content }: SourceLine): string | null {
  return content === '' || content.startsWith('diff -') ? null : content;
}
