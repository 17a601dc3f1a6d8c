// Moves the cursor between the lines of the diff.
import type { Side } from '../../patch/model';
import type { ReviewHunk } from '../../review/model';
import { type Way, goTo, nextHunk, onLine, unfold } from '../state/cursor';
import { type Cursor, getState, type Place, setState, type State } from '../state/store';
import { type Block, selectRows } from './blocks';
import { holds, type Row, type Spot } from './rows';

/** A row's line on the preferred side, or else on the other. For a fold, its first line. */
export function spotOf(row: Row, preferred: Side): Spot {
  const code = row.kind === 'fold' ? row.rows[0] : row;
  const side = code?.[preferred] ? preferred : preferred === 'old' ? 'new' : 'old';
  return { side, row: code?.[side]?.row[side] ?? 0 };
}

/** A cursor that shows this block. */
export function cursorOnBlock(state: State, block: Block): Cursor {
  if (block.kind !== 'hunk') return { file: block.file, hunk: null };
  const place = { file: block.file, hunk: block.hunk };
  const row = block.from > 0 && selectRows(state, block.hunk)[block.from];
  return row ? onLine(place, spotOf(row, state.side)) : place;
}

export function stepLine(way: Way): void {
  const state = getState();
  const { cursor, side } = state;
  if (cursor?.hunk) {
    const { lines } = cursor;
    const rows = selectRows(state, cursor.hunk);
    const row = rows[(lines ? rows.findIndex((each) => holds(each, lines)) : -1) + way];
    if (row) return goTo(onLine(cursor, spotOf(row, side)), 'nearest');
  }
  const next = nextHunk(state, way);
  const row = next && selectRows(state, next.hunk).at(way > 0 ? 0 : -1);
  if (row) goTo(onLine(next, spotOf(row, side)), 'nearest');
}

/** Grows or shrinks the chosen lines, within one side of one hunk. */
export function extendLines(way: Way): void {
  const state = getState();
  const { cursor } = state;
  if (!cursor?.hunk || !cursor.lines) return stepLine(way);
  const lines = { ...cursor.lines, row: cursor.lines.row + way };
  if (!selectRows(state, cursor.hunk).some((row) => holds(row, lines))) return;
  openFold(cursor.hunk, lines);
  goTo({ ...cursor, lines }, 'nearest');
}

export function chooseSide(side: Side): void {
  const state = getState();
  const { cursor } = state;
  const lines = cursor?.lines;
  const row = cursor?.hunk && lines && selectRows(state, cursor.hunk).find((each) => holds(each, lines));
  setState({ side, cursor: row ? onLine(cursor, spotOf(row, side)) : cursor });
}

/** With `extend`, from the lines chosen before, where they are on the same side of the same hunk. */
export function chooseLine(place: Place, spot: Spot, extend: boolean): void {
  const { cursor } = getState();
  const from = extend && cursor?.hunk === place.hunk && cursor.lines?.side === spot.side ? cursor.lines : null;
  setState({ side: spot.side, cursor: { ...place, lines: { ...spot, start: from?.start ?? spot.row } } });
}

export function openFold(hunk: ReviewHunk, spot: Spot): void {
  setState((state) => ({ unfolded: unfold(state, hunk, [spot]) }));
}

export function openFoldsAtCursor(): void {
  const state = getState();
  const hunk = state.cursor?.hunk;
  if (!hunk) return;
  const spots = selectRows(state, hunk).flatMap((row) => (row.kind === 'fold' ? spotOf(row, 'new') : []));
  setState({ unfolded: unfold(state, hunk, spots) });
}
