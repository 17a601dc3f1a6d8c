import { create } from 'zustand';
import type { GerritDownload } from '../../review/gerrit';

export type Purpose = 'revision' | 'addition' | 'new';

/** What the reviewer is asked, or told, about something brought. */
export type Question =
  | { readonly kind: 'overlap'; readonly shared: number; readonly answer: (purpose: Purpose | null) => void }
  | { readonly kind: 'gerrit'; readonly download: GerritDownload };

export const useQuestion = create<Question | null>(() => null);

export function ask(question: Question | null): void {
  useQuestion.setState(question, true);
}

/** A patch that touches files of the open review may be its next revision or its next commit: only its user knows. */
export function askPurpose(shared: number): Promise<Purpose | null> {
  return new Promise((resolve) => {
    const answer = (purpose: Purpose | null) => {
      ask(null);
      resolve(purpose);
    };
    ask({ kind: 'overlap', shared, answer });
  });
}
