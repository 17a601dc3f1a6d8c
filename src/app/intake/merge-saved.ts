import { carryWork } from '../../review/revision';
import { mergeAll } from '../../review/work';
import { getState, setState } from '../state/store';
import type { SavedReview } from '../storage/saved-reviews';
import { worker } from '../worker/client';
import { read } from './read';
import { addAnswers } from './revise';

/** Makes the review on show one with the saved review of the same hunks. */
export async function mergeSaved({ summary, source, work, drafts }: SavedReview): Promise<void> {
  // The same hunks may come in another order, and identical ones are keyed by their order.
  const identical = await worker.areEqual(source.patches, getState().patches);
  const carried = identical ? {} : carryWork(work, await read(source.patches, {}), getState());
  setState((state) => ({
    id: summary.id,
    style: summary.style === 'none' ? state.style : summary.style,
    work: mergeAll(work, [carried, state.work]),
    drafts: [...state.drafts, ...drafts.filter(({ key }) => state.drafts.every((draft) => draft.key !== key))],
  }));
  await addAnswers(source.answers);
}
