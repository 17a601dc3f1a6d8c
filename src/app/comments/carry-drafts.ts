import { createAnchorMover } from '../../review/matching/move-anchor';
import { matchHunks } from '../../review/matching/twins';
import type { Analysis } from '../../review/model';
import { getState } from '../state/store';
import { dropDraft, putDraft } from './drafts';
import { draftKeyFor } from './remarks';

/** Moves half-typed comments to where their lines are in the next revision, as saved ones are moved. */
export function carryDrafts(before: Analysis, after: Analysis): void {
  const onLines = getState().drafts.flatMap(({ key, text, purpose }) =>
    purpose.kind === 'new' && purpose.anchor.kind === 'lines' ? { key, text, anchor: purpose.anchor } : [],
  );
  if (onLines.length === 0) return;
  const moveAnchor = createAnchorMover(before.files, after.files, matchHunks(before, after));
  for (const { key } of onLines) dropDraft(key);
  for (const { text, anchor } of onLines) {
    const moved = moveAnchor(anchor);
    // Two drafts that land on one place become one, so that neither is lost.
    const there = getState().drafts.find(({ key }) => key === draftKeyFor(moved));
    putDraft({
      key: draftKeyFor(moved),
      text: there ? `${there.text}\n${text}` : text,
      purpose: { kind: 'new', anchor: moved },
    });
  }
}
