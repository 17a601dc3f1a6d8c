// Every change to people's work passes through here: into the state, into storage and onto the undo stack.
import type { Work } from '../../review/model';
import { type Author, inverseOf, makeEdit, mergeWork } from '../../review/work';
import { saveEdit } from '../storage/autosave';
import { syncPreferences } from '../storage/preferences';
import { keepCursorShown } from './cursor';
import { notify } from './notice';
import { getState, setState, type Step } from './store';

const UNDO_DEPTH = 200;

export function edit(make: (work: Work, me: Author) => Work): void {
  const step = apply(make);
  if (step) setState((state) => ({ undo: [...state.undo.slice(1 - UNDO_DEPTH), step], redo: [] }));
  keepCursorShown();
}

/** Takes a new name, and puts it on what I have done here already. */
export function rename(name: string): void {
  void syncPreferences((held) => ({ ...held, me: { ...held.me, name } }));
  apply((work, me) => (work[me.id] ? makeEdit(work, me, {}) : {}));
}

export function undo(): void {
  retrace('undo', 'redo');
}

export function redo(): void {
  retrace('redo', 'undo');
}

function retrace(from: 'undo' | 'redo', to: 'undo' | 'redo'): void {
  const { [from]: steps, [to]: opposite } = getState();
  const step = steps.at(-1);
  if (!step) return notify({ text: `Nothing to ${from}.` });
  const back = apply((work, me) => makeEdit(work, me, step.inverse));
  setState({ [from]: steps.slice(0, -1), [to]: back ? [...opposite, back] : opposite });
  setState({ cursor: step.cursor, reveal: { align: 'nearest' } });
  keepCursorShown();
  notify({ text: from === 'undo' ? 'Undone.' : 'Redone.' });
}

/** Gives the step that would take the edit back, or null where it changed nothing. */
function apply(make: (work: Work, me: Author) => Work): Step | null {
  const { work, me, cursor } = getState();
  const made = make(work, me);
  const merged = mergeWork(work, made);
  if (merged === work) return null;
  // An Undo button that is still on show would now take back the wrong edit.
  notify(null);
  setState({ work: merged });
  saveEdit(made);
  return { inverse: inverseOf(work, me, made), cursor };
}
