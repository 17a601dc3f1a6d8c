import { Refusal } from './refusal';

/** The most characters of patches that one review may hold. */
export const MAX_PATCH_SIZE = 100_000_000;
/** The most bytes of a file once unpacked. A review file needs room for JSON's escapes, and for the work. */
export const MAX_FILE_SIZE = 2 * MAX_PATCH_SIZE;

export function checkPatchSize(characters: number): void {
  if (characters > MAX_PATCH_SIZE) throw tooLarge();
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_SIZE) throw tooLarge();
}

function tooLarge(): Refusal {
  return new Refusal(
    `The patch is larger than the limit of ${MAX_PATCH_SIZE / 1e6} MB. Review it in parts, such as a folder at a time.`,
  );
}
