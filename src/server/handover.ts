// How the command line gives a patch to the page: through a folder that only this user can read, under an id that
// nobody can guess. Any of the user's own servers can serve it, so a second command needs no second server.
import { randomUUID } from 'node:crypto';
import { HANDOVERS_PATH } from '../review/store-api';
import { folderStore } from './folder-store';
import { DAY_MS, issueId } from './ids';
import type { Store } from './store';

const PROBE_TIMEOUT_MS = 2000;

/** A folder for each port, or a stranger on one could pass the probe by relaying it to my server on another. */
export function handoverStore(pathPrefix: string, port: number): Store {
  return folderStore(`${pathPrefix}-${port}`);
}

/** Keeps `text` for a day, or until the server stops, and returns its name. The server gives out bare ids only. */
export async function handOver(handovers: Store, text: string, extension: '' | '.html' = ''): Promise<string> {
  const name = issueId(DAY_MS).id + extension;
  await handovers.put(name, new TextEncoder().encode(text));
  return name;
}

/** Whether the server at `page` is this user's Autolens: only that one can read back a secret left in the folder. */
export async function servesHandovers(page: string, handovers: Store): Promise<boolean> {
  const secret = randomUUID();
  const id = await handOver(handovers, secret);
  try {
    const url = new URL(`${HANDOVERS_PATH}/${id}`, page);
    const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
    return (await response.text()) === secret;
  } catch {
    return false;
  } finally {
    await handovers.delete(id);
  }
}
