import { useState } from 'react';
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
