// The order of the per-file table, and what the keys do in it.
import type { Way } from '../state/cursor';
import { derive, progressOf, selectShown } from '../state/selectors';
import { getState, setState } from '../state/store';
import type { ListedFile } from '../worker/protocol';
import { COLUMNS } from './columns';

export const selectTable = derive(
  [selectShown, (state) => state.files, (state) => state.sort, (state) => state.work, (state) => state.me.id],
  (shown, files, sort, work, me): { readonly key: number; readonly file: ListedFile }[] => {
    const column = COLUMNS.find(({ title }) => title === sort?.column);
    const rows = shown.map((each) => {
      const file = files[each.index] ?? each;
      return { key: file.index, file, order: column?.sortKey(file, progressOf([file], work, me)) ?? 0 };
    });
    const sign = sort?.descending ? -1 : 1;
    return rows.sort((a, b) => (a.order === b.order ? 0 : a.order < b.order ? -sign : sign));
  },
);

/** A first press puts the largest figures first, and names in their alphabet; a third gives the patch's order back. */
export function sortBy(column: string): void {
  const { sort } = getState();
  const descending = column !== COLUMNS[0]?.title;
  if (sort?.column !== column) setState({ sort: { column, descending } });
  else setState({ sort: sort.descending === descending ? { column, descending: !descending } : null });
}

export function stepTableRow(way: Way): void {
  const state = getState();
  const rows = selectTable(state);
  const file = rows[rows.findIndex((row) => row.file === state.cursor?.file) + way]?.file;
  if (file) setState({ cursor: { file, hunk: null } });
}
