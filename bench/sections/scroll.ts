import type { Page } from '@playwright/test';
import { AUTOLENS, type Contender, PIERRE } from '../browser/contenders';
import { SHAPE_NAMES } from '../patches/catalogue';
import { atMost, fineMs, printTable, ratio, times, titleOf } from '../report';
import { type Figures, mediansOf, quantile } from '../samples';
import type { Section } from './section';

export const scroll: Section = {
  patches: ['6mb', ...SHAPE_NAMES],
  async run(bench, patches) {
    const lab = await bench.lab();
    const rows: string[][] = [];
    for (const patch of patches) {
      const trials = [AUTOLENS, ...bench.peers.filter(({ slow }) => !slow)].map((contender) => ({
        name: contender.id,
        runs: bench.runs ?? (patch.awkward ? 1 : 3),
        measure: () =>
          lab.inFreshTab(async (page) => {
            await lab.load(page, contender, patch);
            return measure(page, contender);
          }),
      }));
      const { [AUTOLENS.id]: ours, [PIERRE.id]: pierre } = await mediansOf(`scroll ${patch.name}`, trials);
      rows.push([
        titleOf(patch),
        fineMs(ours?.frame),
        fineMs(pierre?.frame),
        atMost(patch.awkward ? undefined : 0.6, ratio(ours?.frame, pierre?.frame), times),
        fineMs(ours?.work),
        fineMs(pierre?.work),
      ]);
    }
    printTable(
      'Scrolling',
      'The 95th percentile of the time from frame to frame, at 400 px a frame. At 60 Hz it cannot fall below 16.7 ms, ' +
        'so the main thread’s mean work for a frame stands beside it.',
      ['Patch', AUTOLENS.title, PIERRE.title, 'Ratio', `Work in ${AUTOLENS.title}`, `Work in ${PIERRE.title}`],
      rows,
    );
  },
};

async function measure(page: Page, { scroller }: Contender): Promise<Figures> {
  const session = await page.context().newCDPSession(page);
  // Counts from here on.
  await session.send('Performance.enable');
  const frames = await page.evaluate((selector) => window.probe.scroll(selector), scroller);
  const { metrics } = await session.send('Performance.getMetrics');
  const busySeconds = metrics.find(({ name }) => name === 'TaskDuration')?.value;
  return { frame: quantile(frames, 0.95), work: ratio(busySeconds, frames.length / 1000) };
}
