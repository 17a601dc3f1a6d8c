import { linesOf } from '../../patch/lines';
import type { ReviewHunk } from '../../review/model';
import { anchorOnFile, anchorOnLines, type ThreadAnchor } from '../../review/threads';
import { goTo, goToFile } from '../state/cursor';
import { type Cursor, type Draft, getState, setState } from '../state/store';
import { offerUndo, remember } from '../state/undo';
import { saveDraft } from '../storage/autosave';
import type { ListedFile } from '../worker/protocol';
import { draftKeyFor } from './remarks';

/** Null takes the draft away. */
export function showDraft(key: string, draft: Draft | null): void {
  setState(({ drafts }) => {
    const index = drafts.findIndex((each) => each.key === key);
    return { drafts: drafts.toSpliced(index < 0 ? drafts.length : index, 1, ...(draft ? [draft] : [])) };
  });
}

export function putDraft(draft: Draft): void {
  showDraft(draft.key, draft);
  saveDraft(draft.key, draft.text === '' ? null : draft);
}

export function dropDraft(key: string): void {
  showDraft(key, null);
  saveDraft(key, null);
}

export function discardDraft(draft: Draft): void {
  dropDraft(draft.key);
  if (draft.text.trim() === '') return;
  function reverse() {
    putDraft(draft);
    return null;
  }
  remember({ title: 'discarding a draft', reverse });
  offerUndo('Draft discarded.');
}

/** Opens an editor, on what was typed there before if anything was. Editors left empty close. */
export function openDraft(draft: Draft): void {
  const kept = getState().drafts.filter(({ text }) => text !== '');
  setState({ drafts: kept, freshDraft: draft.key });
  if (!kept.some(({ key }) => key === draft.key)) putDraft(draft);
}

export function startComment(anchor: ThreadAnchor, text = ''): void {
  openDraft({ key: draftKeyFor(anchor), text, purpose: { kind: 'new', anchor } });
}

/** On the chosen lines; with none, on the hunk's first rewrite or changed line; with no hunk, on the file. */
export function startCommentAtCursor(): void {
  const { cursor, view } = getState();
  if (!cursor || view !== 'diff') {
    setState({ view: 'comments' });
    return startComment({ kind: 'review' });
  }
  const { file, hunk } = cursor;
  if (!hunk) return startCommentOnFile(file);
  const lines = cursor.lines ?? firstChange(hunk);
  if (!cursor.lines) goTo({ ...cursor, lines }, 'nearest');
  const { side, start, row } = lines;
  startComment(anchorOnLines(file, hunk, side, Math.min(start, row), Math.max(start, row)));
}

export function startCommentOnFile(file: ListedFile): void {
  goToFile(file);
  startComment(anchorOnFile(getState().files, file));
}

function firstChange(hunk: ReviewHunk): NonNullable<Cursor['lines']> {
  const side = hunk.added > 0 ? 'new' : 'old';
  const changed = linesOf(hunk).find((line) => line.kind !== 'context' && line.row[side] !== null);
  const row = hunk.rewrites[0]?.newMarks[0].row ?? changed?.row[side] ?? 0;
  return { side, row, start: row };
}
