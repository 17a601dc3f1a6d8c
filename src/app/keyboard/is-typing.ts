/** Whether a key or a paste is meant for a text field. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches('textarea, input:not([type="checkbox"])');
}
