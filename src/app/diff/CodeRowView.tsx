import { clsx } from 'clsx';
import { type CSSProperties, useState } from 'react';
import { type Line, lineNumber } from '../../patch/lines';
import type { Hunk, Side } from '../../patch/model';
import { Code } from '../code/Code';
import type { LinesRemark } from '../comments/remarks';
import { counted } from '../controls/wording';
import type { Cursor } from '../state/store';
import { type Decoration, LONGEST_LINE } from './decorate';
import type { CodeRow, Layout } from './rows';

interface Props {
  readonly hunk: Hunk;
  readonly row: CodeRow;
  readonly layout: Layout;
  readonly decorations: ReadonlyMap<Line, Decoration>;
  readonly remarks: readonly LinesRemark[] | undefined;
  readonly chosen: Cursor['lines'];
  readonly atCursor: boolean;
}

export function CodeRowView({ hunk, row, layout, decorations, remarks, chosen, atCursor }: Props) {
  function number(side: Side) {
    const line = row[side];
    const index = line?.row[side] ?? null;
    if (!line || index === null) return <span className={layout === 'split' ? 'gap' : (row.old ?? row.new)?.kind} />;
    const isChosen = chosen?.side === side && (index - chosen.start) * (index - chosen.row) <= 0;
    const commented = remarks?.some((remark) => remark.side === side && remark.from <= index && index <= remark.to);
    return (
      <span className={clsx('number', line.kind, { chosen: isChosen, commented })} data-side={side} data-row={index}>
        {lineNumber(hunk, side, index)}
      </span>
    );
  }

  function code(side: Side) {
    const line = row[side];
    const index = line?.row[side] ?? null;
    if (!line || index === null) return null;
    const { marks = [], colours = [] } = decorations.get(line) ?? {};
    return (
      <div
        className={clsx('code', line.kind, layout === 'unified' && row.old === row.new && 'both-sides')}
        data-side={side}
        data-row={index}
        data-line={lineNumber(hunk, side, index) ?? ''}
        data-ending={endingOf(row, line)}
        style={hangingIndent(line.text)}
      >
        <Code text={line.text.slice(0, LONGEST_LINE)} marks={marks} colours={colours} />
        {line.text.length > LONGEST_LINE && <Rest text={line.text} />}
      </div>
    );
  }

  return (
    <div className={atCursor ? 'code-row at-cursor' : 'code-row'}>
      {number('old')}
      {layout === 'split' && code('old')}
      {number('new')}
      {code(layout === 'split' || row.new ? 'new' : 'old')}
    </div>
  );
}

/** What wraps goes on a little further in than its line began. Short lines are spared the style. */
function hangingIndent(text: string): CSSProperties | undefined {
  if (text.length < 40) return undefined;
  const indent = /^[ \t]{0,20}/.exec(text)?.[0].replaceAll('\t', '    ').length ?? 0;
  return { textIndent: `min(${indent + 4}ch, 35%) hanging` };
}

/** Names a line ending that would otherwise be an invisible change. */
function endingOf(row: CodeRow, line: Line): string | undefined {
  if (line.kind === 'context') return undefined;
  if (line.ending === '') return 'no newline at end of file';
  return line.ending === '\r\n' && row.old?.ending !== row.new?.ending && row.old && row.new ? 'CRLF' : undefined;
}

/** The rest of a very long line, a good deal more at each press. */
function Rest({ text }: { readonly text: string }) {
  const [end, setEnd] = useState(LONGEST_LINE);
  return (
    <>
      {text.slice(LONGEST_LINE, end)}
      {end < text.length && (
        <button
          type="button"
          className="link rest"
          aria-label={`${counted(text.length - end, 'more character')}…`}
          onClick={() => setEnd(end + 50_000)}
        />
      )}
    </>
  );
}
