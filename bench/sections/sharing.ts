// Links, saved reviews and exports.
import type { Locator, Page } from '@playwright/test';
import { FORMATS } from '../../src/export/formats';
import { AUTOLENS } from '../browser/contenders';
import { type Lab, time, timeNavigation } from '../browser/lab';
import type { Patch } from '../patches/catalogue';
import { count, ms, printTable, titleOf } from '../report';
import { type Figures, mediansOf } from '../samples';
import type { Section } from './section';

const LINK = 'Self-contained link';
const REVIEW_FILE = 'Review file';
/** Chromium goes to no longer one. */
const LONGEST_ADDRESS = 2 ** 21;

export const sharing: Section = {
  patches: ['6mb'],
  async run(bench, patches) {
    const lab = await bench.lab();
    for (const patch of patches) {
      const trial = { name: AUTOLENS.id, runs: bench.runs ?? 3, measure: () => measure(lab, patch) };
      const { [AUTOLENS.id]: ours = {} } = await mediansOf(`sharing ${patch.name}`, [trial]);
      printTable(
        `Sharing ${titleOf(patch)}`,
        'With the pure same hunks accepted and one comment. Opening counts from the start of the navigation, and an ' +
          'export from the click to the start of the download.',
        ['Task', 'Time'],
        [
          [`Make a link (${count(ours.linkLength)} characters)`, ms(ours.makeLink)],
          ['Open the link: first screen', ms(ours.linkCode)],
          ['Open the link: every hunk', ms(ours.linkClassified)],
          ['Paste the link: first screen', ms(ours.pastedCode)],
          ['Paste the link: every hunk', ms(ours.pastedClassified)],
          ['Reopen the saved review: first screen', ms(ours.savedCode)],
          ['Reopen the saved review: every hunk', ms(ours.savedClassified)],
          ...[REVIEW_FILE, ...FORMATS.map(({ title }) => title)].map((title) => [title, ms(ours[title])]),
        ],
      );
    }
  },
};

async function measure(lab: Lab, patch: Patch): Promise<Figures> {
  const { code, classified } = AUTOLENS.signs(patch);
  const { link, figures } = await lab.inFreshTab(async (page) => {
    await lab.load(page, AUTOLENS, patch);
    await review(page);
    const { link, ...shared } = await share(page);
    const exported = await exportAll(page);
    const saved = await timeNavigation(page, { savedCode: code, savedClassified: classified }, () => page.reload());
    return { link, figures: { ...shared, ...exported, ...saved } };
  });
  const pasted = await lab.inFreshTab(async (page) => {
    await lab.visit(page, AUTOLENS, link);
    return time(page, { kind: 'paste' }, { pastedCode: code, pastedClassified: classified });
  });
  const follow = (page: Page) =>
    timeNavigation(page, { linkCode: code, linkClassified: classified }, () => page.goto(link));
  const followed = link.length <= LONGEST_ADDRESS ? await lab.inFreshTab(follow) : {};
  return { ...figures, ...pasted, ...followed, linkLength: link.length };
}

/** Gives every export something to hold. */
async function review(page: Page): Promise<void> {
  await page.keyboard.press('Shift+A');
  await page.keyboard.press('c');
  await page.locator('.diff textarea').fill('Is this still a reference?');
  await page.getByLabel('Your name').fill('Reviewer');
  await page.keyboard.press('Control+Enter');
  await page.locator('.diff textarea').waitFor({ state: 'detached' });
}

async function share(page: Page) {
  const made = { selectors: [`[aria-label="Copy: ${LINK}"]:enabled`] };
  const { makeLink } = await time(page, { kind: 'key', key: 's' }, { makeLink: made });
  const link = await page.evaluate((field) => window.probe.copyFrom(field), `[aria-label="${LINK}"]`);
  const reviewFile = await timeDownload(page.locator('dialog button:text-is("Download")'));
  await page.keyboard.press('Escape');
  return { link, makeLink, [REVIEW_FILE]: reviewFile };
}

async function exportAll(page: Page): Promise<Figures> {
  const figures: Record<string, number> = {};
  for (const { id, title, command } of FORMATS) {
    await page.locator('button[aria-label="Export"]').click();
    figures[title] = await timeDownload(page.locator(`.popover button:text-is("${title}")`));
    if (command ?? id === 'markdown') await page.locator('dialog[open]').press('Escape');
  }
  return figures;
}

/** Only the browser sees a download, so this is on the wall clock, which it shares with the page. */
async function timeDownload(button: Locator): Promise<number> {
  const [[download, end], start] = await Promise.all([
    button
      .page()
      .waitForEvent('download', { timeout: 120_000 })
      .then((download) => [download, Date.now()] as const),
    button.evaluate((element: HTMLElement) => {
      const now = Date.now();
      element.click();
      return now;
    }),
  ]);
  // Waits for the file to be written, which would slow the next task.
  await download.delete();
  return end - start;
}
