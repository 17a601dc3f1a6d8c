import type { ReactNode } from 'react';
import { cut, type Stretch } from './layers';
import './code.css';

interface Props {
  readonly text: string;
  /** Written types and other edits. Each becomes one `mark`, whatever colours lie inside it. */
  readonly marks: readonly Stretch[];
  /** Syntax colours and search matches. */
  readonly colours: readonly Stretch[];
  readonly from?: number;
}

/** One line of code, as text and inline elements. */
export function Code({ text, marks, colours, from = 0 }: Props): ReactNode {
  return cut(marks, from, text.length).flatMap((piece) => {
    const coloured = cut(colours, piece.from, piece.to).map(({ from: start, to, stretch }) =>
      stretch ? (
        <span key={start} className={stretch.className}>
          {text.slice(start, to)}
        </span>
      ) : (
        text.slice(start, to)
      ),
    );
    if (!piece.stretch) return coloured;
    return (
      <mark key={piece.from} className={piece.stretch.className} title={piece.stretch.title}>
        {coloured}
      </mark>
    );
  });
}
