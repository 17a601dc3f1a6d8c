/** A stretch of one line, in columns, with the look that one layer gives it. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly className: string;
  readonly title?: string;
}

/** A piece of a line: the stretch of one layer that covers it, or none. */
export interface Piece {
  readonly from: number;
  readonly to: number;
  readonly stretch: Stretch | null;
}

/** Cuts the columns `from` to `to` along one layer, whose stretches are in order. The earlier one wins an overlap. */
export function cut(layer: readonly Stretch[], from: number, to: number): Piece[] {
  const pieces: Piece[] = [];
  let column = from;
  for (const stretch of layer) {
    if (stretch.from >= to) break;
    const start = Math.max(column, stretch.from);
    const end = Math.min(to, stretch.to);
    if (start >= end) continue;
    if (column < start) pieces.push({ from: column, to: start, stretch: null });
    pieces.push({ from: start, to: end, stretch });
    column = end;
  }
  if (column < to) pieces.push({ from: column, to, stretch: null });
  return pieces;
}

/** One layer from two: `lower` shows only where `upper` leaves room. */
export function overlay(upper: readonly Stretch[], lower: readonly Stretch[]): readonly Stretch[] {
  if (lower.length === 0) return upper;
  return cut(upper, 0, Infinity)
    .flatMap((piece) => (piece.stretch ? [piece] : cut(lower, piece.from, piece.to)))
    .flatMap(({ from, to, stretch }) => (stretch ? [{ ...stretch, from, to }] : []));
}
