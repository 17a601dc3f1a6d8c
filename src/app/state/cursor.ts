// Moves the cursor between files and hunks. Lines are in diff/line-cursor.ts.
import type { Rewrite } from '../../analysis/model';
import { needsALook } from '../../analysis/statistics';
import type { ReviewHunk } from '../../review/model';
import type { Spot } from '../diff/rows';
import type { ListedFile } from '../worker/protocol';
import { type Filters, NO_FILTERS } from './filters';
import { notify } from './notice';
import { isOpen, isShown, selectShown, shownFile } from './selectors';
import { type Cursor, getState, type Place, setState, type State } from './store';

export type Way = 1 | -1;

/** Shows a place in the diff, even where the filters or a fold hide it. */
export function goTo(place: Cursor, align: State['reveal']['align'] = 'center'): void {
  const state = getState();
  const cursor = { ...place, file: state.files[place.file.index] ?? place.file };
  const { hunk, lines } = cursor;
  setState({
    view: 'diff',
    treeOpen: state.treeOpen && state.room !== 'narrow',
    cursor,
    reveal: { align },
    pinned: isShown(state, cursor) ? state.pinned : cursor,
    unfolded: hunk && lines && align === 'center' ? unfold(state, hunk, [lines]) : state.unfolded,
  });
}

export function unfold({ unfolded }: State, hunk: ReviewHunk, spots: readonly Spot[]) {
  return new Map(unfolded).set(hunk.key, [...(unfolded.get(hunk.key) ?? []), ...spots]);
}

/** On the hunk with this key, or else at the top. */
export function cursorOn(files: readonly ListedFile[], key: string | null): Cursor | null {
  for (const file of key === null ? [] : files) {
    const hunk = file.hunks.find((each) => each.key === key);
    if (hunk) return { file, hunk };
  }
  return files[0] ? { file: files[0], hunk: files[0].hunks[0] ?? null } : null;
}

export function goToKey(key: string | null): void {
  const cursor = cursorOn(getState().files, key);
  if (cursor?.hunk?.key === key) goTo(cursor);
}

export function onLine({ file, hunk }: Place, { side, row }: Spot): Cursor {
  return { file, hunk, lines: { side, row, start: row } };
}

export function goToFile(file: ListedFile): void {
  goTo({ file, hunk: (shownFile(getState(), file) ?? file).hunks[0] ?? null }, 'file');
}

/** The shown hunks that follow the cursor in one way, nearest first. The cursor's own need not be shown. */
function* hunksBeyond(state: State, way: Way): Generator<Place & { hunk: ReviewHunk }> {
  const { cursor } = state;
  const inOrder = <Item>(items: readonly Item[]) => (way > 0 ? items : items.toReversed());
  for (const shown of inOrder(selectShown(state))) {
    const file = state.files[shown.index] ?? shown;
    const distance = cursor ? (file.index - cursor.file.index) * way : 1;
    if (distance < 0) continue;
    const all = inOrder(file.hunks);
    const passed = new Set(distance === 0 && cursor?.hunk ? all.slice(0, all.indexOf(cursor.hunk) + 1) : []);
    for (const hunk of inOrder(shown.hunks)) if (!passed.has(hunk)) yield { file, hunk };
  }
}

export function nextHunk(state: State, way: Way, wanted: (hunk: ReviewHunk) => boolean = () => true) {
  for (const place of hunksBeyond(state, way)) if (wanted(place.hunk)) return place;
  return null;
}

/** Goes round at the end. */
function nextHunkRound(state: State, wanted: (hunk: ReviewHunk) => boolean): Place | null {
  return nextHunk(state, 1, wanted) ?? nextHunk({ ...state, cursor: null }, 1, wanted);
}

export function nextOpenHunk(state: State): Place | null {
  return nextHunkRound(state, (hunk) => isOpen(state, hunk));
}

export function stepHunk(way: Way): void {
  const place = nextHunk(getState(), way);
  if (place) goTo(place, 'nearest');
}

function nextFile(state: State, way: Way): ListedFile | undefined {
  const from = state.cursor?.file.index ?? -1;
  const shown = selectShown(state);
  return way > 0 ? shown.find(({ index }) => index > from) : shown.findLast(({ index }) => index < from);
}

export function stepFile(way: Way): void {
  const file = nextFile(getState(), way);
  if (file) goToFile(file);
}

export function goToOpenFile(): void {
  const state = getState();
  const file = state.cursor?.file;
  const place = nextOpenHunk({ ...state, cursor: file ? { file, hunk: file.hunks.at(-1) ?? null } : null });
  if (place) goTo(place, place.hunk === place.file.hunks[0] ? 'file' : 'center');
}

/** Moves the cursor off what has just been hidden: a key must never act on a hunk that is out of sight. */
export function keepCursorShown(): void {
  const state = getState();
  if (state.cursor && isShown(state, state.cursor)) return;
  const [first] = selectShown(state);
  setState({ cursor: nextHunk(state, 1) ?? nextHunk(state, -1) ?? (first ? { file: first, hunk: null } : null) });
}

export function setFilters(change: Partial<Filters>): void {
  setState(({ filters }) => ({ filters: { ...filters, ...change }, pinned: null, reveal: { align: 'nearest' } }));
  keepCursorShown();
}

export function toggleHideDecided(): void {
  setFilters({ decision: getState().filters.decision === 'open' ? null : 'open' });
}

/** To the line of the next rewrite that needs a look, in a hunk that I have not decided. */
export function goToNeedsALook(): void {
  const state = getState();
  const place = nextHunkRound(state, (hunk) => isOpen(state, hunk) && hunk.rewrites.some(needsALook));
  const rewrite = place?.hunk?.rewrites.find(needsALook);
  if (place && rewrite) goToRewrite(place, rewrite);
  else notify({ text: 'No open hunk on show has a changed type or a risk.' });
}

export function goToRewrite(place: Place, { newMarks: [{ row }] }: Rewrite): void {
  goTo(onLine(place, { side: 'new', row }));
}

/** Shows the diff with just this filter. */
export function showOnly(filter: Partial<Filters>): void {
  setState({ view: 'diff' });
  setFilters({ ...NO_FILTERS, ...filter });
}
