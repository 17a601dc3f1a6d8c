import type { Commit, Warning } from '../../patch/model';
import type { Review } from '../../review/model';
import { setState, type State } from '../state/store';
import { analyze, worker } from '../worker/client';
import type { ListedFile, PatchText } from '../worker/protocol';
import { afterPaint } from './after-paint';

export type Listing = Pick<State, 'commits' | 'files' | 'warnings'>;

export interface Reading extends Listing {
  readonly patches: readonly Blob[];
  readonly fingerprint: string;
}

/** The page redraws each time that the files have grown this much, which keeps the sum of its work linear. */
const GROWTH = 5;

/** Analyses patches in the worker. `show` is given what is ready, from the first screenful to all of it. */
export async function read(
  patches: readonly PatchText[],
  answers: Review['answers'],
  show: (listing: Listing) => void = () => {},
): Promise<Reading> {
  let commits: readonly Commit[] = [];
  let warnings: readonly Warning[] = [];
  const batches: ListedFile[][] = [];
  let files: readonly ListedFile[] = [];
  let shownBatches = 0;

  setState({ busy: { task: 'Reading the patch' } });
  for await (const batch of analyze(patches, answers)) {
    commits = commits.concat(batch.commits);
    warnings = warnings.concat(batch.warnings);
    batches.push(batch.files);
    if (batch.last || batches.length > shownBatches * GROWTH) {
      shownBatches = batches.length;
      files = batches.flat();
      show({ commits, files, warnings });
    }
    setState({ busy: batch.last ? null : { task: 'Reading the patch', share: batch.progress } });
    if (batches.length === 1) await afterPaint();
  }
  return { commits, files, warnings, ...(await worker.finish()) };
}
