import type { Warning } from '../../patch/model';
import { counted } from '../controls/wording';
import { notify } from '../state/notice';
import { selectProgress } from '../state/selectors';
import { getState, setState } from '../state/store';
import { offerUndo } from '../state/undo';
import { worker } from '../worker/client';
import type { PatchText } from '../worker/protocol';
import { openPatches } from './open';
import { choose, type Option } from './question';
import { catchUp, revise } from './revise';

type Purpose = 'revision' | 'addition' | 'new';

/** Takes patches that are brought while a review is open. */
export async function joinReview(patches: readonly PatchText[], warnings: readonly Warning[]): Promise<void> {
  const known = await worker.findAmong(patches, getState().patches);
  const fresh = patches.filter((_, index) => !known[index]);
  if (fresh.length === 0) return notify({ text: 'That patch is in this review already.' });
  const paths = await worker.pathsIn(fresh);
  setState({ busy: null });
  const purpose = await findPurpose(paths);
  // Another tab may have changed the patches while the question was open.
  await catchUp(getState().id);

  switch (purpose) {
    case 'new':
      return openPatches(patches, warnings);
    case 'addition':
      await revise([...getState().patches, ...fresh], getState().answers, warnings);
      return offerUndo(`Added ${counted(paths.size, 'file')} to this review.`);
    case 'revision': {
      // In another revision an unchanged line may have another type, so a compiler's answers lapse.
      await revise(patches, {}, warnings);
      const { hunks, open } = selectProgress(getState());
      return offerUndo(`Now on the next revision: ${counted(hunks - open, 'hunk')} still decided, ${open} open.`);
    }
    case null:
  }
}

/** A patch that touches files of the open review may be its next revision or its next commit: only its user knows. */
async function findPurpose(paths: ReadonlySet<string | null>): Promise<Purpose | null> {
  const held = [...new Set(getState().files.map(({ path }) => path))];
  const shared = held.filter((path) => paths.has(path)).length;
  if (shared === 0) return 'addition';

  const options: Option<Purpose>[] = [
    [
      'revision',
      'The next revision',
      'It replaces the whole patch. Unchanged hunks keep their decisions and comments.',
    ],
    ['addition', 'More of the same review', 'It is added after what is here, like the next commit of a series.'],
  ];
  return choose('What is this patch?', `It touches ${shared} of the open review’s ${counted(held.length, 'file')}.`, [
    ...(shared * 2 >= held.length ? options : options.toReversed()),
    ['new', 'A separate review', 'This one stays among the recent reviews.'],
  ]);
}
