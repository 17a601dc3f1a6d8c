// The one way in for pastes, files, samples and addresses.
import type { Warning } from '../../patch/model';
import { findLink, isReviewFile } from '../../review/recognize';
import { fetchSample, type Sample } from '../start/samples';
import { getState, setState } from '../state/store';
import { worker } from '../worker/client';
import type { HeldReview, PatchText } from '../worker/protocol';
import { pageAddress } from './address';
import { openPatches } from './open';
import { ask } from './question';
import { enqueue } from './queue';

const ONE_WORD = /^\s*\S{1,2000}\s*$/;

export function bringText(text: string): void {
  enqueue(() => openText(text), text);
}

export function bringFiles(files: readonly File[]): void {
  // A series is numbered, and a drop comes in any order.
  const ordered = files.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  enqueue(() => openFiles(ordered));
}

export function bringSample(sample: Sample): void {
  enqueue(async () => openPatches([await fetchSample(sample)], []));
}

export async function openText(text: string): Promise<void> {
  if (ONE_WORD.test(text) && (await openFromService(text))) return;
  const link = findLink(text);
  if (link) {
    setState({ busy: { task: 'Opening the link' } });
    return openReceived(await worker.openLink(link, pageAddress()));
  }
  return isReviewFile(text) ? openFiles([new Blob([text])]) : takePatches([text], []);
}

/** Resolves to whether the text is the address of something on Gerrit or GitHub. */
async function openFromService(text: string): Promise<boolean> {
  const [gerrit, github] = await Promise.all([import('../../review/gerrit'), import('../../review/github')]);
  const download = gerrit.findGerritDownload(text);
  const source = github.findGitHubSource(text);
  if (download) ask({ kind: 'gerrit', download });
  else if (source) {
    setState({ busy: { task: `Loading ${source.title} from GitHub` } });
    await openFiles([new Blob([await github.loadFromGitHub(source)])]);
  }
  return download !== null || source !== null;
}

async function openFiles(files: readonly Blob[]): Promise<void> {
  setState({ busy: { task: 'Reading the patch' } });
  const { patches, reviews, warnings } = await worker.unpack(files);
  for (const review of reviews) await openReceived(review);
  if (patches.length > 0) await takePatches(patches, warnings);
}

async function openReceived(review: HeldReview): Promise<void> {
  await (await import('./receive')).openReceived(review);
}

async function takePatches(patches: readonly PatchText[], warnings: readonly Warning[]): Promise<void> {
  if (getState().files.length === 0) return openPatches(patches, warnings);
  const { joinReview } = await import('./join');
  await joinReview(patches, warnings);
}
