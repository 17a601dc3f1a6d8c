import { useState } from 'react';
import { Sentence } from '../controls/Sentence';
import { explain } from '../state/notice';

/** A modal dialog covers the page's notices, so it shows its own failures. */
export function useAttempt() {
  const [problem, setProblem] = useState<string | null>(null);
  const [pending, setPending] = useState(false);

  function attempt(task: () => Promise<void>): void {
    setProblem(null);
    setPending(true);
    task()
      .catch((error: unknown) => setProblem(explain(error)))
      .finally(() => setPending(false));
  }
  return { problem, pending, attempt };
}

export function Problem({ text }: { readonly text: string | null }) {
  if (text === null) return null;
  return (
    <p className="callout tone-risk sentence" role="alert">
      <Sentence text={text} />
    </p>
  );
}
