import { create } from 'zustand';

export interface Notice {
  /** Code in it stands between backticks. */
  readonly text: string;
  /** A problem stays until it is dismissed. */
  readonly problem?: boolean;
  readonly action?: { readonly title: string; readonly run: () => void };
}

export const NOT_LOADED = 'A part of Autolens could not be loaded. Check that its server is running, and reload.';

export const useNotice = create<Notice | null>(() => null);

export function notify(notice: Notice | null): void {
  useNotice.setState(notice, true);
}

/** A refusal speaks for itself. It is told by name, since a class does not survive the way from the worker. */
export function explain(error: unknown): string {
  if (error instanceof Error && error.name === 'Refusal') return error.message;
  // Each browser words this in its own way.
  if (error instanceof TypeError && /import/i.test(error.message)) return NOT_LOADED;
  return `Autolens failed unexpectedly: ${error instanceof Error ? error.message : String(error)}`;
}

export function reportProblem(error: unknown): void {
  notify({ text: explain(error), problem: true });
}
