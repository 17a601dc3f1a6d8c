import { lruMemoize } from 'reselect';
import type { Rewrite } from '../../analysis/model';
import { linesOf } from '../../patch/lines';
import type { Hunk, Side } from '../../patch/model';
import { Code } from './Code';
import { syntaxColours } from './colours';
import { statementEnd } from './statement';
import { typeMarks } from './type-marks';

const LONGEST_EXCERPT = 400;

/** Neighbouring excerpts often come from one hunk, which may be very long. */
const linesOn = lruMemoize((hunk: Hunk, side: Side) => linesOf(hunk).filter((line) => line.row[side] !== null), {
  maxSize: 4,
});

interface Props {
  readonly hunk: Hunk;
  readonly rewrite: Rewrite;
  readonly side: Side;
}

/** One side of a rewrite's statement, run together on one line. */
export function Excerpt({ hunk, rewrite, side }: Props) {
  const marks = typeMarks(rewrite, side);
  const first = marks[0]?.row ?? 0;
  const lines = linesOn(hunk, side);
  const texts = lines.slice(first, statementEnd(lines, first)).map(({ text }) => text.slice(0, LONGEST_EXCERPT));
  const colours = syntaxColours(texts);
  return texts.map((text, index) => (
    <span key={index}>
      {index > 0 && ' '}
      <Code
        text={text}
        from={text.length - text.trimStart().length}
        marks={marks.filter(({ row }) => row === first + index)}
        colours={colours[index] ?? []}
      />
    </span>
  ));
}
