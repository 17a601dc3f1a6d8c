import { html } from 'hono/html';
import { join } from 'node:path';
import open from 'open';
import { Refusal } from '../patch/refusal';
import type { Review } from '../review/model';
import { linkTo } from '../review/recognize';
import { writeReviewFile } from '../review/review-file';
import { handOver, handoverStore, servesHandovers } from '../server/handover';
import { PortTaken } from '../server/server';
import type { Store } from '../server/store';
import { LOOPBACK } from './options';
import { HANDOVER_PREFIX, runServer } from './run-server';
import { SERVE_DEFAULTS } from './serve';

export interface LocalServer {
  readonly url: string;
  readonly port: number;
  readonly handovers: Store;
  /** By this process. */
  readonly started: boolean;
}

/** On the first of these ports that is free or has this user's Autolens. Anyone else's server never gets a patch. */
export async function reachLocalServer(ports: readonly number[]): Promise<LocalServer> {
  for (const port of ports) {
    try {
      const server = await runServer({ ...SERVE_DEFAULTS, port });
      return { ...server, handovers: handoverStore(HANDOVER_PREFIX, server.port), started: true };
    } catch (error) {
      if (!(error instanceof PortTaken)) throw error;
    }
    const url = `http://${LOOPBACK}:${port}/`;
    const handovers = handoverStore(HANDOVER_PREFIX, port);
    if (await servesHandovers(url, handovers)) return { url, port, handovers, started: false };
  }
  throw new Refusal(`Another program has port ${ports.join(', ')}. Choose a free one with --port.`);
}

export async function localAddressOf(review: Review, { url, handovers }: LocalServer): Promise<string> {
  return linkTo(url, 'local', await handOver(handovers, writeReviewFile(review)));
}

/** Other users can read a browser's command line, so an address with a secret goes through a private file. */
export async function launchBrowser(address: string, { handovers }: LocalServer): Promise<void> {
  let target = address;
  if (new URL(address).hash) {
    const redirect = await html`<!doctype html><meta http-equiv="refresh" content="0; url=${address}" />`;
    target = join(handovers.location, await handOver(handovers, String(redirect), '.html'));
  }
  await open(target).catch(() => console.error('No browser could be started: open the address yourself.'));
}
