import { notify } from './notice';
import { getState, setState, type Step } from './store';

const DEPTH = 200;

export function remember(step: Step): void {
  // An Undo button that is still on show would now take back the wrong step.
  notify(null);
  setState((state) => ({ undo: [...state.undo.slice(1 - DEPTH), step], redo: [] }));
}

/** Tells of the step just remembered. */
export function offerUndo(text: string): void {
  notify({ text, action: { title: 'Undo', run: undo } });
}

export function undo(): void {
  retrace('undo', 'redo');
}

export function redo(): void {
  retrace('redo', 'undo');
}

function retrace(from: 'undo' | 'redo', to: 'undo' | 'redo'): void {
  const { [from]: steps, [to]: opposites } = getState();
  const step = steps.at(-1);
  if (!step) return notify({ text: `Nothing to ${from}.` });
  const opposite = step.reverse();
  setState({ [from]: steps.slice(0, -1), [to]: opposite ? [...opposites, opposite] : [] });
  notify({ text: `${from === 'undo' ? 'Undone' : 'Redone'}: ${step.title}.` });
}
