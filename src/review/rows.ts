import { linesOf } from '../patch/lines';
import type { Hunk, Side } from '../patch/model';

type Rows = Readonly<Record<Side, readonly string[]>>;

/** One huge hunk can have many comments, and each asks for its rows. */
const cache = new WeakMap<Hunk, Rows>();

/** The text of each row of each side. */
export function rowsOf(hunk: Hunk): Rows {
  const cached = cache.get(hunk);
  if (cached) return cached;
  const lines = linesOf(hunk);
  const textOf = (side: Side) => lines.filter(({ row }) => row[side] !== null).map(({ text }) => text);
  const rows = { old: textOf('old'), new: textOf('new') };
  cache.set(hunk, rows);
  return rows;
}
