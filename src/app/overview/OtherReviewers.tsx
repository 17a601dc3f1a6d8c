import { counted } from '../controls/wording';
import { showOnly } from '../state/cursor';
import { describeReviewer, selectDisputes, selectOthers } from '../state/others';
import { useStore } from '../state/store';

export function OtherReviewers() {
  const others = useStore(selectOthers);
  const disputes = useStore(selectDisputes);
  if (others.length === 0) return null;

  return (
    <section className="card">
      <h2>Other reviewers</h2>
      <ul>
        {others.map((reviewer) => (
          <li key={reviewer.id}>
            {reviewer.name}: <span className="soft">{describeReviewer(reviewer)}</span>
          </li>
        ))}
      </ul>
      <div className="row">
        <button type="button" className="button small" onClick={() => showOnly({ decision: 'flagged-by-anyone' })}>
          Show what anyone flagged
        </button>
        {disputes > 0 && (
          <button
            type="button"
            className="button small toned tone-flagged"
            onClick={() => showOnly({ decision: 'disputed' })}
          >
            Show {counted(disputes, 'disagreement')}
          </button>
        )}
      </div>
    </section>
  );
}
