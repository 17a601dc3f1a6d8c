import { selectThreads } from '../comments/remarks';
import { Choice } from '../controls/Choice';
import { IconButton } from '../controls/IconButton';
import { formatNumber } from '../controls/wording';
import { SearchBox } from '../search/SearchBox';
import { setFilters, toggleHideDecided } from '../state/cursor';
import { countHunkFilters, NO_FILTERS } from '../state/filters';
import { selectLayout, selectShown, selectTotals } from '../state/selectors';
import { setState, type State, toggleTree, useStore, type View } from '../state/store';
import { setLayout } from '../storage/preferences';
import { FilterMenu } from './FilterMenu';
import './toolbar.css';

const VIEWS: readonly (readonly [View, string])[] = [
  ['diff', 'Diff'],
  ['patterns', 'Patterns'],
  ['overview', 'Overview'],
  ['comments', 'Comments'],
];

export function Toolbar() {
  const view = useStore((state) => state.view);
  const layout = useStore(selectLayout);
  const hideDecided = useStore((state) => state.filters.decision === 'open');
  const treeOpen = useStore((state) => state.treeOpen);
  const threads = useStore((state) => selectThreads(state).length);

  return (
    <div className="toolbar row">
      <div className="views row">
        <IconButton icon="files" label="File tree (t)" aria-expanded={treeOpen} onClick={toggleTree} />
        {VIEWS.map(([each, title]) => (
          <button
            key={each}
            type="button"
            className="view"
            aria-current={each === view ? 'page' : undefined}
            onClick={() => setState(({ room }) => ({ view: each, treeOpen: treeOpen && room !== 'narrow' }))}
          >
            {title}
            {each === 'comments' && threads > 0 && <span className="badge tone-other">{threads}</span>}
          </button>
        ))}
      </div>
      <SearchBox />
      <label className="row hide-decided">
        <input type="checkbox" checked={hideDecided} onChange={toggleHideDecided} /> Hide decided
      </label>
      <FilterMenu />
      <div className="wide-only" hidden={view !== 'diff'}>
        <Choice
          label="Layout"
          value={layout}
          options={[
            ['split', 'Split'],
            ['unified', 'Unified'],
          ]}
          onChange={setLayout}
        />
      </div>
    </div>
  );
}

function countShown(state: State): number | null {
  const { filters } = state;
  const beyondHideDecided = countHunkFilters(filters) > (filters.decision === 'open' ? 1 : 0);
  if (!beyondHideDecided && filters.path === '') return null;
  return selectShown(state).reduce((sum, { hunks }) => sum + hunks.length, 0);
}

/** A filter that is tucked away in its menu must not pass for the whole patch. */
export function FilterReminder() {
  const shown = useStore(countShown);
  const total = useStore((state) => selectTotals(state).hunks);
  if (shown === null) return null;
  return (
    <p className="filter-reminder">
      Filters show {formatNumber(shown)} of {formatNumber(total)} hunks.{' '}
      <button type="button" className="link" onClick={() => setFilters(NO_FILTERS)}>
        Show all
      </button>
    </p>
  );
}
