import { statisticsOf } from '../../analysis/statistics';
import { streamAnalysis } from '../../review/analyze-review';
import type { Review } from '../../review/model';
import type { Batch, ListedFile } from './protocol';

/** Enough to fill a screen, so that the first batch leaves at once. */
const FIRST_BATCH_HUNKS = 8;
/** Few enough for the page to take in within a frame. */
const BATCH_HUNKS = 600;

export function* batchesOf(review: Pick<Review, 'patches' | 'answers'>, files: ListedFile[]): Generator<Batch, void> {
  let batch = emptyBatch();
  let room = FIRST_BATCH_HUNKS;
  for (const event of streamAnalysis(review)) {
    if (event.kind === 'commit') batch.commits.push(event.commit);
    if (event.kind === 'warning') batch.warnings.push(event.warning);
    if (event.kind !== 'file') continue;

    const file = { ...event.file, index: files.length, statistics: statisticsOf([event.file]) };
    files.push(file);
    batch.files.push(file);
    room -= file.hunks.length + 1;
    if (room > 0) continue;
    yield { ...batch, progress: event.progress, last: false };
    batch = emptyBatch();
    room = BATCH_HUNKS;
  }
  yield { ...batch, progress: 1, last: true };
}

function emptyBatch(): Pick<Batch, 'commits' | 'files' | 'warnings'> {
  return { commits: [], files: [], warnings: [] };
}
