import type { Warning } from '../../patch/model';
import { counted } from '../controls/wording';
import { notify } from '../state/notice';
import { selectProgress } from '../state/selectors';
import { getState, setState } from '../state/store';
import { worker } from '../worker/client';
import type { PatchText } from '../worker/protocol';
import { openPatches } from './open';
import { askPurpose } from './question';
import { enqueue } from './queue';
import { revise } from './revise';

/** Takes patches that are brought while a review is open. */
export async function joinReview(patches: readonly PatchText[], warnings: readonly Warning[]): Promise<void> {
  const { files, patches: held, answers } = getState();
  const paths = await worker.pathsIn(patches);
  const shared = new Set(files.map((file) => file.path).filter((path) => paths.has(path))).size;
  setState({ busy: null });
  const purpose = shared === 0 ? 'addition' : await askPurpose(shared);
  if (purpose === null) return;
  if (purpose === 'new') return openPatches(patches, warnings);

  if (purpose === 'addition') await revise([...held, ...patches], answers, warnings);
  // In another revision an unchanged line may have another type, so a compiler's answers lapse.
  else await revise(patches, {}, warnings);
  const { hunks, open } = selectProgress(getState());
  notify({
    text:
      purpose === 'addition'
        ? `Added ${counted(paths.size, 'file')} to this review.`
        : `Now on the next revision: ${counted(hunks - open, 'hunk')} still decided, ${open} open.`,
    action: { title: 'Undo', run: () => enqueue(() => revise(held, answers)) },
  });
}
