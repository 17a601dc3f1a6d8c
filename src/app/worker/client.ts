import { wrap } from 'comlink';
import type { Review } from '../../review/model';
import { NOT_LOADED, notify } from '../state/notice';
import type { Batch, PatchText } from './protocol';
import type { Service } from './worker';

// Started with the page, so that it is ready before the first paste.
const thread = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
thread.addEventListener('error', () => notify({ text: NOT_LOADED, problem: true }));

export const worker = wrap<Service>(thread);

/** After the first batch, which should have the machine to itself, the worker is always asked for one batch ahead. */
export async function* analyze(patches: readonly PatchText[], answers: Review['answers']): AsyncGenerator<Batch> {
  const first = await worker.begin(patches, answers);
  if (first) yield first;
  for (let next = worker.next(), batch = await next; batch; batch = await next) {
    next = worker.next();
    // A caller that stops early has no use for a later refusal.
    next.catch(() => {});
    yield batch;
  }
}
