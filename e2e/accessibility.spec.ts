import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './fixtures';

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 1024],
  ['light', 390],
] as const) {
  test(`no screen has an axe violation or scrolls sideways: ${colorScheme}, ${width} px`, async ({ app }) => {
    const { page } = app;
    async function check(screen: string) {
      const { violations } = await new AxeBuilder({ page }).analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
      expect.soft(found, screen).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBeLessThanOrEqual(width);
    }
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });

    await app.sample('Both directions');
    await app.press('f', 'a', 'c');
    await check('diff with an editor');
    await app.write('A comment', 'First');
    for (const [screen, keys] of [
      ['patterns', ['2', 'o']],
      ['overview', ['3']],
      ['comments', ['4', 't']],
      ['help', ['t', '?']],
    ] as const) {
      await app.press(...keys);
      await check(screen);
    }
    await app.press('Escape');
    for (const name of ['Filter', 'Export', 'Share']) {
      await app.button(name).click();
      await expect(page.locator('dialog, :popover-open')).toBeVisible();
      await check(name);
      await app.press('Escape');
    }
    await app.paste('-auto n = 0;\n+int n = 0;\n');
    await expect(app.button('Undo')).toBeVisible();
    await check('a warning and a notice');
    await app.button('Autolens: start screen').click();
    await app.paste('no patch');
    await expect(page.getByRole('alert')).toBeVisible();
    await check('start');
  });
}
