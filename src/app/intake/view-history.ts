// Keeps the view and the filters in the browser's history, so that Back and a reload return to them.
import { keepCursorShown } from '../state/cursor';
import { getState, setState, type State, useStore } from '../state/store';
import { reviewInAddress } from './address';

type Entry = Pick<State, 'view' | 'filters'>;

let restoring = false;

export function keepViewInHistory(): void {
  window.addEventListener('popstate', restoreView);
  useStore.subscribe(({ id, view, filters }, before) => {
    if (restoring || id === null || id !== before.id || id !== reviewInAddress()) return;
    const entry: Entry = { view, filters };
    if (view !== before.view) history.pushState(entry, '');
    else if (filters !== before.filters) history.replaceState(entry, '');
  });
}

export function restoreView(): void {
  const { id, filters } = getState();
  if (id === null || id !== reviewInAddress()) return;
  const entry: Entry = history.state ?? { view: 'diff', filters };
  restoring = true;
  setState({ view: entry.view, filters: { ...filters, ...entry.filters }, reveal: { align: 'nearest' } });
  restoring = false;
  keepCursorShown();
}
