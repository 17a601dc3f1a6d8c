import type { PatchFile } from '../model';
import { fileOf } from './file-section';
import { endsText, FENCE, looksChanged, RULE, SKIP_MARKER, startsHunk } from './landmarks';
import { takeMarkedLines } from './marked-lines';
import type { Warnings } from './problems';
import { splitAtSkips } from './rietveld';
import { skipWhile, type SourceLine } from './source-line';

/**
 * Reads changed lines that stand under no `@@` line, with the marked lines around them, as far back as `floor`.
 * They make a file where they can hardly be anything else, and a warning otherwise.
 */
export function readLooseLines(
  changed: SourceLine,
  floor: SourceLine,
  warnings: Warnings,
): { file?: PatchFile; next: SourceLine } | null {
  if (!looksChanged(changed.content)) return null;
  const first = startOfRun(changed, floor);
  const run = takeMarkedLines(first, changed, warnings);
  const next = skipWhile(changed.next(), (line) => line.start < run.after.start && !startsHunk(line));
  const lines = run.text.split(/(?<=\n)/, next.number - first.number);
  const hunks = splitAtSkips(lines.join('')).map((hunk) => ({ ...hunk, oldStart: null, newStart: null }));
  const file = fileOf(null, hunks);

  const opens = first.start === 0 || FENCE.test(first.previous().content);
  const closes = endsText(next) || FENCE.test(next.content) || /^(?:@@|diff )/.test(next.content);
  const twoSided = file.added > 0 && file.deleted > 0;
  // In source code, an indented line may well go on with an operator.
  const indented = changed.margin !== '';
  if (indented ? twoSided && opens && closes : twoSided || (opens && closes)) {
    warnings.add('unnamed', first.number);
    warnings.add('unnumbered', first.number);
    return { file, next };
  }
  if (!indented) warnings.add('loose', changed.number);
  return { next };
}

function startOfRun(changed: SourceLine, floor: SourceLine): SourceLine {
  const { margin } = changed;
  let first = changed;
  for (let line = changed; line.start > floor.start;) {
    line = line.previous();
    const marked = line.plain.slice(margin.length);
    if (marked === '' && line.blank) continue;
    const belongs = /^[ +-]/.test(marked) ? !RULE.test(marked) : SKIP_MARKER.test(marked);
    if (!belongs || !line.margin.startsWith(margin)) break;
    first = line;
  }
  return first;
}
