import { create } from 'zustand';
import type { GerritDownload } from '../../review/gerrit';

interface Choosing {
  readonly kind: 'choice';
  readonly title: string;
  readonly situation: string;
  /** The first is the default. */
  readonly options: readonly { readonly title: string; readonly effect: string; readonly pick: () => void }[];
  readonly cancel: () => void;
}

/** What the reviewer is asked, or told, about something brought. */
export type Question = Choosing | { readonly kind: 'gerrit'; readonly download: GerritDownload };

export type Option<Choice> = readonly [choice: Choice, title: string, effect: string];

export const useQuestion = create<Question | null>(() => null);

export function ask(question: Question | null): void {
  useQuestion.setState(question, true);
}

/** Resolves to null if the dialog is closed. */
export function choose<const Choice>(title: string, situation: string, choices: readonly Option<Choice>[]) {
  return new Promise<Choice | null>((resolve) => {
    const answer = (choice: Choice | null) => () => {
      ask(null);
      resolve(choice);
    };
    const options = choices.map(([choice, name, effect]) => ({ title: name, effect, pick: answer(choice) }));
    ask({ kind: 'choice', title, situation, options, cancel: answer(null) });
  });
}
