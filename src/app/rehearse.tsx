// Code is several times slower on its first run. So while the start screen waits for a paste, the worker analyses
// the samples and the page draws one out of sight, so that the real one finds everything compiled.
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { ReviewScreen } from './App';
import { afterPaint } from './intake/after-paint';
import { fetchSample, SAMPLES } from './start/samples';
import { cursorOn } from './state/cursor';
import { getState, NO_REVIEW, setState } from './state/store';
import { worker } from './worker/client';
import type { Batch } from './worker/protocol';

const ROUNDS = 8;
const DRAWINGS = 3;

export async function rehearse(): Promise<void> {
  const [samples] = await Promise.all([Promise.all(SAMPLES.map(fetchSample)), ReviewScreen.preload()]);
  for (let round = 0; round < ROUNDS && isWaiting(); round++) {
    const batch = await worker.rehearse(samples);
    if (round < DRAWINGS && batch && isWaiting()) draw(batch);
    await afterPaint();
  }
}

function isWaiting(): boolean {
  const { files, busy } = getState();
  return files.length === 0 && busy === null;
}

/** All in one task, so that nothing else ever sees the sample in the state or in the document. */
function draw({ commits, files }: Batch): void {
  const stage = document.body.appendChild(document.createElement('div'));
  const root = createRoot(stage);
  setState({ commits, files, cursor: cursorOn(files, null), rehearsing: true });
  flushSync(() => root.render(<ReviewScreen />));
  root.unmount();
  stage.remove();
  setState({ ...NO_REVIEW, rehearsing: false });
}
