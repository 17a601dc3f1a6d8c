import { setFilters } from '../state/cursor';
import { NO_FILTERS } from '../state/filters';
import { selectProgress } from '../state/selectors';
import { setState, useStore } from '../state/store';

/** Stands in for a list that the filters have emptied. */
export function NothingShown() {
  const done = useStore((state) => state.filters.decision === 'open' && selectProgress(state).open === 0);
  return (
    <div className="empty">
      <p>{done ? 'Every hunk is decided.' : 'No hunk passes the filters.'}</p>
      <div className="row">
        <button type="button" className="button" onClick={() => setFilters(NO_FILTERS)}>
          Show everything
        </button>
        {done && (
          <button type="button" className="button primary" onClick={() => setState({ dialog: 'share' })}>
            Share the review
          </button>
        )}
      </div>
    </div>
  );
}
