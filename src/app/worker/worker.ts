// All work whose cost grows with the patch's text. What only some reviews need is loaded on demand.
import { expose } from 'comlink';
import type { FormatId } from '../../export/formats';
import { readPatch } from '../../patch/read-patch';
import { analyzeReview } from '../../review/analyze-review';
import { fingerprintOf } from '../../review/hashing';
import type { Review } from '../../review/model';
import type { FoundLink } from '../../review/recognize';
import { batchesOf } from './batches';
import { blobOf, hold, release, textsOf } from './held-review';
import type { Batch, HeldReview, ListedFile, PatchText } from './protocol';

interface Job {
  readonly patches: readonly PatchText[];
  readonly files: ListedFile[];
  readonly batches: Generator<Batch, void>;
}

let job: Job | undefined;

const service = {
  /** Starts an analysis, in place of any other, and gives its first batch. */
  async begin(patches: readonly PatchText[], answers: Review['answers']) {
    const files: ListedFile[] = [];
    job = { patches, files, batches: batchesOf({ patches: await textsOf(patches), answers }, files) };
    return service.next();
  },

  next(): Batch | undefined {
    return job?.batches.next().value ?? undefined;
  },

  /** Lets go of the analysis, and gives what it takes to save it. */
  finish() {
    const { patches = [], files = [] } = job ?? {};
    job = undefined;
    return { patches: patches.map(blobOf), fingerprint: fingerprintOf(files) };
  },

  /** Runs a whole analysis for the practice, and gives its first batch. */
  rehearse(patches: readonly string[]): Batch | undefined {
    return [...batchesOf({ patches, answers: {} }, [])][0];
  },

  async areEqual(patches: readonly PatchText[], others: readonly PatchText[]) {
    const [texts, otherTexts] = await Promise.all([textsOf(patches), textsOf(others)]);
    return texts.length === otherTexts.length && texts.every((text, index) => text === otherTexts[index]);
  },

  /** For each patch, whether it is among the others. */
  async findAmong(patches: readonly PatchText[], others: readonly PatchText[]) {
    const known = await textsOf(others);
    return (await textsOf(patches)).map((text) => known.includes(text));
  },

  async pathsIn(patches: readonly PatchText[]) {
    const paths = new Set<string | null>();
    for (const text of await textsOf(patches)) {
      for (const event of readPatch(text)) if (event.kind === 'file') paths.add(event.file.path);
    }
    return paths;
  },

  async unpack(files: readonly Blob[]) {
    const { unpack } = await import('./unpack');
    return unpack(files);
  },

  async openLink(link: FoundLink, page: string) {
    const { openLink } = await import('../../review/open-link');
    return hold(await openLink(link, page));
  },

  async makeLink(review: HeldReview, page: string) {
    const { makeLink } = await import('../../review/link');
    return makeLink(await release(review), page);
  },

  async makeShortLink(review: HeldReview, page: string, days: number) {
    const { makeShortLink } = await import('../../review/short-link');
    return makeShortLink(await release(review), page, days);
  },

  async writeReviewFile(review: HeldReview) {
    const { writeReviewFile } = await import('../../review/review-file');
    return new Blob([writeReviewFile(await release(review))], { type: 'application/json' });
  },

  async export(format: FormatId, held: HeldReview, author: string) {
    const [{ renderExport }, review] = await Promise.all([import('../../export/formats'), release(held)]);
    return new Blob([await renderExport(format, { review, analysis: analyzeReview(review), author })]);
  },
};

export type Service = typeof service;

expose(service);
