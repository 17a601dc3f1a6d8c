import { getState, setState } from '../state/store';
import { isTyping } from './is-typing';
import { SHORTCUTS } from './shortcuts';

/** Alt is left out: on many layouts it is how one types a bracket. */
function nameOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  const control = (ctrlKey || metaKey) && !altKey ? 'Ctrl+' : '';
  // Caps Lock must not turn "accept this" into "accept all".
  if (key.length === 1) return control + (shiftKey ? key.toUpperCase() : key.toLowerCase());
  return control + (shiftKey ? 'Shift+' : '') + key;
}

export function handleKey(event: KeyboardEvent): void {
  const { target, key } = event;
  if (document.querySelector('dialog[open], :popover-open')) return;
  // A dialog that is still loading is as good as open.
  if (getState().dialog !== null) {
    if (key === 'Escape') setState({ dialog: null });
    return;
  }
  if (isTyping(event)) {
    if (key === 'Escape' && target instanceof HTMLElement) target.blur();
    return;
  }
  if (key === 'Enter' && target instanceof Element && target.matches('button, a, summary, select')) return;
  if (event.altKey && /^\w$/.test(key)) return;

  const name = nameOf(event);
  const shortcuts = Object.values(SHORTCUTS).flat();
  const { run, once } = shortcuts.find(({ keys }) => keys.includes(name)) ?? {};
  const action = typeof run === 'object' ? run[getState().view] : run;
  if (!action) return;
  event.preventDefault();
  if (!(once && event.repeat)) action();
}
