import { test as base, type BrowserContext, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { App } from './app';

const CLI = join(import.meta.dirname, '../dist/cli/main.js');

/** Runs a command of the built command line that serves the page, until `stop`. */
export async function serve(args: string[], input = '') {
  const home = mkdtempSync(join(tmpdir(), 'autolens-e2e-'));
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const child = spawn(process.execPath, [CLI, ...args, '--port', '0'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  child.stdin.end(input);
  const [line] = await once(createInterface(child.stdout), 'line');
  async function stop() {
    child.kill();
    await once(child, 'exit');
    rmSync(home, { recursive: true });
  }
  return { url: /http\S+/.exec(line)![0], stop };
}

/** Fails the test on an uncaught error or a request that leaves the machine. */
async function guard(context: BrowserContext, faults: string[]) {
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  await context.route(
    (url) => url.hostname !== '127.0.0.1',
    (route) => {
      faults.push(`outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
}

export const test = base.extend<{ app: App; otherProfile: () => Promise<App> }, { server: string }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
    async ({}, provide) => {
      const { url, stop } = await serve(['serve']);
      await provide(url);
      await stop();
    },
    { scope: 'worker' },
  ],

  app: async ({ page, context, server }, provide) => {
    const faults: string[] = [];
    await guard(context, faults);
    await provide(await App.open(page, server));
    expect(faults).toEqual([]);
  },

  otherProfile: async ({ browser, server }, provide) => {
    const faults: string[] = [];
    const contexts: BrowserContext[] = [];
    await provide(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await guard(context, faults);
      return App.open(await context.newPage(), server);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export { expect };
