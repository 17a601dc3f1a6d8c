import type { Command } from 'commander';
import { fstatSync } from 'node:fs';
import type { Review } from '../review/model';
import { DEFAULT_PORT, pagePortOption } from './options';

interface OpenOptions {
  readonly port?: number;
  /** False to print the address only. */
  readonly open: boolean;
}

/** Saved reviews belong to an origin, so even the ports to fall back on are always the same ones. */
const USUAL_PORTS = Array.from({ length: 10 }, (_, index) => DEFAULT_PORT + index);

export function registerOpen(program: Command): void {
  program
    .argument('[files...]', 'patches or review files; - for standard input')
    .addOption(pagePortOption())
    .option('--no-open', "print the page's address without opening a browser")
    .action(async (files: string[], options: OpenOptions) => {
      if (files.length === 0 && !hasPipedInput()) return openPage(null, options);
      const { readSoundReview } = await import('./sound-review');
      return openPage(await readSoundReview(files), options);
    });
}

/** Shows a review, or else the start screen. Unless an Autolens of this user's is running, this process serves it. */
export async function openPage(review: Review | null, { port, open }: OpenOptions): Promise<void> {
  const { launchBrowser, localAddressOf, reachLocalServer } = await import('./local-page');
  const server = await reachLocalServer(port === undefined ? USUAL_PORTS : [port]);
  const address = review ? await localAddressOf(review, server) : server.url;
  console.log(address);
  if (port === undefined && server.port !== DEFAULT_PORT) {
    console.error(`Another program has port ${DEFAULT_PORT}. Reviews saved there do not show on this one.`);
  }
  console.error(server.started ? 'Press Ctrl+C to stop.' : 'The Autolens that was already running serves this.');
  if (open) await launchBrowser(address, server);
}

/** A terminal and /dev/null are both character devices. */
function hasPipedInput(): boolean {
  return !fstatSync(0).isCharacterDevice();
}
