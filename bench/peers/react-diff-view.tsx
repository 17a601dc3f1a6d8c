import 'react-diff-view/style/index.css';
import { Diff, parseDiff } from 'react-diff-view';
import { createRoot } from 'react-dom/client';
import type { Prepare } from './main';

/** With no syntax colours, which would only add to its time. */
export const prepare: Prepare = async (viewer) => {
  const root = createRoot(viewer);
  return (patch) =>
    root.render(
      parseDiff(patch).map(({ type, hunks }, index) => (
        <Diff key={index} viewType="split" diffType={type} hunks={hunks} />
      )),
    );
};
