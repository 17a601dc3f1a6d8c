// An id says when its object expires and what deletes it, so a store needs no index and a server no state.
import { createHash, randomBytes } from 'node:crypto';
import type { Receipt } from '../review/store-api';
import type { Store, StoredObject } from './store';

export const DAY_MS = 86_400_000;

/** Seconds since 1970, then 128 bits of the token's hash. Hexadecimal, as a folder may ignore case. */
const ID = String.raw`([\da-f]{8,10})-[\da-f]{32}`;
const WHOLE_ID = new RegExp(`^${ID}$`);
/** With any extension, such as that of a half-written file. */
const STORED_NAME = new RegExp(String.raw`^${ID}(?:\.|$)`);

export function issueId(lifetimeMs: number): Receipt {
  const expires = Math.ceil((Date.now() + lifetimeMs) / 1000) * 1000;
  const token = randomBytes(16).toString('base64url');
  return { id: idOf(expires, token), token, expires };
}

/** When an id expires, in milliseconds; null for text that is no id. */
export function expiryOf(id: string, form = WHOLE_ID): number | null {
  const seconds = form.exec(id)?.[1];
  return seconds ? Number.parseInt(seconds, 16) * 1000 : null;
}

/** The id is no secret from whoever asks, so the comparison need not take constant time. */
export function isTokenOf(id: string, token: string): boolean {
  return idOf(expiryOf(id) ?? 0, token) === id;
}

/** Deletes what has expired, and returns the rest. What Autolens did not name is neither touched nor returned. */
export async function purgeExpired(store: Store): Promise<StoredObject[]> {
  const kept: StoredObject[] = [];
  const expired: string[] = [];
  for await (const object of store.list()) {
    const expires = expiryOf(object.name, STORED_NAME);
    if (expires === null) continue;
    if (expires > Date.now()) kept.push(object);
    else expired.push(object.name);
  }
  for (const name of expired) await store.delete(name);
  return kept;
}

function idOf(expires: number, token: string): string {
  return `${(expires / 1000).toString(16)}-${createHash('sha256').update(token).digest('hex').slice(0, 32)}`;
}
