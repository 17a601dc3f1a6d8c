import { Refusal } from '../patch/refusal';
import { readLink } from './link';
import type { Review } from './model';
import type { FoundLink } from './recognize';
import { readReviewFile } from './review-file';
import { readShortLink } from './short-link';
import { callServer, HANDOVERS_PATH } from './store-api';

/** The review behind any link that `findLink` found, for the Autolens at `page`. Throws a `Refusal` that says why not. */
export async function openLink(link: FoundLink, page: string): Promise<Review> {
  if (link.kind === 'link') return readLink(link.payload);

  // A page talks to its own server only.
  if (link.page !== null && folderOf(link.page) !== folderOf(page)) {
    throw new Refusal(`This link's review is kept at ${link.page}. Open the link from the browser's address bar.`);
  }
  if (link.kind === 'short') return readShortLink(link.payload, page);

  const id = /^[\w-]*/.exec(link.payload)?.[0] ?? '';
  const response = await callServer(page, `${HANDOVERS_PATH}/${id}`);
  return readReviewFile(await response.text());
}

function folderOf(page: string): string | null {
  return URL.canParse(page) ? new URL('.', page).href : null;
}
