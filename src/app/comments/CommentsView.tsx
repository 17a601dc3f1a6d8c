import { useMemo } from 'react';
import { nameOf } from '../../export/wording';
import { lineNumber } from '../../patch/lines';
import { Icon } from '../controls/Icon';
import { goTo, goToFile } from '../state/cursor';
import { useStore } from '../state/store';
import { startComment } from './drafts';
import { type Remark, selectRemarks } from './remarks';
import { RemarkView } from './RemarkView';

/** Every thread and draft: those on the review, then the open ones, then the resolved. */
export function CommentsView() {
  const { all } = useStore(selectRemarks);
  const rank = ({ anchor, thread }: Remark) => (anchor.kind === 'review' ? 0 : thread?.resolved ? 2 : 1);
  return (
    <section className="scroller" aria-label="Comments">
      <div className="comment-list">
        <div className="row">
          <p className="soft grow">To comment on code, click a line number in the diff, and Shift-click for a range.</p>
          <button type="button" className="button" onClick={() => startComment({ kind: 'review' })}>
            <Icon name="comment" /> Comment on the review
          </button>
        </div>
        {all
          .toSorted((a, b) => rank(a) - rank(b))
          .map((remark) => (
            <div key={remark.key} className="comment-entry">
              <Whereabouts remark={remark} />
              <RemarkView remark={remark} quoted />
            </div>
          ))}
      </div>
    </section>
  );
}

function Whereabouts({ remark: { anchor, thread } }: { readonly remark: Remark }) {
  const files = useStore((state) => state.files);
  const file = useMemo(() => files.find((each) => each === thread?.file), [files, thread]);
  if (anchor.kind === 'review') return <h2 className="soft">On the review</h2>;
  if (!file) return <h2 className="soft clip">{nameOf(anchor)}</h2>;

  const hunk = thread?.hunk ?? null;
  const lines = hunk && anchor.kind === 'lines' ? { side: anchor.side, start: anchor.from, row: anchor.to } : undefined;
  const line = hunk && lines ? lineNumber(hunk, lines.side, lines.start) : null;
  return (
    <h2 className="clip">
      <button type="button" className="link" onClick={() => (lines ? goTo({ file, hunk, lines }) : goToFile(file))}>
        {nameOf(anchor)}
        {line !== null && `:${line}`}
        {lines?.side === 'old' && ' (old side)'}
      </button>
    </h2>
  );
}
