// Keeps storage, and this review's other tabs, in step with the state. A failure is shown, and never stops the review.
import type { Work } from '../../review/model';
import { selectProgress, selectTitle } from '../state/selectors';
import { type Draft, getState, setState, type State, useStore } from '../state/store';
import type { Summary } from './database';
import { writeReview } from './saved-reviews';
import { leaveUnfinishedWrites, type Write, write } from './writes';

/** `saved` says that the review has been saved anew, and may have other patches. */
export type TabMessage = Write | { readonly review: string; readonly kind: 'saved' };

export const tabs = new BroadcastChannel('autolens');

const SUMMARY_DELAY_MS = 300;

function tell(message: TabMessage): void {
  tabs.postMessage(message);
}

function describe(error: unknown): string {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = full ? 'The browser’s storage is full' : 'The browser does not let Autolens use its storage';
  return `${cause}, so this review is not being saved. It still works: to keep it, download a review file from Share.`;
}

function reportFailure(error: unknown): void {
  setState({ storageProblem: describe(error) });
}

function standing(state: State): Pick<Summary, 'hunks' | 'decided' | 'focus' | 'saved'> {
  const { hunks, open } = selectProgress(state);
  return { hunks, decided: hunks - open, focus: state.cursor?.hunk?.key ?? null, saved: Date.now() };
}

/** Resolves to whether it is saved. */
export async function saveReview(): Promise<boolean> {
  const state = getState();
  const { id, fingerprint, patches, answers, style, work, drafts } = state;
  if (id === null || fingerprint === null) return false;
  const summary = { id, fingerprint, title: selectTitle(state), style, ...standing(state) };
  try {
    await writeReview({ summary, source: { id, patches, answers }, work, drafts });
  } catch (error) {
    reportFailure(error);
    return false;
  }
  setState({ storageProblem: null });
  tell({ review: id, kind: 'saved' });
  return true;
}

export function saveEdit(work: Work): void {
  const { id, storageProblem } = getState();
  if (id === null) return;
  save({ review: id, kind: 'edit', work });
  // After a failure the log has gaps, so all is tried again.
  if (storageProblem) void saveReview();
}

export function saveDraft(key: string, draft: Draft | null): void {
  const { id } = getState();
  if (id !== null) save({ review: id, kind: 'draft', key, draft });
}

function save(change: Write): void {
  tell(change);
  write(change).then((present) => present || saveReview(), reportFailure);
}

/** Saves the style guide at once, and the progress and the cursor when they come to rest or the review is left. */
export function keepSummarySaved(): void {
  let timer: number | undefined;
  let unsaved: State | undefined;
  function flush() {
    window.clearTimeout(timer);
    if (unsaved?.id) save({ review: unsaved.id, kind: 'summary', change: standing(unsaved) });
    unsaved = undefined;
  }

  window.addEventListener('pagehide', () => {
    flush();
    leaveUnfinishedWrites();
  });
  useStore.subscribe((state, before) => {
    const { id, style } = state;
    if (id !== before.id) return flush();
    if (id === null) return;
    if (style !== before.style) save({ review: id, kind: 'summary', change: { style } });
    if (state.fingerprint === null || (state.work === before.work && state.cursor?.hunk === before.cursor?.hunk))
      return;
    unsaved = state;
    window.clearTimeout(timer);
    timer = window.setTimeout(flush, SUMMARY_DELAY_MS);
  });
}

export function hasUnsavedWork(): boolean {
  const { storageProblem, work, drafts } = getState();
  return storageProblem !== null && Object.keys(work).length + drafts.length > 0;
}
