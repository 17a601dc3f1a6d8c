import { decodePatches } from '../../patch/decode';
import { isReviewFile } from '../../review/recognize';
import { readReviewFile } from '../../review/review-file';
import { blobOf, hold } from './held-review';
import type { Unpacked } from './protocol';

export async function unpack(files: readonly Blob[]): Promise<Unpacked> {
  const decoded = [];
  for (const file of files) decoded.push(await decodePatches(new Uint8Array(await file.arrayBuffer())));
  const texts = decoded.flatMap((each) => each.texts);
  return {
    patches: texts.filter((text) => !isReviewFile(text)).map(blobOf),
    reviews: texts.filter(isReviewFile).map((text) => hold(readReviewFile(text))),
    warnings: decoded.flatMap((each) => each.warnings),
  };
}
