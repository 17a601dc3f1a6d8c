import { wrap } from 'comlink';
import type { Review } from '../../review/model';
import type { Batch, PatchText } from './protocol';
import type { Service } from './worker';

/** Started with the page, so that it is ready before the first paste. */
export const worker = wrap<Service>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

/** The worker is always asked for one batch ahead, so that it works while the page draws. */
export async function* analyze(patches: readonly PatchText[], answers: Review['answers']): AsyncGenerator<Batch> {
  let batch = await worker.begin(patches, answers);
  while (batch && !batch.last) {
    const next = worker.next();
    // A caller that stops early has no use for a later refusal.
    next.catch(() => {});
    yield batch;
    batch = await next;
  }
  if (batch) yield batch;
}
