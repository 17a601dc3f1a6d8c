import type { Review } from '../review/model';
import { readPatches } from '../review/read-patches';
import { readReview } from './input';
import { printWarnings } from './terminal';

/** Reads a review through, so that a bad patch is refused here and not in the browser of whoever opens it. */
export async function readSoundReview(files: string[]): Promise<Review> {
  const { review, names, ...input } = await readReview(files);
  const warnings = [...input.warnings];
  for (const event of readPatches(review.patches, names)) if (event.kind === 'warning') warnings.push(event.warning);
  printWarnings(warnings);
  return review;
}
