import { Fragment, memo, type MouseEvent, useMemo } from 'react';
import { languageOf } from '../../cpp/language';
import type { ReviewHunk } from '../../review/model';
import { startCommentAtCursor } from '../comments/drafts';
import { selectRemarks } from '../comments/remarks';
import { RemarkView } from '../comments/RemarkView';
import { Icon } from '../controls/Icon';
import { counted } from '../controls/wording';
import { selectQuery } from '../search/search';
import { selectLayout } from '../state/selectors';
import { useStore } from '../state/store';
import type { ListedFile } from '../worker/protocol';
import { AnnotationRow } from './AnnotationRow';
import { type Annotation, annotationsOf } from './annotations';
import { selectRows } from './blocks';
import { CodeRowView } from './CodeRowView';
import { decorate } from './decorate';
import { HunkHead } from './HunkHead';
import { chooseLine, openFold, spotOf } from './line-cursor';
import { holds, type Row } from './rows';
import { spotAt } from './selection';

interface Props {
  readonly file: ListedFile;
  readonly hunk: ReviewHunk;
  readonly from: number;
  readonly to: number;
}

export const HunkBlock = memo(function HunkBlock({ file, hunk, from, to }: Props) {
  const allRows = useStore((state) => selectRows(state, hunk));
  const layout = useStore(selectLayout);
  const query = useStore(selectQuery);
  const { types, sentences } = useStore((state) => annotationsOf(hunk, state.style));
  const cursor = useStore((state) => (state.cursor?.hunk === hunk ? state.cursor : null));
  const remarks = useStore((state) => selectRemarks(state).onHunk.get(hunk.key));

  const rows = useMemo(() => allRows.slice(from, to), [allRows, from, to]);
  const decorations = useMemo(() => {
    // Folded lines count too: a comment may open or close in them.
    const code = rows.flatMap((row) => (row.kind === 'fold' ? row.rows.slice(-20) : row));
    return decorate(code, { types, query, syntax: languageOf(file.path) !== 'other', edits: !hunk.pure });
  }, [rows, types, query, file, hunk]);

  function onClick({ target, shiftKey }: MouseEvent) {
    const spot = spotAt(target);
    if (!spot) return;
    chooseLine({ file, hunk }, spot, shiftKey);
    if (target instanceof Element && target.matches('.number')) startCommentAtCursor();
  }

  /** A drag through the code chooses its lines. */
  function onMouseUp({ currentTarget }: MouseEvent) {
    const selection = getSelection();
    if (selection?.type !== 'Range' || !currentTarget.contains(selection.anchorNode)) return;
    const [start, end] = [spotAt(selection.anchorNode), spotAt(selection.focusNode)];
    if (!start || start.side !== end?.side || !currentTarget.contains(selection.focusNode)) return;
    chooseLine({ file, hunk }, start, false);
    chooseLine({ file, hunk }, end, true);
  }

  return (
    <div
      className={`hunk ${layout}`}
      data-label={hunk.label}
      aria-current={cursor ? true : undefined}
      onClick={onClick}
      onMouseUp={onMouseUp}
    >
      {from === 0 && <HunkHead file={file} hunk={hunk} />}
      {rows.map((row, index) => {
        const atCursor = cursor?.lines !== undefined && holds(row, cursor.lines);
        const { side, row: number } = spotOf(row, 'new');
        const key = `${row.kind} ${side} ${number}`;
        if (row.kind === 'fold') {
          return (
            <button
              key={key}
              type="button"
              className={atCursor ? 'fold at-cursor' : 'fold'}
              onClick={() => openFold(hunk, { side, row: number })}
            >
              <Icon name="unfold" /> Show {counted(row.rows.length, 'unchanged line')}
            </button>
          );
        }
        return (
          <Fragment key={key}>
            <CodeRowView {...{ hunk, row, layout, decorations, remarks, atCursor }} chosen={cursor?.lines} />
            {sentencesAfter(allRows, from + index, sentences).map((annotation, order) => (
              <AnnotationRow key={order} file={file} hunk={hunk} annotation={annotation} />
            ))}
            {remarks
              ?.filter((remark) => holds(row, { side: remark.side, row: remark.to }))
              .map((remark) => (
                <div key={remark.key} className={`beneath ${remark.side}`}>
                  <RemarkView remark={remark} />
                </div>
              ))}
          </Fragment>
        );
      })}
    </div>
  );
});

/** The sentences on a statement come after its last row. */
function sentencesAfter(rows: readonly Row[], index: number, sentences: ReadonlyMap<number, readonly Annotation[]>) {
  const next = rows[index + 1];
  if (sentences.size === 0 || (next?.kind === 'code' && next.continues)) return [];
  const found: Annotation[] = [];
  for (let row = rows[index]; row?.kind === 'code'; row = row.continues ? rows[--index] : undefined) {
    found.unshift(...(sentences.get(row.new?.row.new ?? -1) ?? []));
  }
  return found;
}
