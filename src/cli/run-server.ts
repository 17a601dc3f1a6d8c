import envPaths from 'env-paths';
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Refusal } from '../patch/refusal';
import { folderStore } from '../server/folder-store';
import { s3Store } from '../server/s3-store';
import { startServer } from '../server/server';
import type { Store } from '../server/store';
import type { ServeOptions } from './serve';
import { STOP_SIGNALS } from './terminal';

const MEGABYTE = 1_000_000;

const folders = envPaths('autolens', { suffix: '' });

/** The browser reads a file here, and one from a snap may read nothing under a hidden folder. */
export const HANDOVER_PREFIX = existsSync(join(homedir(), 'snap'))
  ? join(homedir(), 'autolens-handover')
  : join(folders.cache, 'handover');

/** Starts a server that runs until the process is told to stop. */
export async function runServer(options: ServeOptions): Promise<{ url: string; port: number; store: string }> {
  const store = openStore(options.store ?? join(folders.data, 'links'));
  const server = await startServer({
    host: options.host,
    port: options.port,
    proxy: options.proxyUrl ? new URL(options.proxyUrl) : null,
    pageFolder: findPageFolder(),
    store,
    handoverPrefix: HANDOVER_PREFIX,
    limits: {
      linkBytes: Math.round(options.maxLinkSize * MEGABYTE),
      totalBytes: options.maxStorage * MEGABYTE,
      writesPerMinute: options.maxRate,
    },
  });

  // npm passes on the signal that the terminal has sent already, so a second one must not cut the first short.
  let closing: Promise<void> | undefined;
  for (const signal of STOP_SIGNALS) process.on(signal, () => void (closing ??= server.close()));
  return { url: server.url, port: server.port, store: store.location };
}

function openStore(location: string): Store {
  return /^\w+:\/\//.test(location) ? s3Store(location, process.env) : folderStore(resolve(location));
}

/** From the script that was run, as the bundler decides which folder this module ends up in. */
function findPageFolder(): string {
  const folder = resolve(realpathSync(process.argv[1] ?? '.'), '../../page');
  if (existsSync(join(folder, 'index.html'))) return folder;
  throw new Refusal(`The page is missing from ${folder}. Build it with \`npm run build\`.`);
}
