import { statisticsOf } from '../../analysis/statistics';
import { streamAnalysis } from '../../review/analyze-review';
import type { Review } from '../../review/model';
import type { Batch, ListedFile } from './protocol';

/** Enough to fill a screen, so that the first batch leaves at once. */
const FIRST_BATCH_SIZE = 3000;
/** Little enough for the page to take in within a frame. */
const BATCH_SIZE = 300_000;
/** Sizes are in characters of hunks, and a file or a hunk counts for this much more. */
const OVERHEAD = 200;

export function* batchesOf(review: Pick<Review, 'patches' | 'answers'>, files: ListedFile[]): Generator<Batch, void> {
  let batch = emptyBatch();
  let room = FIRST_BATCH_SIZE;
  for (const event of streamAnalysis(review)) {
    if (event.kind === 'commit') batch.commits.push(event.commit);
    if (event.kind === 'warning') batch.warnings.push(event.warning);
    if (event.kind !== 'file') continue;

    const file = { ...event.file, index: files.length, statistics: statisticsOf([event.file]) };
    files.push(file);
    batch.files.push(file);
    room -= file.hunks.reduce((size, { body }) => size + body.length + OVERHEAD, OVERHEAD);
    if (room > 0) continue;
    yield { ...batch, progress: event.progress, last: false };
    batch = emptyBatch();
    room = BATCH_SIZE;
  }
  yield { ...batch, progress: 1, last: true };
}

function emptyBatch(): Pick<Batch, 'commits' | 'files' | 'warnings'> {
  return { commits: [], files: [], warnings: [] };
}
