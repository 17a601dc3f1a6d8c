import type { Bytes } from '../review/bytes';

export interface StoredObject {
  readonly name: string;
  readonly size: number;
}

/** Named bytes that outlive the server. Names are the server's own, and safe as file names and in URLs. */
export interface Store {
  /** Where it is, for messages. */
  readonly location: string;
  /** Replaces an object whole, and resolves only once it would survive a crash. */
  put(name: string, bytes: Bytes): Promise<void>;
  get(name: string): Promise<Bytes | null>;
  delete(name: string): Promise<void>;
  /** May also list what others have put in the same place. */
  list(): AsyncIterable<StoredObject>;
}
