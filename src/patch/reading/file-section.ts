import type { FileStatus, Hunk, PatchFile } from '../model';
import { NO_FILE, parseLabel, pathOf, splitNames, unquote } from '../paths';
import { isStray, readHunks } from './hunks';
import { endsText, startsBareHunk, startsHunk, startsPlainFile } from './landmarks';
import { refusal, type Warnings } from './problems';
import { skipBlanks, skipWhile, type SourceLine } from './source-line';

/** The lines that may stand above a file's hunks. Each comes at most once, and its value is what follows the match. */
const FIELDS = [
  ['index', /^Index: /],
  ['rule', /^={10,}$/],
  ['rcs', /^RCS file: /],
  ['git', /^diff --git /],
  ['command', /^diff (?=-)/],
  ['oldMode', /^old mode /],
  ['newMode', /^new mode /],
  ['deletedMode', /^deleted file mode /],
  ['addedMode', /^new file mode /],
  ['similarity', /^(?:dis)?similarity index /],
  ['renameFrom', /^rename from /],
  ['renameTo', /^rename to /],
  ['copyFrom', /^copy from /],
  ['copyTo', /^copy to /],
  ['blobs', /^index (?=[\da-f]+\.\.)/],
  ['oldLabel', /^--- /],
  ['newLabel', /^\+\+\+ /],
  ['binary', /^(?:Binary files? |GIT binary patch|Cannot display: )/],
] as const;

type Field = (typeof FIELDS)[number][0];
type Header = Partial<Record<Field, string>>;

const EMPTY_BLOB = /\.\.(?:e69de29|473a0f4|0{7})/;

/** How Subversion and `diff -N` say that one side has no file. */
const NO_FILE_STAMP = /\(nonexistent\)|\(revision 0\)|1970-01-01|1969-12-31|Jan [ 0]1 .{9}1970/;

export interface FileSection {
  readonly file: PatchFile;
  readonly next: SourceLine;
}

/** Reads the header and the hunks of the file that starts at this line, if one does. */
export function readFileSection(first: SourceLine, warnings: Warnings): FileSection | null {
  if (!startsFile(first)) return null;
  const { header, next } = readHeader(first);
  const bare = header.newLabel !== undefined && startsBareHunk(next);
  if (next.content.startsWith('@@@ ')) throw refusal('merge', next.number);
  if (!bare && !startsHunk(next)) return readHunkless(first, header, next, warnings);
  if (next.start === first.start) warnings.add('unnamed', first.number);
  const read = readHunks(next, (header.git ?? header.command ?? header.index) !== undefined, warnings);
  return { file: describe(pathIn(header), header, read.hunks), next: read.next };
}

/** A file of which nothing is known but its path. */
export function fileOf(path: string | null, hunks: readonly Hunk[]): PatchFile {
  return describe(path, {}, hunks);
}

function startsFile(line: SourceLine): boolean {
  const { content } = line;
  if (content.startsWith('diff --git ') || startsHunk(line)) return true;
  if (content.startsWith('Binary files ')) return content.endsWith(' differ');
  if (content.startsWith('Index: ')) return /^(?:={10}|diff -|--- )/.test(line.next().content);
  if (content.startsWith('diff -')) return /^(?:--- |Binary file )/.test(line.next().content) || endsText(line.next());
  if (!content.startsWith('--- ')) return false;
  const body = line.next().next();
  return startsPlainFile(line) || (line.next().content.startsWith('+++ ') && (endsText(body) || startsBareHunk(body)));
}

function readHeader(first: SourceLine): { header: Header; next: SourceLine } {
  const header: Header = {};
  let line = first;
  for (; header.binary === undefined; line = line.next()) {
    const { content } = line;
    if (content.startsWith('retrieving revision ')) continue;
    const [field, pattern] = FIELDS.find(([, pattern]) => pattern.test(content)) ?? [];
    if (field === undefined || field in header || (field === 'index' && line !== first)) break;
    header[field] = content.replace(pattern, '');
  }
  return { header, next: line };
}

/** Binary, empty and renamed files, and changes of mode, have no hunks; any other file without one is damaged. */
function readHunkless(first: SourceLine, header: Header, next: SourceLine, warnings: Warnings): FileSection {
  const file = describe(pathIn(header), header, []);
  if (file.binary) return { file, next: skipBinaryData(next) };
  if (skipBlanks(next).content.startsWith('Property changes on: ')) return { file, next };
  if (next.content.startsWith('*** ')) throw refusal('context', next.number);

  const explained = file.status !== 'modified' || header.newMode !== undefined || header.rule !== undefined;
  const contentChanged = header.blobs !== undefined && !EMPTY_BLOB.test(header.blobs);
  const labelled = header.oldLabel !== undefined;
  const atEnd = endsText(next) || (isStray(next) && next.end === next.text.length);
  if (atEnd && (!explained || contentChanged || labelled)) throw refusal('cutHeader', first.number);
  if (!explained && isStray(next)) throw refusal('header', next.number);
  if (labelled && file.status === 'modified') throw refusal('cutHeader', first.number);
  if (!explained || contentChanged) warnings.add('unchanged', first.number);
  return { file, next };
}

/** `GIT binary patch` has a block of base 85 for each direction. */
function skipBinaryData(first: SourceLine): SourceLine {
  let line = first;
  while (/^(?:literal|delta) \d+$/.test(line.content)) line = skipWhile(line, ({ blank }) => !blank).next();
  return line;
}

function describe(path: string | null, header: Header, hunks: readonly Hunk[]): PatchFile {
  const from = header.renameFrom ?? header.copyFrom;
  const to = header.renameTo ?? header.copyTo;
  const [oldBlob, newBlob, mode] = header.blobs?.split(/\.\.| /) ?? [];
  const octal = (value: string | undefined) => /^[0-7]{6}/.exec(value ?? '')?.[0] ?? null;
  return {
    path: to === undefined ? path : unquote(to),
    oldPath: from === undefined || to === undefined ? null : unquote(from),
    status: statusOf(header, hunks),
    binary: header.binary !== undefined,
    oldMode: octal(header.oldMode ?? header.deletedMode ?? mode),
    newMode: octal(header.newMode ?? header.addedMode ?? mode),
    blobs: oldBlob && newBlob ? { old: oldBlob, new: newBlob } : undefined,
    added: hunks.reduce((sum, hunk) => sum + hunk.added, 0),
    deleted: hunks.reduce((sum, hunk) => sum + hunk.deleted, 0),
    hunks,
  };
}

function statusOf(header: Header, hunks: readonly Hunk[]): FileStatus {
  if (header.renameFrom !== undefined && header.renameTo !== undefined) return 'renamed';
  if (header.copyFrom !== undefined && header.copyTo !== undefined) return 'copied';
  const { addedMode, deletedMode, oldLabel, newLabel, index = '' } = header;
  if (addedMode || index.endsWith(' (added)') || lacksFile(oldLabel, hunks[0]?.oldStart)) return 'added';
  if (deletedMode || index.endsWith(' (deleted)') || lacksFile(newLabel, hunks[0]?.newStart)) return 'deleted';
  return 'modified';
}

function lacksFile(label: string | undefined, start: number | null = 0): boolean {
  if (label === undefined) return false;
  const { name, stamp } = parseLabel(label);
  return name === NO_FILE || (start === 0 && NO_FILE_STAMP.test(stamp));
}

function pathIn({ git, oldLabel, newLabel, index, command, binary }: Header): string | null {
  const labels = [oldLabel, newLabel].flatMap((label) => (label === undefined ? [] : parseLabel(label).name));
  const [oldName, newName] = labels;
  // Against /dev/null, only the `diff --git` line shows whether a top folder is a prefix.
  if (oldName !== undefined && newName !== undefined && (git === undefined || !labels.includes(NO_FILE))) {
    return pathOf(oldName, newName);
  }
  if (git !== undefined) return pathOf(...splitNames(git));
  if (index !== undefined) return index.replace(/ \((?:added|deleted)\)$/, '');
  if (command !== undefined) return command.replace(/^(?:-r \S+ )+/, '');
  return binary === undefined ? null : pathOf(...splitNames(binary.replace(/ differ$/, '').replace(' and ', ' ')));
}
