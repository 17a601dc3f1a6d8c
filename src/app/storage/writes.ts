// Small changes to a saved review. Leaving the page aborts the transactions that are still queued, so those changes
// are left in localStorage, which is written at once, for the next page to finish.
import type { Work } from '../../review/model';
import { newId } from '../../review/work';
import type { Draft } from '../state/store';
import type { Summary } from './database';
import { appendEdit, updateSummary, writeDraft } from './saved-reviews';

export type Write = { readonly review: string } & (
  | { readonly kind: 'edit'; readonly work: Work }
  | { readonly kind: 'draft'; readonly key: string; readonly draft: Draft | null }
  | { readonly kind: 'summary'; readonly change: Partial<Summary> }
);

const PREFIX = 'autolens-unfinished-1-';

const queued = new Set<Write>();

/** Resolves to false where an edit finds that its review has been deleted. */
export async function write(change: Write): Promise<boolean> {
  queued.add(change);
  try {
    if (change.kind === 'edit') return await appendEdit(change.review, change.work);
    if (change.kind === 'draft') await writeDraft(change.review, change.key, change.draft);
    else await updateSummary(change.review, change.change);
    return true;
  } finally {
    queued.delete(change);
  }
}

export function leaveUnfinishedWrites(): void {
  if (queued.size > 0) localStorage.setItem(PREFIX + newId(), JSON.stringify([...queued]));
}

export async function finishWrites(): Promise<void> {
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    const changes: Write[] = JSON.parse(localStorage.getItem(key) ?? '[]');
    await Promise.all(changes.map(write));
    localStorage.removeItem(key);
  }
}
