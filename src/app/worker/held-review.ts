import type { Review } from '../../review/model';
import type { HeldReview, PatchText } from './protocol';

export function blobOf(patch: PatchText): Blob {
  return typeof patch === 'string' ? new Blob([patch]) : patch;
}

export function textsOf(patches: readonly PatchText[]): Promise<string[]> {
  return Promise.all(patches.map(async (patch) => (typeof patch === 'string' ? patch : patch.text())));
}

export function hold(review: Review): HeldReview {
  return { ...review, patches: review.patches.map(blobOf) };
}

export async function release(review: HeldReview): Promise<Review> {
  return { ...review, patches: await textsOf(review.patches) };
}
