import { MAX_FILE_SIZE } from '../../patch/limit';
import { Refusal } from '../../patch/refusal';
import { bytesOf, readAtMost, type Bytes } from '../bytes';
import type { Review } from '../model';
import { readReviewFile, writeReviewFile } from '../review-file';

export const ALTERED = 'This link was cut short or altered on its way here. Ask for it again, or for a review file.';

/** The review file, gzipped: gzip's trailer is the checksum that raw deflate lacks. */
export async function packReview(review: Review): Promise<Bytes> {
  const file = new Blob([writeReviewFile(review)]);
  return bytesOf(new Response(file.stream().pipeThrough(new CompressionStream('gzip'))));
}

export async function unpackReview(packed: Bytes): Promise<Review> {
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  const bytes = await readAtMost(stream, MAX_FILE_SIZE).catch(() => {
    throw new Refusal(ALTERED);
  });
  if (!bytes) throw new Refusal('This link unpacks to more than the largest review that Autolens opens.');
  return readReviewFile(new TextDecoder().decode(bytes));
}
