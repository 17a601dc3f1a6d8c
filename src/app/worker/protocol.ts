import type { Statistics } from '../../analysis/statistics';
import type { Commit, Warning } from '../../patch/model';
import type { Review, ReviewFile } from '../../review/model';

/** A patch's text. The page keeps blobs, which cost it no memory and cross to the worker and to storage at once. */
export type PatchText = string | Blob;

export interface HeldReview extends Omit<Review, 'patches'> {
  readonly patches: readonly Blob[];
}

export interface ListedFile extends ReviewFile {
  /** Its place among the review's files. */
  readonly index: number;
  readonly statistics: Statistics;
}

/** The next stretch of an analysis. */
export interface Batch {
  readonly commits: Commit[];
  readonly files: ListedFile[];
  readonly warnings: Warning[];
  /** From 0 to 1. */
  readonly progress: number;
  readonly last: boolean;
}

/** What some files or a download held. */
export interface Unpacked {
  readonly patches: readonly Blob[];
  readonly reviews: readonly HeldReview[];
  readonly warnings: readonly Warning[];
}
