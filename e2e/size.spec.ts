import { generateHugeHunk, generateLongLines, generatePatch } from '../bench/generate';
import { diff, hunk } from '../src/review/testing/reviews';
import type { App } from './app';
import { expect, test } from './fixtures';
import { KEEPER } from './patches';

function scrollToEnd(app: App, name: string) {
  return app.page.getByRole('region', { name }).evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
}

test('a large patch is triaged to the end by keyboard alone', async ({ app }) => {
  await app.review(generatePatch({ hunks: 600, seed: 4 }));
  await app.press('Shift+A', 'h', '2');
  const done = (what: string) => app.page.getByText(`Every ${what} is decided.`).first();
  await app.press('f');
  while (!(await done('pattern').isVisible())) await app.press('a');

  await app.press('1');
  await expect(app.currentHunk).toContainText(/impure|other/);
  while (!(await done('hunk').isVisible())) await app.press('a');
  await app.expectDecided(600, 600);
  await expect(app.summary.getByRole('img')).toHaveAccessibleName(/accepted, \d+ flagged/);
});

test('10,000 hunks keep the page small, to the end of the diff and of the table', async ({ app }) => {
  const patch = generatePatch({ hunks: 10_000, seed: 5 });
  const lastPath = [...patch.matchAll(/^\+\+\+ b\/(.*)$/gm)].at(-1)![1];
  await app.review(patch);
  await app.expectDecided(0, 10_000);
  for (const [key, view] of [
    ['1', 'Diff'],
    ['3', 'Overview'],
  ]) {
    await app.press(key);
    await scrollToEnd(app, view);
    await expect(app.page.getByRole('region', { name: view })).toContainText(lastPath);
    expect(await app.page.locator('*').count()).toBeLessThan(3000);
  }
});

test('the cursor follows a scroll, so that a key never decides a hunk out of sight', async ({ app }) => {
  await app.review(generatePatch({ hunks: 200, seed: 6 }));
  const first = await app.currentHunk.textContent();
  await scrollToEnd(app, 'Diff');
  await expect(app.currentHunk).not.toHaveText(first!);
  await expect(app.currentHunk).toBeInViewport();
});

test('one hunk of 50,000 lines keeps the page small, and is searched to its end', async ({ app }) => {
  await app.review(generateHugeHunk().replace(/\n([-+ ]).*\n$/, '\n$1the_very_end();\n'));
  await app.page.getByLabel('Search the patch').fill('the_very_end');
  await expect(app.page.locator('.at-cursor')).toBeInViewport();
  expect(await app.page.locator('*').count()).toBeLessThan(5000);
});

test('a very long line is cut until more is asked for', async ({ app }) => {
  await app.review(generateLongLines({ files: 1, columns: 10_000 }));
  const line = app.page.locator('.code.added');
  expect(await line.textContent()).toHaveLength(2000);
  await line.getByRole('button', { name: /more characters/ }).click();
  await expect(line).toContainText(/\};$/);
});

test('a diff taller than a browser allows comes in parts', async ({ app }) => {
  const lines = Array.from({ length: 400_000 }, (_, index) => `+line ${index}`);
  await app.review(diff([hunk(lines)], 'long.txt'));
  await app.button(/^Later/).click();
  await scrollToEnd(app, 'Diff');
  await expect(app.page.getByText('line 399999', { exact: true })).toBeVisible();
  await expect(app.button(/^Earlier/)).toBeVisible();
});

test('a long jump lands on the line that needs a look, past hunks that are taller than estimated', async ({ app }) => {
  const tall = (at: number) =>
    hunk(
      Array.from({ length: 30 }, (_, row) => `${row % 6 ? ' ' : '+'}f(${at}, ${row});`),
      at,
    );
  const before = diff(
    Array.from({ length: 100 }, (_, index) => tall(index * 50 + 1)),
    'tall.cc',
  );
  await app.review(before + KEEPER + before.replaceAll('tall.cc', 'taller.cc'));
  await app.press('l');
  // Long enough for the cursor to follow the scroll, if it were going to.
  await app.page.waitForTimeout(500);
  await expect(app.page.locator('.at-cursor')).toContainText('auto bowl');
  await expect(app.page.locator('.at-cursor')).toBeInViewport();
});

test('an editor keeps the focus when it is scrolled far out of sight', async ({ app }) => {
  await app.review(generatePatch({ hunks: 200, seed: 6 }));
  await app.press('c');
  const editor = app.page.getByRole('textbox', { name: 'Comment' });
  await expect(editor).toBeFocused();
  await scrollToEnd(app, 'Diff');
  await app.page.waitForTimeout(500);
  await app.page.keyboard.type('a fix');
  await expect(editor).toHaveValue('a fix');
});

test('a key never decides a pattern that has been scrolled out of sight', async ({ app }) => {
  await app.review(generatePatch({ hunks: 600, seed: 4 }));
  await app.press('2');
  const first = await app.page.locator('.pattern .shape').first().textContent();
  await scrollToEnd(app, 'Patterns');
  await expect(app.page.locator('.pattern .shape').first()).not.toHaveText(first!);
  await app.press('a');
  await expect(app.page.locator('.pattern[aria-current]')).toBeInViewport();
  await app.expectDecided(0, 600);
});
