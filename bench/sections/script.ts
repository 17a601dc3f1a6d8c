import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { AUTOLENS } from '../browser/contenders';
import { atMost, kb, printTable } from '../report';
import type { Section } from './section';

export const script: Section = {
  patches: [],
  async run(bench) {
    const lab = await bench.lab();
    const urls = new Set<string>();
    await lab.inFreshTab(async (page) => {
      page.context().on('request', (request) => request.url().endsWith('.js') && urls.add(request.url()));
      await lab.visit(page, AUTOLENS);
      for (const worker of page.workers()) urls.add(worker.url());
    });

    const scripts = await Promise.all(Array.from(urls, weigh));
    const total = scripts.reduce((sum, { bytes }) => sum + bytes, 0);
    printTable(
      'Script on the start screen',
      'All that the page and its worker ask for until they come to rest. The review screen is fetched ahead of need.',
      ['Script', 'Gzipped'],
      [...scripts.map(({ name, bytes }) => [name, kb(bytes)]), ['In all', atMost(150_000, total, kb)]],
    );
  },
};

async function weigh(url: string) {
  const response = await fetch(url);
  return { name: basename(url), bytes: gzipSync(await response.arrayBuffer()).length };
}
