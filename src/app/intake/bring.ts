// The one way in for pastes, files, samples and addresses.
import { create } from 'zustand';
import type { Warning } from '../../patch/model';
import { Refusal } from '../../patch/refusal';
import { findGerritDownload } from '../../review/gerrit';
import { findGitHubSource, loadFromGitHub } from '../../review/github';
import { findLink, isReviewFile } from '../../review/recognize';
import { counted } from '../controls/wording';
import { explain, notify, reportProblem } from '../state/notice';
import { selectProgress } from '../state/selectors';
import { getState, setState } from '../state/store';
import { worker } from '../worker/client';
import type { PatchText } from '../worker/protocol';
import { pageAddress } from './address';
import { openPatches, openReceived } from './open';
import { ask, askPurpose } from './question';
import { revise } from './revise';

/** Why the start screen's last input was not opened, and the text to put back in its box. */
export const useRefused = create<{ readonly message: string; readonly text: string } | null>(() => null);

let queue = Promise.resolve();

/** One thing at a time, so that quick pastes make one review, in their order. */
export function enqueue(task: () => Promise<void> | void, text = ''): void {
  queue = queue.then(async () => {
    try {
      await task();
      useRefused.setState(null, true);
    } catch (error) {
      if (getState().files.length > 0) reportProblem(error);
      else useRefused.setState({ message: explain(error), text }, true);
    }
    setState({ busy: null });
  });
}

export function bringText(text: string): void {
  enqueue(() => openText(text), text);
}

export function bringFiles(files: readonly File[]): void {
  // A series is numbered, and a drop comes in any order.
  const ordered = files.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  enqueue(() => openFiles(ordered));
}

export function bringSample(path: string): void {
  enqueue(async () => {
    const response = await fetch(path);
    if (!response.ok) throw new Refusal(`The sample could not be loaded (${response.status}).`);
    await openPatches([await response.text()], []);
  });
}

export async function openText(text: string): Promise<void> {
  const download = findGerritDownload(text);
  if (download) return ask({ kind: 'gerrit', download });

  const source = findGitHubSource(text);
  if (source) {
    setState({ busy: { task: `Loading ${source.title} from GitHub` } });
    return openFiles([new Blob([await loadFromGitHub(source)])]);
  }

  const link = findLink(text);
  if (link) {
    setState({ busy: { task: 'Opening the link' } });
    return openReceived(await worker.openLink(link, pageAddress()));
  }
  return isReviewFile(text) ? openFiles([new Blob([text])]) : takePatches([text], []);
}

async function openFiles(files: readonly Blob[]): Promise<void> {
  setState({ busy: { task: 'Reading the patch' } });
  const { patches, reviews, warnings } = await worker.unpack(files);
  for (const review of reviews) await openReceived(review);
  if (patches.length > 0) await takePatches(patches, warnings);
}

async function takePatches(patches: readonly PatchText[], warnings: readonly Warning[]): Promise<void> {
  const { files, patches: held, answers } = getState();
  if (files.length === 0) return openPatches(patches, warnings);

  const paths = await worker.pathsIn(patches);
  const shared = new Set(files.map((file) => file.path).filter((path) => paths.has(path))).size;
  setState({ busy: null });
  const purpose = shared === 0 ? 'addition' : await askPurpose(shared);
  if (purpose === null) return;
  if (purpose === 'new') return openPatches(patches, warnings);

  if (purpose === 'addition') await revise([...held, ...patches], answers, warnings);
  // In another revision an unchanged line may have another type, so a compiler's answers lapse.
  else await revise(patches, {}, warnings);
  const { hunks, open } = selectProgress(getState());
  notify({
    text:
      purpose === 'addition'
        ? `Added ${counted(paths.size, 'file')} to this review.`
        : `Now on the next revision: ${counted(hunks - open, 'hunk')} still decided, ${open} open.`,
    action: { title: 'Undo', run: () => enqueue(() => revise(held, answers)) },
  });
}
