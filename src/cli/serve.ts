import type { Command } from 'commander';
import { DEFAULT_PORT, LOOPBACK, parseNonEmpty, parsePort, parsePositive, parseWebAddress } from './options';

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly store?: string;
  readonly proxyUrl?: string;
  /** In megabytes. */
  readonly maxLinkSize: number;
  readonly maxStorage: number;
  readonly maxRate: number;
}

export const SERVE_DEFAULTS: ServeOptions = {
  port: DEFAULT_PORT,
  host: LOOPBACK,
  maxLinkSize: 16,
  maxStorage: 1000,
  maxRate: 30,
};

export function registerServe(program: Command): void {
  const { port, host, maxLinkSize, maxStorage, maxRate } = SERVE_DEFAULTS;
  program
    .command('serve')
    .description('serve the page and short links to a team')
    .option('--port <n>', 'the port to listen on; 0 takes any free one', parsePort, port)
    .option('--host <address>', 'the address to listen on', parseNonEmpty, host)
    .option('--store <place>', 'a folder or s3://BUCKET/PREFIX (default: in your data folder)', parseNonEmpty)
    .option('--proxy-url <url>', 'the address at which a reverse proxy offers this server', parseWebAddress)
    .option('--max-link-size <MB>', 'the largest short link', parsePositive, maxLinkSize)
    .option('--max-storage <MB>', 'the room for all short links', parsePositive, maxStorage)
    .option('--max-rate <n>', 'the links that one client may make or delete in a minute', parsePositive, maxRate)
    .action(async (options: ServeOptions) => {
      const { runServer } = await import('./run-server');
      const { url, store } = await runServer(options);
      console.log(`Autolens is at ${url}`);
      console.error(`Short links are kept in ${store}. Press Ctrl+C to stop.`);
    });
}
