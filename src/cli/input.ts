import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { printable } from '../export/wording';
import { decodePatches } from '../patch/decode';
import { checkFileSize } from '../patch/limit';
import type { Warning } from '../patch/model';
import { Refusal } from '../patch/refusal';
import type { Review } from '../review/model';
import { findLink, isReviewFile } from '../review/recognize';
import { hasWork, mergeWork } from '../review/work';

/** A review as the command line has it. */
export interface Input {
  readonly review: Review;
  /** Where each of its patches came from. */
  readonly names?: readonly string[];
  /** Of getting the patches, which are still to be read. */
  readonly warnings: readonly Warning[];
}

const EMPTY: Review = { patches: [], work: {}, style: 'none', answers: {}, focus: null };
const STANDARD_INPUT = '-';

/** Joins patches, review files and self-contained links into one review. With no file, it reads standard input. */
export async function readReview(files: string[]): Promise<Input> {
  if (files.length === 0 && process.stdin.isTTY) {
    throw new Refusal('Give a patch file, or pipe one in, as in: git show | autolens analyze');
  }
  const sources = new Set(files.length > 0 ? files : [STANDARD_INPUT]);
  let review = EMPTY;
  const names: string[] = [];
  const warnings: Warning[] = [];
  const reviewed: Review[] = [];
  for (const source of sources) {
    const name = source === STANDARD_INPUT ? 'Standard input' : printable(source.slice(0, 200));
    // Among several files, a message has to say which.
    const named = (message: string) => (sources.size > 1 ? `${name}: ${message}` : message);
    try {
      const read = await readSource(source);
      const isKnown = hasWork(read.review) && (await sharesPatch(read.review, reviewed));
      if (hasWork(read.review)) reviewed.push(read.review);
      review = join(review, isKnown ? { ...read.review, patches: [] } : read.review);
      for (const patch of review.patches.slice(names.length)) names.push(nameWithin(name, read.review, patch));
      warnings.push(...read.warnings.map(({ message }) => ({ message: named(message) })));
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(named(error.message)) : error;
    }
  }
  return { review, names, warnings };
}

/** One reviewer may have brought Gerrit's download, and another the output of `git show`: other texts, but one patch. */
async function sharesPatch(review: Review, others: readonly Review[]): Promise<boolean> {
  if (others.length === 0) return false;
  const { analyzeReview } = await import('../review/analyze-review');
  const { fingerprintOf } = await import('../review/hashing');
  const [own, ...known] = [review, ...others].map((each) => fingerprintOf(analyzeReview(each).files));
  return known.some((fingerprint) => fingerprint === own);
}

/** An archive or a review file may hold several patches. */
function nameWithin(name: string, { patches }: Review, patch: string): string {
  return patches.length > 1 ? `${name}, patch ${patches.indexOf(patch) + 1}` : name;
}

async function readSource(name: string): Promise<Input> {
  if (findLink(name)) return { review: await reviewIn(name), warnings: [] };
  if (/^https?:\/\//.test(name))
    throw new Refusal('This is an address. Download the patch, or paste it into the page.');
  const { texts, warnings } = await decodePatches(await readBytes(name));
  return { review: (await Promise.all(texts.map(reviewIn))).reduce(join, EMPTY), warnings };
}

async function reviewIn(text: string): Promise<Review> {
  if (isReviewFile(text)) return (await import('../review/review-file')).readReviewFile(text);
  const link = findLink(text);
  if (link === null) return { ...EMPTY, patches: [text] };
  if (link.kind === 'link') return (await import('../review/link')).readLink(link.payload);
  throw new Refusal('This link’s review is kept on a server. Open it in a browser, and download the review file.');
}

/** Two people's files of one review hold the same patch, which counts once. */
function join(first: Review, second: Review): Review {
  return {
    patches: [...first.patches, ...second.patches.filter((patch) => !first.patches.includes(patch))],
    work: mergeWork(first.work, second.work),
    style: first.style === 'none' ? second.style : first.style,
    answers: { ...first.answers, ...second.answers },
    focus: first.focus ?? second.focus,
  };
}

async function readBytes(name: string): Promise<Uint8Array> {
  const stream: Readable = name === STANDARD_INPUT ? process.stdin : createReadStream(name, { highWaterMark: 1 << 22 });
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      checkFileSize((size += chunk.length));
      chunks.push(chunk);
    }
  } catch (error) {
    if (!(error instanceof Error && 'errno' in error)) throw error;
    const cause = getSystemErrorMap().get(Number(error.errno))?.[1] ?? error.message;
    throw new Refusal(`Cannot read ${printable(name)}: ${cause}.`);
  }
  return Buffer.concat(chunks);
}
