// Every change to people's work passes through here: into the state, into storage and onto the undo stack.
import type { Work } from '../../review/model';
import { type Author, inverseOf, makeEdit, mergeWork } from '../../review/work';
import { saveEdit } from '../storage/autosave';
import { syncPreferences } from '../storage/preferences';
import { cursorOn, keepCursorShown } from './cursor';
import { getState, setState, type Step } from './store';
import { remember } from './undo';

type Edit = (work: Work, me: Author) => Work;

/** `title` names the edit after "Undone:". Returns whether it changed anything. */
export function edit(title: string, make: Edit): boolean {
  const step = apply(title, make);
  if (step) remember(step);
  keepCursorShown();
  return step !== null;
}

/** Takes a new name, and puts it on what I have done here already. */
export function rename(name: string): void {
  void syncPreferences((held) => ({ ...held, me: { ...held.me, name } }));
  apply('the name', (work, me) => (work[me.id] ? makeEdit(work, me, {}) : {}));
}

function apply(title: string, make: Edit): Step | null {
  const { work, me, cursor } = getState();
  const made = make(work, me);
  const merged = mergeWork(work, made);
  if (merged === work) return null;
  setState({ work: merged });
  saveEdit(made);

  const inverse = inverseOf(work, me, made);
  function reverse() {
    const opposite = apply(title, (current, author) => makeEdit(current, author, inverse));
    const { files } = getState();
    // The patches may have been read again since.
    const stale = cursor !== null && files[cursor.file.index] !== cursor.file;
    setState({ cursor: stale ? cursorOn(files, cursor.hunk?.key ?? null) : cursor, reveal: { align: 'nearest' } });
    keepCursorShown();
    return opposite;
  }
  return { title, reverse };
}
