import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { isIPv6 } from 'node:net';
import { Refusal } from '../patch/refusal';
import { isLoopback } from '../review/link';
import { createApp, type AppParts } from './app';
import { handoverStore } from './handover';
import { issueId, purgeExpired } from './ids';
import { Links } from './links';
import type { Store } from './store';

export interface ServerOptions extends Pick<AppParts, 'pageFolder' | 'limits' | 'proxy'> {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly store: Store;
  /** With the port, the folder in which this user's commands leave patches for the page. */
  readonly handoverPrefix: string;
}

export interface RunningServer {
  readonly url: string;
  readonly port: number;
  /** Lets the requests under way finish, for a few seconds at most. */
  readonly close: () => Promise<void>;
}

export class PortTaken extends Refusal {}

const PURGE_MS = 10 * 60_000;
const GRACE_MS = 5000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const links = new Links(options.store, options.limits.totalBytes);
  await tryStore(options.store, links);

  const server = createServer();
  const { url, port } = await listen(server, options.host, options.port);
  const handovers = handoverStore(options.handoverPrefix, port);
  const forgetHandovers = () => rmSync(handovers.location, { recursive: true, force: true });
  // A server that was killed has left its own.
  forgetHandovers();
  const app = createApp({ ...options, links, handovers, loopback: isLoopback(url) });
  const respond = getRequestListener(app.fetch);
  server.on('request', (request, response) => void respond(request, response));

  const purging = setInterval(() => {
    Promise.all([links.purge(), purgeExpired(handovers)]).catch((error: unknown) => {
      console.error(`autolens: expired links could not be purged: ${causeOf(error)}`);
    });
  }, PURGE_MS);

  const close = async () => {
    clearInterval(purging);
    forgetHandovers();
    await stop(server);
  };
  return { url, port, close };
}

/** A store that cannot be listed or written is refused now, and not when somebody first shares. */
async function tryStore(store: Store, links: Links): Promise<void> {
  const { id } = issueId(PURGE_MS);
  try {
    await links.purge();
    await store.put(id, new Uint8Array());
    await store.delete(id);
  } catch (error) {
    throw new Refusal(`The store at ${store.location} cannot be used: ${causeOf(error)}.`);
  }
}

async function listen(server: Server, host: string, wanted: number): Promise<{ url: string; port: number }> {
  await once(server.listen(wanted, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE') throw new PortTaken(`Port ${wanted} is in use. Choose another with --port.`);
    throw new Refusal(`Cannot listen on ${host}, port ${wanted}: ${error.message}.`);
  });
  const bound = server.address();
  if (bound === null || typeof bound === 'string') throw new Error('A TCP server has no port.');
  const { address, port } = bound;
  return { url: `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`, port };
}

async function stop(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  // A connection that is busy now would be kept alive once it is done.
  const sweeping = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await closed;
  clearInterval(sweeping);
  clearTimeout(deadline);
}

/** `fetch` says only that it failed, and keeps the reason as its cause. */
function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? error.cause.message : error.message;
}
