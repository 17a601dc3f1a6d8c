import { fileOf } from './file-section';
import { FENCE, RULE } from './landmarks';
import { takeMarkedLines } from './marked-lines';
import type { PatchFile } from './model';
import type { Warnings } from './problems';
import { splitAtSkips } from './rietveld';
import type { SourceLine } from './source-line';

/** A list item, an option, an increment or a file's label, rather than a changed line. */
const PROSE = /^(?:[+-]\s*$|[+-] \S.*[^;{}]$|[+-] \S$|--|\+\+)/;

/**
 * Reads changed lines that stand under no `@@` line, with the marked lines around them, as far back as `floor`.
 * They make a file where they can hardly be anything else, and a warning otherwise.
 */
export function readLooseLines(
  changed: SourceLine,
  floor: SourceLine,
  warnings: Warnings,
): { file?: PatchFile; next: SourceLine } | null {
  if (!/^[+-]/.test(changed.plain) || PROSE.test(changed.plain.trimEnd())) return null;
  const first = startOfRun(changed, floor);
  const run = takeMarkedLines(first, changed, warnings);
  const header = /\n@@(?! skipping )/.exec(run.text);
  const text = header ? run.text.slice(0, header.index + 1) : run.text;
  let next = changed;
  while (next.start < run.after.start && !/^@@(?! skipping )/.test(next.plain)) next = next.next();

  const hunks = splitAtSkips(text).map((hunk) => ({ ...hunk, oldStart: null, newStart: null }));
  const file = fileOf(null, hunks);
  const opens = first.start === 0 || FENCE.test(first.previous().content);
  const closes = next.pastEnd || /^(?:```|~~~|@@|diff )/.test(next.content);
  if ((file.added === 0 || file.deleted === 0) && !(opens && closes)) {
    warnings.add('loose', changed.number);
    return { next };
  }
  warnings.add('unnamed', first.number);
  warnings.add('unnumbered', first.number);
  return { file, next };
}

function startOfRun(changed: SourceLine, floor: SourceLine): SourceLine {
  let first = changed;
  for (let line = changed; line.start > floor.start;) {
    line = line.previous();
    if (line.plain === '') continue;
    if (!/^(?:[ +-]|@@ skipping )/.test(line.plain) || RULE.test(line.plain) || line.plain.startsWith('+++ ')) break;
    first = line;
  }
  return first;
}
