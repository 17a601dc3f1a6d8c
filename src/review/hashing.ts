import { toBase64url } from '@exodus/bytes/base64.js';
import { blake3 } from '@noble/hashes/blake3.js';
import type { Hunk } from '../patch/model';
import { twinKey } from './keys';
import type { ReviewFile } from './model';

/** A patch's author picks both hunks of a collision, which halves the bits: 96 would fall to a graphics card. */
const KEY_BYTES = 16;

const encoder = new TextEncoder();
/** Most hunks fit, and allocating for each is slow. */
const scratch = new Uint8Array(1 << 16);

function hash(text: string): string {
  const { read, written } = encoder.encodeInto(text, scratch);
  const bytes = read === text.length ? scratch.subarray(0, written) : encoder.encode(text);
  return toBase64url(blake3(bytes).slice(0, KEY_BYTES));
}

/** Gives each hunk of one review its key, when called in the patch's order. */
export type HunkKeyer = (path: string | null, hunk: Pick<Hunk, 'body'>) => string;

export function createHunkKeyer(): HunkKeyer {
  const twinsSeen = new Map<string, number>();
  return (path, { body }) => {
    // A text box turns CRLF into LF, and a paste must get the keys of the file that it came from.
    const contentKey = hash(`${JSON.stringify(path)}\n${body.replaceAll('\r\n', '\n')}`);
    const ordinal = (twinsSeen.get(contentKey) ?? 0) + 1;
    twinsSeen.set(contentKey, ordinal);
    return twinKey(contentKey, ordinal);
  };
}

/** Tells whether two reviews are of one patch: equal for the same hunks, in any order and however they were pasted. */
export function fingerprintOf(files: readonly ReviewFile[]): string {
  const parts = files.flatMap(({ path, status, hunks }) =>
    hunks.length > 0 ? hunks.map((hunk) => hunk.key) : [JSON.stringify([path, status])],
  );
  return hash(parts.sort().join('\n'));
}
