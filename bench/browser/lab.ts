// The browser, the servers of the pages, and a fresh tab for each run.
import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Page } from '@playwright/test';
import { build, type InlineConfig, preview } from 'vite';
import { chromiumPath } from '../../e2e/chromium';
import type { Patch } from '../patches/catalogue';
import { AUTOLENS, type Contender } from './contenders';
import type { Gesture, Signs, Timings } from './probe';

export const VIEWPORT = { width: 1440, height: 900 };

/** From a page being ready to the paste: the same for every contender. */
const IDLE_MS = 700;

const QUIET: InlineConfig = { configFile: false, logLevel: 'error', publicDir: false };

export interface Lab {
  readonly browser: Browser;
  /** Runs a task on a blank page in a context of its own: no cache, no storage and no compiled code. */
  inFreshTab<Result>(task: (page: Page) => Promise<Result>): Promise<Result>;
  /** Loads a contender's page and lets it come to rest, with the text ready to paste. */
  visit(page: Page, contender: Contender, text?: string): Promise<void>;
  /** Visits and pastes. */
  load(page: Page, contender: Contender, patch: Patch): Promise<Timings>;
}

interface Setting {
  readonly cli: string;
  readonly scratch: string;
  readonly withPeers: boolean;
  readonly atExit: (cleanUp: () => unknown) => void;
}

export async function openLab(setting: Setting): Promise<Lab> {
  const probe = await buildProbe(setting);
  const autolensUrl = await serveAutolens(setting);
  const peersUrl = setting.withPeers ? await servePeers(setting) : '';
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  setting.atExit(() => browser.close());

  const lab: Lab = {
    browser,
    async inFreshTab(task) {
      const context = await browser.newContext({ viewport: VIEWPORT, locale: 'en-GB' });
      try {
        await context.addInitScript(probe);
        const page = await context.newPage();
        page.on('pageerror', (error) => console.error(`The page threw: ${error.message}`));
        return await task(page);
      } finally {
        await context.close();
      }
    },
    async visit(page, contender, text) {
      await page.goto(contender === AUTOLENS ? autolensUrl : `${peersUrl}?${contender.id}`);
      await page.waitForSelector(contender.ready);
      if (text) {
        await page.evaluate((text) => window.probe.copy(text), text);
        // Or the contender would pay for the rubbish that bringing the text has left.
        await page.requestGC();
      }
      await sleep(IDLE_MS);
    },
    async load(page, contender, patch) {
      await lab.visit(page, contender, patch.text);
      return time(page, { kind: 'paste' }, contender.signs(patch));
    },
  };
  return lab;
}

export function time(page: Page, gesture: Gesture, signs: Signs, patience?: number): Promise<Timings> {
  return page.evaluate((args) => window.probe.time(...args), [gesture, signs, patience] as const);
}

export async function timeNavigation(page: Page, signs: Signs, navigate: () => Promise<unknown>): Promise<Timings> {
  // Scripts that are added to a page run after those of its context, so the probe is there.
  await page.addInitScript((signs) => void (window.probe.navigation = window.probe.time(null, signs)), signs);
  await navigate();
  return page.evaluate(() => window.probe.navigation);
}

async function buildProbe({ scratch }: Setting): Promise<string> {
  const outDir = join(scratch, 'probe');
  const entry = join(import.meta.dirname, 'probe.ts');
  await build({ ...QUIET, build: { outDir, lib: { entry, name: 'unused', formats: ['iife'], fileName: 'probe' } } });
  return readFile(join(outDir, 'probe.iife.js'), 'utf8');
}

async function serveAutolens({ cli, scratch, atExit }: Setting): Promise<string> {
  const serve = [cli, 'serve', '--port', '0', '--store', join(scratch, 'store')];
  const server = spawn(process.execPath, serve, { stdio: ['ignore', 'pipe', 'ignore'] });
  atExit(() => server.kill());
  for await (const line of createInterface(server.stdout)) {
    const url = /http\S+/.exec(line);
    if (url) return url[0];
  }
  throw new Error(`\`node ${serve.join(' ')}\` did not start.`);
}

async function servePeers({ scratch, atExit }: Setting): Promise<string> {
  const config: InlineConfig = {
    ...QUIET,
    root: join(import.meta.dirname, '../peers'),
    worker: { format: 'es' },
    build: { outDir: join(scratch, 'peers'), reportCompressedSize: false },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  const server = await preview(config);
  atExit(() => server.close());
  const url = server.resolvedUrls?.local[0];
  if (!url) throw new Error('The server of the peers did not start.');
  return url;
}
