import { diff, hunk } from '../src/review/testing/reviews';
import { expect, test } from './fixtures';
import { KEEPER, RIETVELD_PAGE, VET } from './patches';

test('a Rietveld page has its title, true line numbers, marked types and aligned rows', async ({ app }) => {
  await app.review(RIETVELD_PAGE);
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Spell out the loop types');
  await expect(app.code('old', 81).locator('mark')).toHaveText('auto&');
  await expect(app.code('new', 81).locator('mark')).toHaveText('const Aviary::NumberedPerch&');
  await expect(app.code('new', 81).locator('.syntax-keyword')).toHaveText(['for', 'const']);
  await expect(app.page.locator('.annotation')).toContainText(/unknown.*same if aviary->perches\(\)/);
  const [before, after] = [await app.code('old', 82).boundingBox(), await app.code('new', 83).boundingBox()];
  expect(before!.y).toBe(after!.y);
});

test('long runs of context fold and open', async ({ app }) => {
  await app.review(RIETVELD_PAGE);
  await expect(app.code('new', 71)).toHaveCount(0);
  await app.button('Show 7 unchanged lines').first().click();
  await expect(app.code('new', 71)).toHaveText('  Sweep(0);');
  await expect(app.code('new', 92)).toHaveCount(0);
});

test('other edits get word marks, in any language', async ({ app }) => {
  await app.review(KEEPER + diff([hunk(['-width = "auto"', '+width = "full"'], 200)], 'style.toml'));
  await expect(app.code('new', 51).locator('mark')).toHaveText(['Lead', '2']);
  await expect(app.code('new', 200).locator('mark')).toHaveText('full');
  await expect(app.hunk('width').locator('.badge')).toHaveText('other');
});

test('the layout is unified on request, and on a narrow screen', async ({ app }) => {
  await app.review(VET);
  const lines = app.hunk('dog').locator('[data-line]');
  await expect(lines).toHaveCount(6);
  await app.page.setViewportSize({ width: 390, height: 800 });
  await expect(lines).toHaveText(['{', '  Pet* dog = new Pet;', '  auto* dog = new Pet;', '}']);
  await app.press('m');
  await expect(lines).toHaveCount(6);
});

test('a selection copies one side’s code alone', async ({ app }) => {
  await app.review(KEEPER);
  await app.code('new', 30).hover({ position: { x: 16, y: 10 } });
  await app.page.mouse.down();
  await app.code('new', 32).hover({ position: { x: 400, y: 10 } });
  await app.page.mouse.up();
  const copied = app.page.evaluate(
    () => new Promise((resolve) => addEventListener('copy', (event) => resolve(event.clipboardData!.getData('text')))),
  );
  await app.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    const event = new ClipboardEvent('copy', { clipboardData, bubbles: true, cancelable: true });
    getSelection()!.anchorNode!.parentElement!.dispatchEvent(event);
  });
  expect(await copied).toBe('void Feed() {\n  auto bowl = BowlOf(cat);\n  bowl.Fill();');
});

test('filters by label, verdict, finding, decision and path narrow the diff', async ({ app }) => {
  await app.review(KEEPER + VET);
  for (const [name, option, text] of [
    ['Label', /^auto → explicit/, /lead/],
    ['Purity', /impure/, /lead/],
    ['Verdict', /^changed/, /bowl/],
    ['Finding', /^risk/, /bowl/],
  ] as const) {
    await app.filter(name, option);
    await expect(app.hunks).toHaveText([text]);
    await app.button('Show all').click();
  }
  await app.button('Flag', app.hunk('* owl')).click();
  await app.filter('Decision', /flagged by me/);
  await expect(app.hunks).toHaveText([/\* owl/]);
  await app.button('Show all').click();
  await app.page.getByLabel('Filter by path').fill('.cc -keeper');
  await expect(app.hunks).toHaveText([/dog/, /owl/]);
});

test('search steps through matches, into folds and past filters', async ({ app }) => {
  await app.review(RIETVELD_PAGE);
  await app.press('a', 'h', '/');
  await app.page.keyboard.type('(9)');
  await expect(app.page.getByRole('search')).toContainText('1 of 2');
  await expect(app.page.locator('.at-cursor')).toContainText('Sweep(9)');
  await app.press('Enter');
  await expect(app.page.locator('.at-cursor')).toContainText('Scrub(9)');
  await expect(app.page.locator('.at-cursor .match').first()).toHaveText('(9)');
});

test('the overview’s table sorts, and a click goes to the file', async ({ app }) => {
  await app.review(KEEPER + VET);
  await app.button('Overview').click();
  const rows = app.page.getByRole('rowgroup').getByRole('row');
  const keeper = ['zoo/keeper.cc', '3', '1', '2', '·', '1', '1', '66%', '+3 −3', '0/3'];
  await expect(rows.first().getByRole('cell')).toHaveText(keeper);
  await app.button('File').click();
  await expect(rows).toContainText(['clinic/vet.cc', 'zoo/keeper.cc']);
  await rows.first().click();
  await expect(app.currentHunk).toContainText('dog');
});

test('a series shows its commits, and the tree leads to a file', async ({ app }) => {
  await app.sample('Many repeats');
  const tree = app.page.getByRole('navigation', { name: 'Files' });
  await expect(tree.locator('.commit')).toContainText(['scalar passes', 'loop passes']);
  await tree.getByText('LoopUnroll.cpp').click();
  await expect(app.page.locator('.sticky .file-head')).toContainText('lib/opt/loops/LoopUnroll.cpp');
  await expect(app.currentHunk).toBeInViewport();
});
