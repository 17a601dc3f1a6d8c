// Changes the patches of the open review.
import type { Warning } from '../../patch/model';
import type { Review } from '../../review/model';
import { carryWork } from '../../review/revision';
import { mergeWork } from '../../review/work';
import { keepCursorShown } from '../state/cursor';
import { getState, NO_REVIEW, setState } from '../state/store';
import { remember } from '../state/undo';
import { saveReview } from '../storage/autosave';
import { loadReview } from '../storage/saved-reviews';
import type { PatchText } from '../worker/protocol';
import { cursorOn } from './open';
import { enqueue } from './queue';
import { read, type Reading } from './read';

/** The review stays as it is until the new patches have been read to the end. */
export async function revise(
  patches: readonly PatchText[],
  answers: Review['answers'],
  warnings: readonly Warning[] = [],
): Promise<void> {
  const reading = await read(patches, answers);
  const before = getState();
  setState({ answers, work: mergeWork(before.work, carryWork(before.work, before, reading)) });
  swapIn({ ...reading, warnings: [...warnings, ...reading.warnings] });
  function reverse() {
    enqueue(() => revise(before.patches, before.answers).then(() => setState({ undo: [] })));
    return null;
  }
  remember({ title: 'the change of patch', reverse });
  await saveReview();
}

/** Takes in what another tab has saved of the open review. */
export async function catchUp(id: string): Promise<void> {
  const saved = getState().id === id && (await loadReview(id));
  if (!saved) return;
  const { patches, answers } = saved.source;
  if (saved.summary.fingerprint !== getState().fingerprint) swapIn(await read(patches, answers));
  setState(({ work }) => ({ answers, work: mergeWork(work, saved.work) }));
}

function swapIn(reading: Reading): void {
  const { undo, redo, pinned, match } = NO_REVIEW;
  const cursor = cursorOn(reading.files, getState().cursor?.hunk?.key ?? null);
  setState({ ...reading, cursor, undo, redo, pinned, match, reveal: { align: 'nearest' } });
  keepCursorShown();
}
