// Changes the patches of the open review.
import type { Warning } from '../../patch/model';
import type { Review, Work } from '../../review/model';
import { carryWork, uncarryWork } from '../../review/revision';
import { mergeWork } from '../../review/work';
import { carryDrafts } from '../comments/carry-drafts';
import { cursorOn, keepCursorShown } from '../state/cursor';
import { getState, setState, type State, type Step } from '../state/store';
import { remember } from '../state/undo';
import { saveReview } from '../storage/autosave';
import { loadReview } from '../storage/saved-reviews';
import type { PatchText } from '../worker/protocol';
import { enqueue } from './queue';
import { read, type Reading } from './read';

/** What it takes to go back to the review as it was. */
interface Former extends Pick<State, 'id' | 'patches' | 'answers' | 'work'> {
  readonly carried: Work;
}

export async function revise(
  patches: readonly PatchText[],
  answers: Review['answers'],
  warnings: readonly Warning[] = [],
): Promise<void> {
  const former = await replace(patches, answers, warnings);
  remember(stepBackTo(() => former));
  await saveReview();
}

/** The review stays as it is until the new patches have been read to the end. */
async function replace(
  patches: readonly PatchText[],
  answers: Review['answers'],
  warnings: readonly Warning[] = [],
): Promise<Former> {
  const reading = await read(patches, answers);
  const before = getState();
  const carried = carryWork(before.work, before, reading);
  setState({ answers, work: mergeWork(before.work, carried) });
  swapIn({ ...reading, warnings: [...warnings, ...reading.warnings] });
  carryDrafts(before, reading);
  return { id: before.id, patches: before.patches, answers: before.answers, work: before.work, carried };
}

/** Going back waits its turn in the queue, so the step that redoes it learns only later where to. */
function stepBackTo(getFormer: () => Former | null): Step {
  function reverse() {
    let left: Former | null = null;
    enqueue(async () => {
      const former = getFormer();
      // Another review may have been opened meanwhile.
      if (!former || getState().id !== former.id) return;
      left = await replace(former.patches, former.answers);
      setState(({ work }) => ({ work: mergeWork(work, uncarryWork(work, former.work, former.carried)) }));
      await saveReview();
    });
    return stepBackTo(() => left);
  }
  return { title: 'the change of patch', reverse };
}

/** Takes in what another tab has saved of the open review. */
export async function catchUp(id: string | null): Promise<void> {
  const saved = id !== null && getState().id === id && (await loadReview(id).catch(() => null));
  if (!saved || getState().storageProblem) return;
  const { patches, answers } = saved.source;
  if (saved.summary.fingerprint !== getState().fingerprint) {
    swapIn(await read(patches, answers));
    setState({ answers, drafts: saved.drafts, undo: [], redo: [] });
  }
  setState(({ work }) => ({ work: mergeWork(work, saved.work) }));
}

/** Reads the review's patches again with more of a compiler's answers. Those that it has already hold. */
export async function addAnswers(more: Review['answers']): Promise<void> {
  const { patches, answers: held } = getState();
  if (Object.keys(more).every((key) => key in held)) return;
  const answers = { ...more, ...held };
  swapIn(await read(patches, answers));
  setState({ answers });
}

function swapIn(reading: Reading): void {
  const cursor = cursorOn(reading.files, getState().cursor?.hunk?.key ?? null);
  setState({ ...reading, cursor, pinned: null, match: -1, reveal: { align: 'nearest' } });
  keepCursorShown();
}
