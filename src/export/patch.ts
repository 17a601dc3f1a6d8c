import { linesOf } from '../patch/lines';
import type { Side } from '../patch/model';
import { NO_FILE, quote } from '../patch/paths';
import { Refusal } from '../patch/refusal';
import type { Analysis, ReviewFile, ReviewHunk } from '../review/model';
import type { ExportSource } from './source';
import { standingOf } from './standing';
import { placeOf, printable } from './wording';

/** Lines of a file, `to` excluded. */
interface Span {
  readonly from: number;
  readonly to: number;
}

/** A change that was left out, at its place in the file as the full patch has it so far. */
interface Omission extends Span {
  /** The lines that it would have added, less those that it would have deleted. */
  readonly growth: number;
}

/** How a file, after the exported part of earlier commits, differs from the one that the next commit expects. */
interface Drift {
  readonly path: string | null;
  readonly omissions: readonly Omission[];
}

/** The hunks that are accepted and that nobody has flagged, renumbered for the absence of the others. */
export function renderPatch(source: ExportSource): string {
  const drifts = new Map<string | null, Drift>();
  let patch = '';
  for (const file of oldestFirst(source.analysis)) {
    const oldPath = file.oldPath ?? file.path;
    const drift = drifts.get(oldPath) ?? { path: oldPath, omissions: [] };
    const accepted = new Set(file.hunks.filter((hunk) => standingOf(source, hunk) === 'accepted'));
    const path = accepted.size > 0 && file.oldPath !== null ? file.path : drift.path;
    if (accepted.size > 0) patch += headerOf(file, drift.path, path) + hunksOf(file, accepted, drift.omissions);

    const omitted = file.hunks.filter((hunk) => !accepted.has(hunk)).map((hunk) => changeOf(hunk, 'new'));
    drifts.set(file.path, { path, omissions: [...carryOver(drift.omissions, file), ...omitted] });
  }
  if (patch === '') {
    throw new Refusal(
      'No hunk is accepted and unflagged, so there is no patch to export. Accept hunks in the page first.',
    );
  }
  return patch;
}

/** `git log` lists the newest commit first, which shows where a file's old content is the next entry's new one. */
function oldestFirst({ files }: Analysis): readonly ReviewFile[] {
  const earlier = new Map<string | null, ReviewFile['blobs']>();
  for (const { path, oldPath, blobs } of files) {
    const above = earlier.get(path);
    if (blobs && above?.old === blobs.new && above.new !== blobs.old)
      return files.toSorted((a, b) => b.commit - a.commit);
    earlier.set(oldPath ?? path, blobs);
  }
  return files;
}

function headerOf(file: ReviewFile, oldPath: string | null, newPath: string | null): string {
  if (oldPath === null || newPath === null) throw cannotExport(file, null, 'has no file name');
  const [oldName, newName] = [quote(`a/${oldPath}`), quote(`b/${newPath}`)];
  const move = (verb: string) => `${verb} from ${quote(oldPath)}\n${verb} to ${quote(newPath)}\n`;
  const status = {
    modified: '',
    added: `new file mode ${file.newMode ?? '100644'}\n`,
    deleted: `deleted file mode ${file.oldMode ?? '100644'}\n`,
    renamed: move('rename'),
    copied: move('copy'),
  }[file.status];
  // The tab shows where a name with spaces ends.
  const label = (name: string, absent: boolean) => (absent ? NO_FILE : name.includes(' ') ? `${name}\t` : name);
  const labels = `--- ${label(oldName, file.status === 'added')}\n+++ ${label(newName, file.status === 'deleted')}\n`;
  return `diff --git ${oldName} ${newName}\n${status}${labels}`;
}

function hunksOf(file: ReviewFile, accepted: ReadonlySet<ReviewHunk>, omissions: readonly Omission[]): string {
  let text = '';
  let omittedHere = 0;
  for (const hunk of file.hunks) {
    if (!accepted.has(hunk)) {
      omittedHere += hunk.added - hunk.deleted;
      continue;
    }
    const { oldStart, newStart, heading, body } = hunk;
    if (oldStart === null || newStart === null) throw cannotExport(file, hunk, 'has no line numbers');
    if (body.includes('\ufffd')) throw cannotExport(file, hunk, 'has bytes that are not UTF-8, which would be lost');
    const [old, now] = [spanOf(hunk, 'old'), spanOf(hunk, 'new')];
    if (omissions.some(({ from, to }) => from < old.to && old.from < to)) {
      throw cannotExport(file, hunk, 'builds on a hunk of an earlier commit that is not accepted');
    }
    const shift = growthAbove(old.from, omissions);
    const ranges = `-${oldStart - shift},${old.to - old.from} +${newStart - shift - omittedHere},${now.to - now.from}`;
    text += `@@ ${ranges} @@${heading && ` ${heading}`}\n${body}`;
  }
  return text;
}

/** Moves omissions to where they are after all of a file's hunks. */
function carryOver(omissions: readonly Omission[], file: ReviewFile): Omission[] {
  if (omissions.length === 0) return [];
  const changes = file.hunks.map((hunk) => changeOf(hunk, 'old'));
  const move = (line: number) => line + growthAbove(line, changes);
  return omissions.map(({ from, to, growth }) => ({ from: move(from), to: move(to), growth }));
}

function growthAbove(line: number, changes: readonly Omission[]): number {
  return changes.reduce((sum, { to, growth }) => (to <= line ? sum + growth : sum), 0);
}

function spanOf(hunk: ReviewHunk, side: Side): Span {
  const length = linesOf(hunk).filter(({ row }) => row[side] !== null).length;
  // An empty side is numbered by the line above it.
  const from = ((side === 'old' ? hunk.oldStart : hunk.newStart) ?? 0) + (length === 0 ? 1 : 0);
  return { from, to: from + length };
}

/** A hunk without its leading and trailing context. */
function changeOf(hunk: ReviewHunk, side: Side): Omission {
  const changed = linesOf(hunk).map(({ kind }) => kind !== 'context');
  const { from, to } = spanOf(hunk, side);
  const trailing = changed.length - 1 - changed.lastIndexOf(true);
  return { from: from + changed.indexOf(true), to: to - trailing, growth: hunk.added - hunk.deleted };
}

function cannotExport(file: ReviewFile, hunk: ReviewHunk | null, cause: string): Refusal {
  const place = printable(placeOf(file, hunk?.newStart ?? null));
  return new Refusal(`An accepted hunk, at ${place}, ${cause}. Clear its decision to export the others.`);
}
