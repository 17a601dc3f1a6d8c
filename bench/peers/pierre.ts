import { CodeView, parsePatchFiles } from '@pierre/diffs';
import { WorkerPoolManager } from '@pierre/diffs/worker';
import type { Prepare } from './main';

const theme = 'pierre-light';

export const prepare: Prepare = async (viewer) => {
  const pool = new WorkerPoolManager(
    // Small files are coloured at once, which its docs advise as quicker than asking the worker.
    {
      mainThreadMaxCharacters: 20_000,
      workerFactory: () => new Worker(new URL('@pierre/diffs/worker/worker.js', import.meta.url), { type: 'module' }),
    },
    // Its fastest highlighter, with the languages of `.cc` and `.h` files loaded ahead.
    { theme, preferredHighlighter: 'highlights', langs: ['cpp', 'objective-cpp'] },
  );
  await pool.initialize();
  const view = new CodeView({ theme, diffStyle: 'split', stickyHeaders: true }, pool);
  view.setup(viewer);

  return (patch) => {
    const files = parsePatchFiles(patch, { cacheKeyPrefix: 'patch' }).flatMap(({ files }) => files);
    view.setItems(files.map((fileDiff, index) => ({ id: String(index), type: 'diff', fileDiff })));
  };
};
