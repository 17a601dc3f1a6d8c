import { diffArrays } from 'diff';
import type { Hunk, PatchFile } from '../../patch/model';
import { analyzeFile } from '../analyze-file';
import type { AnalyzedFile, AnalyzedHunk } from '../model';

/** The hunk that turns one text into another. Lines that they share are context. */
function hunkBetween(before: string, after: string): Hunk {
  const linesOf = (text: string) => (text === '' ? [] : text.split('\n'));
  const lines = diffArrays(linesOf(before), linesOf(after)).flatMap(({ added, removed, value }) =>
    value.map((line) => `${added ? '+' : removed ? '-' : ' '}${line}\n`),
  );
  const count = (marker: string) => lines.filter((line) => line.startsWith(marker)).length;
  return { oldStart: 1, newStart: 1, heading: '', body: lines.join(''), added: count('+'), deleted: count('-') };
}

/** An analysed file with one hunk for each `[before, after]`. */
export function analyzedFile(
  edits: readonly (readonly [string, string])[],
  path: string | null = 'zoo.cc',
): AnalyzedFile {
  const hunks = edits.map(([before, after]) => hunkBetween(before, after));
  const file: PatchFile = {
    path,
    oldPath: null,
    status: 'modified',
    binary: false,
    oldMode: null,
    newMode: null,
    added: hunks.reduce((sum, { added }) => sum + added, 0),
    deleted: hunks.reduce((sum, { deleted }) => sum + deleted, 0),
    hunks,
  };
  return analyzeFile(file);
}

export function analyzedHunk(before: string, after: string, path?: string | null): AnalyzedHunk {
  return analyzedFile([[before, after]], path).hunks[0]!;
}

/** Both texts from one: `‹old|new›` marks each place where they differ, as in `‹Pet*|auto› p = adopt();`. */
export function sidesOf(notation: string): [before: string, after: string] {
  const choice = /‹([^|›]*)\|([^›]*)›/g;
  return [notation.replaceAll(choice, '$1'), notation.replaceAll(choice, '$2')];
}
