import { HTTPException } from 'hono/http-exception';
import type { Bytes } from '../review/bytes';
import type { Receipt } from '../review/store-api';
import { DAY_MS, expiryOf, issueId, isTokenOf, purgeExpired } from './ids';
import type { Store } from './store';

/** The least that an object counts for, as on a disk, so that tiny links cannot be without number. */
const BLOCK_BYTES = 4096;
const RECOUNT_MS = 60_000;

/** The short links in a store. A deleted link is an empty object until it expires, so that it can say so. */
export class Links {
  readonly #store: Store;
  readonly #capacity: number;
  /** As last counted, with what this server has added since. Other servers' links show at the next count. */
  #used = 0;
  #countedAt = 0;
  /** Bytes that have been granted but that a count might miss: being written, and ever written. */
  #writing = 0;
  #written = 0;

  constructor(store: Store, capacity: number) {
    this.#store = store;
    this.#capacity = capacity;
  }

  async create(sealed: Bytes, days: number): Promise<Receipt> {
    const cost = costOf(sealed.length);
    const fits = () => this.#used + this.#writing + cost <= this.#capacity;
    if (!fits() && Date.now() - this.#countedAt > RECOUNT_MS) await this.purge();
    if (!fits()) {
      const message = 'The store is full. Delete some links or share a review file, and tell whoever runs this server.';
      throw new HTTPException(507, { message });
    }
    const receipt = issueId(days * DAY_MS);
    this.#writing += cost;
    await this.#store.put(receipt.id, sealed).finally(() => (this.#writing -= cost));
    this.#used += cost;
    this.#written += cost;
    return receipt;
  }

  async read(id: string): Promise<Bytes> {
    const expires = expiryOf(id);
    if (expires !== null && expires <= Date.now()) {
      const day = new Date(expires).toISOString().slice(0, 10);
      throw new HTTPException(410, { message: `This link expired on ${day}. Ask its sender for a new one.` });
    }
    const sealed = expires === null ? null : await this.#store.get(id);
    if (!sealed) throw new HTTPException(404, { message: 'This server has no such link. It may be mistyped.' });
    if (sealed.length === 0) throw new HTTPException(410, { message: 'This link was deleted by its sender.' });
    return sealed;
  }

  async delete(id: string, token: string): Promise<void> {
    if (!isTokenOf(id, token)) throw new HTTPException(403, { message: 'Only its sender can delete a link.' });
    const sealed = await this.#store.get(id);
    if (!sealed?.length) return;
    await this.#store.put(id, new Uint8Array());
    // The room is found by counting again when it is needed: two deletions at once would both subtract.
    this.#countedAt = 0;
  }

  /** Deletes expired links and counts the rest. */
  async purge(): Promise<void> {
    this.#countedAt = Date.now();
    const writtenBefore = this.#written;
    const kept = await purgeExpired(this.#store);
    this.#used = kept.reduce((sum, { size }) => sum + costOf(size), this.#written - writtenBefore);
  }
}

function costOf(size: number): number {
  return Math.max(size, BLOCK_BYTES);
}
