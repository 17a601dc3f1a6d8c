import { Refusal } from './refusal';

/** The most text that one review may hold: bytes of a file once unpacked, characters of a paste. */
export const MAX_PATCH_SIZE = 100_000_000;

export function checkSize(size: number): void {
  if (size <= MAX_PATCH_SIZE) return;
  throw new Refusal(
    `The patch is larger than the limit of ${MAX_PATCH_SIZE / 1e6} MB. Review it in parts, such as a folder at a time.`,
  );
}
