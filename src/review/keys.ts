// The shape of keys, which is part of the stored format. Making them takes a hash: see hashing.ts.
import type { Rewrite } from '../analysis/model';
import type { ReviewHunk } from './model';

/** Hunks with the same path and lines are twins. They are numbered from 1, in the patch's order. */
export function twinKey(contentKey: string, ordinal: number): string {
  return ordinal === 1 ? contentKey : `${contentKey}.${ordinal}`;
}

/** The part of a hunk's key that twins share. */
export function contentKeyOf(hunkKey: string): string {
  return hunkKey.split('.', 1).join('');
}

/** Names a rewrite by where its new type starts, so that finding one more in the hunk does not move it. */
export function rewriteKey(hunk: Pick<ReviewHunk, 'key'>, rewrite: Pick<Rewrite, 'newMarks' | 'name'>): string {
  const [{ row, from }] = rewrite.newMarks;
  // The declarators of `auto a = 1, b = 2` share their type's place.
  return `${hunk.key}:${row}:${from}:${rewrite.name}`;
}

/** The hunk's part of a hunk key or a rewrite key. */
export function hunkKeyOf(key: string): string {
  return key.split(':', 1).join('');
}
