import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { folderStore } from '../folder-store';
import { startServer } from '../server';

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'autolens-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server on a free loopback port, with a stand-in for the page, that stops with the test. */
export async function serve({ limits = {}, ...options } = {}) {
  const folder = temporaryFolder();
  const pageFolder = join(folder, 'page');
  mkdirSync(join(pageFolder, 'assets'), { recursive: true });
  writeFileSync(join(pageFolder, 'index.html'), '<title>Autolens</title>');
  writeFileSync(join(pageFolder, 'assets/page-1a2b.js'), 'export {};');
  const settings = {
    host: '127.0.0.1',
    port: 0,
    proxy: null,
    pageFolder,
    store: folderStore(join(folder, 'links')),
    handoverPrefix: join(folder, 'handover'),
    limits: { linkBytes: 100_000, totalBytes: 1_000_000, writesPerMinute: 100, ...limits },
    ...options,
  };
  const server = await startServer(settings);
  onTestFinished(() => server.close());
  return { ...settings, ...server, folder };
}

export function upload(url: string, body: BodyInit, headers = {}, query = ''): Promise<Response> {
  return fetch(`${url}api/links${query}`, { method: 'POST', body, headers, duplex: 'half' });
}
