import { decideHunks, decisionOn, pureSameHunks } from '../../review/decisions';
import type { Decision, ReviewHunk } from '../../review/model';
import { counted } from '../controls/wording';
import type { ListedFile } from '../worker/protocol';
import { goTo, nextOpenHunk } from './cursor';
import { edit } from './edits';
import { notify } from './notice';
import { derive, isOpen, selectInReach, selectProgress, shownFile } from './selectors';
import { getState, type Place, setState, type State } from './store';
import { offerUndo } from './undo';

export function decideHunk({ file, hunk }: Place, decision: Decision | null): void {
  if (!hunk) return;
  const { cursor, files } = getState();
  setState({ pinned: null, cursor: cursor?.hunk === hunk ? cursor : { file: files[file.index] ?? file, hunk } });
  edit('the decision on a hunk', (work, me) => decideHunks(work, me, [hunk], decision));
}

export function decideAndGoOn(decision: Decision): void {
  const { cursor } = getState();
  if (!cursor) return;
  decideHunk(cursor, decision);
  const state = getState();
  const next = nextOpenHunk({ ...state, cursor });
  if (next) goTo(next, 'nearest');
  else notify({ text: selectProgress(state).open === 0 ? 'Every hunk is decided.' : 'Every hunk on show is decided.' });
}

/** What filters hide is left alone, and so is a flag when the rest is accepted. */
export function decideFile(file: ListedFile, decision: Decision | null): void {
  const state = getState();
  const shown = shownFile(state, file)?.hunks ?? [];
  decideMany(decision === 'accepted' ? openAmong(state, shown) : shown, decision);
}

/** Accepts what is open in a file; where nothing is, opens again what was accepted. Flags stay. */
export function toggleReviewed(file: ListedFile): void {
  const state = getState();
  const shown = shownFile(state, file)?.hunks ?? [];
  if (openAmong(state, shown).length > 0) return decideFile(file, 'accepted');
  const accepted = shown.filter((hunk) => decisionOn(state.work, state.me.id, hunk) === 'accepted');
  decideMany(accepted, null);
}

const selectPureSame = derive([selectInReach], pureSameHunks);

export const selectOpenPureSame = derive(
  [selectPureSame, (state) => state.work, (state) => state.me],
  (hunks, work, me) => openAmong({ work, me }, hunks),
);

export function acceptPureSame(): void {
  decideMany(selectOpenPureSame(getState()), 'accepted');
}

export function openAmong(state: Pick<State, 'work' | 'me'>, hunks: readonly ReviewHunk[]): ReviewHunk[] {
  return hunks.filter((hunk) => isOpen(state, hunk));
}

function decideMany(hunks: readonly ReviewHunk[], decision: Decision | null): void {
  const many = counted(hunks.length, 'hunk');
  const changed =
    hunks.length > 0 && edit(`the decision on ${many}`, (work, me) => decideHunks(work, me, hunks, decision));
  if (changed) offerUndo(`${many} ${decision ?? 'cleared'}.`);
}
