// What diff programs print besides unified diffs.

import type { PatchFile } from '../model';
import { fileOf } from './file-section';
import { refusal, type Warnings } from './problems';
import { skipWhile, type SourceLine } from './source-line';

/** Refuses the formats that cannot be read, and warns of changes that are named but cannot be shown. */
export function readAside(line: SourceLine, warnings: Warnings): { file?: PatchFile; next: SourceLine } | null {
  const { content, number } = line;
  if (content.startsWith('***************') && /^\*\*\* \d/.test(line.next().content)) throw refusal('context', number);
  if (/^\d+(?:,\d+)?[acd]\d+(?:,\d+)?$/.test(content) && /^[<>] /.test(line.next().plain)) {
    throw refusal('normal', number);
  }
  if (/^(?:Only in \S.*: |Files \S.* differ$|File \S.* while file )/.test(content)) {
    warnings.add('absent', number);
    return { next: line.next() };
  }
  if (content.startsWith('Property changes on: ')) {
    warnings.add('properties', number);
    return { next: skipWhile(line, (other) => !/^(?:Index: |diff -|-{72}$)/.test(other.content)) };
  }
  const submodule = /^Submodule (.+) [\da-f]{7,64}\.{2,3}[\da-f]{7,64}/.exec(content)?.[1];
  return submodule === undefined ? null : { file: fileOf(submodule, []), next: line.next() };
}

/** The line after the combined diff of a merge that starts here, if one does. */
export function skipCombinedDiff(first: SourceLine): SourceLine | null {
  if (!/^diff --(?:cc|combined) /.test(first.content)) return null;
  const isInside = ({ plain }: SourceLine) =>
    /^(?:[ +\\-]|@@@|index |mode |\w+ file mode |Binary files |$)/.test(plain.slice(first.margin.length));
  return skipWhile(first.next(), (line) => line.plain.startsWith(first.margin) && isInside(line));
}
