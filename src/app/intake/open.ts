// Opens a review: a new one or a saved one.
import type { Warning } from '../../patch/model';
import { Refusal } from '../../patch/refusal';
import type { Review } from '../../review/model';
import { newId } from '../../review/work';
import { cursorOn, goToKey } from '../state/cursor';
import { notify } from '../state/notice';
import { getState, NO_REVIEW, setState, type State } from '../state/store';
import { hasUnsavedWork, saveReview } from '../storage/autosave';
import { findReview, loadReview } from '../storage/saved-reviews';
import type { PatchText } from '../worker/protocol';
import { showInAddress } from './address';
import { read } from './read';

export async function openPatches(patches: readonly PatchText[], warnings: readonly Warning[]): Promise<void> {
  await display(patches, {}, { warnings });
  const known = await adopt();
  if (known && Object.keys(getState().work).length > 0)
    notify({ text: 'You have reviewed this patch before: your work is back.' });
  await keep();
}

export async function openSaved(id: string): Promise<void> {
  const saved = await loadReview(id).catch(() => null);
  if (!saved) throw new Refusal('That review is not saved in this browser. To pass a review on, use Share.');
  const { summary, source, work, drafts } = saved;
  await display(source.patches, source.answers, { id, style: summary.style, work, drafts }, summary.focus);
  showInAddress(id);
}

function checkMayLeave(): void {
  if (!hasUnsavedWork() || confirm('This review could not be saved. Leave it, and lose your work on it?')) return;
  throw new Refusal('The review stays open. To keep it, download a review file from Share.');
}

export function closeReview(): void {
  checkMayLeave();
  notify(null);
  setState(NO_REVIEW);
  showInAddress(null);
}

/** Shows the files as they come. A patch that is refused half-way leaves the page as it was. */
export async function display(
  patches: readonly PatchText[],
  answers: Review['answers'],
  start: Partial<State>,
  focus: string | null = null,
): Promise<void> {
  checkMayLeave();
  const before = getState();
  let first = true;
  try {
    const reading = await read(patches, answers, ({ commits, files, warnings }) => {
      const fresh = first && { ...NO_REVIEW, answers, ...start, cursor: cursorOn(files, null) };
      first = false;
      setState({ ...fresh, commits, files, warnings: [...(start.warnings ?? []), ...warnings] });
    });
    setState({ patches: reading.patches, fingerprint: reading.fingerprint });
    // Not for a reviewer who has set off already.
    const { view, cursor } = getState();
    if (view === 'diff' && cursor?.hunk === cursorOn(reading.files, null)?.hunk) goToKey(focus);
  } catch (error) {
    if (!first) setState({ ...before, me: getState().me });
    throw error;
  }
}

/** Makes the review on show one with the saved review of the same patch, and resolves to whether there is one. */
export async function adopt(): Promise<boolean> {
  const saved = await findReview(getState().fingerprint ?? '').catch(() => null);
  if (saved) await (await import('./merge-saved')).mergeSaved(saved);
  else setState({ id: newId() });
  return saved !== null;
}

/** Where saving fails, the address stays as it is: if it is a link, a reload still opens it. */
export async function keep(): Promise<void> {
  if (await saveReview()) showInAddress(getState().id);
}
