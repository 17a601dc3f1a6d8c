import { selectTitle } from '../state/selectors';
import { getState } from '../state/store';

/** Long enough for a browser that asks where to save. */
const URL_LIFETIME_MS = 600_000;

export function download(content: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
}

/** The review's title, as the start of a file's name. */
export function fileStem(): string {
  const words = selectTitle(getState())
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['review'];
  return words.join('-').slice(0, 60);
}
