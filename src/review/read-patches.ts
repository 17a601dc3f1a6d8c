import { MAX_PATCH_SIZE } from '../patch/limit';
import type { Commit, PatchEvent } from '../patch/model';
import { readPatch } from '../patch/read-patch';
import { Refusal } from '../patch/refusal';
import { groupBy } from './group-by';

/** A patch that has been read as far as its first commit. */
interface OpenPatch {
  readonly size: number;
  readonly commit: Commit | null;
  /** The warnings that came before that commit. */
  readonly preamble: readonly PatchEvent[];
  readonly rest: Iterable<PatchEvent>;
}

/**
 * Reads a review's patches as one. Rietveld shows a file a page, so pages of one title make one commit, as do
 * untitled diffs. Such patches are read next to each other, in whatever order they were brought.
 * Among several patches, a message says which it is about: by its name where one is given, else by its number.
 */
export function* readPatches(patches: readonly string[], names: readonly string[] = []): Generator<PatchEvent> {
  const total = checkTotalSize(patches);
  const opened = patches.map((text, index) => {
    const name = names[index] ?? `Patch ${index + 1} of ${patches.length}`;
    return open(text.length, patches.length > 1 ? named(name, readPatch(text)) : readPatch(text));
  });
  const groups = groupBy(opened, (patch) => (patch.commit?.hash === null ? patch.commit.title : patch));
  let current: Commit | null = null;
  let done = 0;
  let anyFile = false;
  for (const { size, commit, preamble, rest } of [...groups.values()].flat()) {
    yield* preamble;
    if (commit && !continues(current, commit)) yield { kind: 'commit', commit };
    current = commit;
    for (const event of rest) {
      if (event.kind === 'commit') current = event.commit;
      anyFile ||= event.kind === 'file';
      yield event.kind === 'file'
        ? { kind: 'file', file: event.file, progress: (done + event.progress * size) / total }
        : event;
    }
    done += size;
  }
  if (!anyFile) throw new Refusal('There is no diff here, only a cover letter.');
}

function continues(current: Commit | null, next: Commit): boolean {
  return current?.hash === null && next.hash === null && current.title === next.title;
}

function* named(name: string, events: Iterable<PatchEvent>): Generator<PatchEvent> {
  try {
    for (const event of events) {
      yield event.kind === 'warning'
        ? { kind: 'warning', warning: { message: `${name}: ${event.warning.message}` } }
        : event;
    }
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${name}: ${error.message}`) : error;
  }
}

function open(size: number, rest: Generator<PatchEvent>): OpenPatch {
  const preamble: PatchEvent[] = [];
  // Leaving a for-of loop would close the generator.
  for (let step = rest.next(); !step.done; step = rest.next()) {
    if (step.value.kind === 'commit') return { size, commit: step.value.commit, preamble, rest };
    preamble.push(step.value);
  }
  return { size, commit: null, preamble, rest };
}

function checkTotalSize(patches: readonly string[]): number {
  const total = patches.reduce((sum, text) => sum + text.length, 0);
  if (patches.length > 1 && total > MAX_PATCH_SIZE) {
    throw new Refusal(`These patches together pass the limit of ${MAX_PATCH_SIZE / 1e6} MB. Review them apart.`);
  }
  return total;
}
