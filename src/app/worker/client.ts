import { wrap } from 'comlink';
import { Refusal } from '../../patch/refusal';
import type { Review } from '../../review/model';
import { NOT_LOADED } from '../state/notice';
import type { Batch, PatchText } from './protocol';
import type { Service } from './worker';

// Started with the page, so that it is ready before the first paste.
const thread = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Calls to a worker that has failed never end, so whatever waits on one races this. */
export const workerFailure = new Promise<never>((_, reject) => {
  thread.addEventListener('error', () => reject(new Refusal(NOT_LOADED)));
});

export const worker = wrap<Service>(thread);

/** After the first batch, which should have the machine to itself, the worker is never left waiting for a request. */
export async function* analyze(patches: readonly PatchText[], answers: Review['answers']): AsyncGenerator<Batch> {
  const first = await worker.begin(patches, answers);
  if (first) yield first;
  const asked = [askForBatch(), askForBatch()];
  for (let batch = await asked.shift(); batch; batch = await asked.shift()) {
    asked.push(askForBatch());
    yield batch;
  }
}

function askForBatch(): Promise<Batch | undefined> {
  const batch = worker.next();
  // A refusal is met when this batch's turn comes, and is not unhandled until then.
  batch.catch(() => {});
  return batch;
}
