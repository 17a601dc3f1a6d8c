import { create } from 'zustand';
import { explain, reportProblem } from '../state/notice';
import { getState, setState } from '../state/store';
import { workerFailure } from '../worker/client';

/** Why the start screen's last input was not opened, and the text to put back in its box. */
export const useRefused = create<{ readonly message: string; readonly text: string } | null>(() => null);

let queue = Promise.resolve();

/** One thing at a time, so that quick pastes make one review, in their order. */
export function enqueue(task: () => Promise<void> | void, text = ''): void {
  queue = queue.then(async () => {
    try {
      await Promise.race([task(), workerFailure]);
      useRefused.setState(null, true);
    } catch (error) {
      if (getState().files.length > 0) reportProblem(error);
      else useRefused.setState({ message: explain(error), text }, true);
    }
    setState({ busy: null });
  });
}
