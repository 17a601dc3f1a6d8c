// Colours and marks for the rows of one block. They are worked out only for what is on screen.
import { findEdits } from '../../analysis/edits';
import type { Line } from '../../patch/lines';
import type { Side } from '../../patch/model';
import { matchColours, syntaxColours } from '../code/colours';
import { overlay, type Stretch } from '../code/layers';
import type { Annotations } from './annotations';
import { type CodeRow, splitRuns } from './rows';

/** More of a line is shown on request, and plain: laying out a megabyte takes seconds. */
export const LONGEST_LINE = 2000;

export interface Decoration {
  readonly marks: readonly Stretch[];
  readonly colours: readonly Stretch[];
}

interface Options {
  readonly types: Annotations['types'];
  readonly syntax: boolean;
  /** In a pure hunk only the types changed, and they have their marks. */
  readonly edits: boolean;
  readonly query: RegExp | null;
}

export function decorate(rows: readonly CodeRow[], { types, syntax, edits, query }: Options): Map<Line, Decoration> {
  const editMarks = edits ? findEditMarks(rows) : null;
  const decorations = new Map<Line, Decoration>();
  for (const side of ['old', 'new'] as const) {
    const lines = linesOn(rows, side);
    const texts = lines.map(shownText);
    const colours = syntax ? syntaxColours(texts) : [];
    for (const [index, line] of lines.entries()) {
      const typeMarks = line.kind === 'context' ? undefined : types[side].get(line.row[side] ?? -1);
      decorations.set(line, {
        marks: overlay(typeMarks ?? [], editMarks?.get(line) ?? []),
        colours: overlay(matchColours(shownText(line), query), colours[index] ?? []),
      });
    }
  }
  return decorations;
}

function shownText(line: Line): string {
  return line.text.slice(0, LONGEST_LINE);
}

function linesOn(rows: readonly CodeRow[], side: Side): Line[] {
  return rows.flatMap((row) => row[side] ?? []);
}

function findEditMarks(rows: readonly CodeRow[]): Map<Line, Stretch[]> {
  const marksByLine = new Map<Line, Stretch[]>();
  for (const run of splitRuns(rows, (row) => row.old === row.new)) {
    if (run[0]?.old === run[0]?.new) continue;
    const lines = { old: linesOn(run, 'old'), new: linesOn(run, 'new') };
    const edits = findEdits(lines.old.map(shownText), lines.new.map(shownText));
    for (const side of ['old', 'new'] as const) {
      for (const { row, from, to } of edits[side]) {
        const line = lines[side][row];
        if (line) marksByLine.set(line, [...(marksByLine.get(line) ?? []), { from, to, className: 'edit' }]);
      }
    }
  }
  return marksByLine;
}
