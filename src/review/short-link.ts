// Short links: `#short=ID.KEY`. The store has the encrypted review under ID, and never sees KEY.
import { toBase64url } from '@exodus/bytes/base64.js';
import { Refusal } from '../patch/refusal';
import { bytesOf } from './bytes';
import { canEncrypt, seal, unseal } from './format/cipher';
import { decodeLinkPart } from './link';
import type { Review } from './model';
import { packReview, unpackReview } from './format/pack';
import { linkTo } from './recognize';
import { callServer, jsonOf, LINKS_PATH, receipt, storeInfo, type Receipt } from './store-api';

/** What the sender keeps in the list of links made. The token deletes the link, and is no part of its `url`. */
export interface ShortLink extends Receipt {
  readonly url: string;
}

const PAYLOAD = /^([\w-]+)\.([\w-]{22})/;
const INSECURE = 'Short links need HTTPS: browsers do not let a page on plain HTTP encrypt or decrypt.';
const NO_STORE = 'This copy of Autolens has no store for short links. `autolens serve` runs one.';

/** Why short links cannot be made from this page, as a sentence; null where they can. It sends nothing of a review. */
export async function whyNoShortLinks(page: string): Promise<string | null> {
  if (!canEncrypt()) return INSECURE;
  const response = await callServer(page, LINKS_PATH).catch(() => null);
  return response && (await jsonOf(response, storeInfo)) ? null : NO_STORE;
}

export async function makeShortLink(review: Review, page: string, days: number): Promise<ShortLink> {
  const { sealed, key } = await seal(await packReview(review));
  await checkSize(sealed.length, page);
  const response = await callServer(page, `${LINKS_PATH}?days=${days}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/octet-stream' },
    body: sealed,
  });
  const made = await jsonOf(response, receipt);
  if (!made) throw new Refusal(NO_STORE);
  return { ...made, url: linkTo(page, 'short', `${made.id}.${toBase64url(key)}`) };
}

/** A browser may report a refusal that comes in the middle of an upload as a mere broken connection. */
async function checkSize(size: number, page: string): Promise<void> {
  const info = await jsonOf(await callServer(page, LINKS_PATH), storeInfo);
  if (!info) throw new Refusal(NO_STORE);
  if (size <= info.maxBytes) return;
  const [needed, allowed] = [size, info.maxBytes].map((bytes) => Math.ceil(bytes / 1000).toLocaleString('en'));
  throw new Refusal(`This review packs to ${needed} KB, and the store takes ${allowed} KB. Share a review file.`);
}

export async function readShortLink(payload: string, page: string): Promise<Review> {
  const [, id, key] = PAYLOAD.exec(payload) ?? [];
  if (!id || !key) throw new Refusal('This link is cut short: its key is missing or incomplete. Ask for it again.');
  if (!canEncrypt()) throw new Refusal(INSECURE);
  const sealed = await bytesOf(await callServer(page, `${LINKS_PATH}/${id}`));
  return unpackReview(await unseal(sealed, decodeLinkPart(key)));
}

/** Deleting a link that has expired, or is deleted already, succeeds. */
export async function deleteShortLink({ url, id, token }: ShortLink): Promise<void> {
  await callServer(url, `${LINKS_PATH}/${id}`, { method: 'DELETE', headers: { 'Delete-Token': token } });
}
