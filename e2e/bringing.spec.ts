import { gzipSync } from 'node:zlib';
import { diff, hunk } from '../src/review/testing/reviews';
import { App } from './app';
import { expect, serve, test } from './fixtures';
import { KEEPER, RIETVELD_PAGE, VET } from './patches';

test('a paste from the keyboard opens the diff', async ({ app }) => {
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), KEEPER);
  await app.press('ControlOrMeta+v');
  await expect(app.hunks.locator('.badge')).toHaveText(['explicit → auto', 'explicit → auto', 'auto → explicit']);
});

test('several pastes make one review, and one can be taken back', async ({ app }) => {
  for (const patch of [KEEPER, VET, RIETVELD_PAGE]) await app.paste(patch);
  await app.expectDecided(0, 6);
  await expect(app.summary).toContainText(/3 files.*6 rewrites.*2 auto → explicit.*4 explicit → auto/);
  await app.button('Undo').click();
  await app.expectDecided(0, 5);
  await app.paste(VET);
  await expect(app.page.getByRole('status')).toContainText('in this review already');
});

test('dropped and picked files are unpacked, and put in the order of their names', async ({ app }) => {
  await app.drop({ '10.patch.gz': gzipSync(VET), '9.patch': Buffer.from(`\ufeff${KEEPER}`, 'utf16le') });
  await expect(app.page.locator('.file-head h2')).toHaveText(['zoo/keeper.cc', 'clinic/vet.cc']);
  await app.page
    .locator('input[type=file]')
    .setInputFiles({ name: 'page.txt', mimeType: 'text/plain', buffer: Buffer.from(RIETVELD_PAGE) });
  await app.expectDecided(0, 6);
});

for (const [title, finding] of [
  ['Both directions', /TileGrid&/],
  ['Many repeats', /uint64_t/],
  ['Spelled-out types', /std::pair/],
] as const) {
  test(`the sample "${title}" opens in one click and leads with its fault`, async ({ app }) => {
    await app.sample(title);
    await expect(app.page.getByRole('complementary', { name: 'Warnings' })).toHaveCount(0);
    await app.press('3');
    await expect(app.page.locator('.needs-a-look')).toContainText(finding);
  });
}

test('text that is no patch gets a message and stays in the box', async ({ app }) => {
  await app.paste('int main() {}');
  await expect(app.page.getByRole('alert')).toContainText(/no (diff|patch)|not a patch/i);
  await expect(app.page.getByLabel('Patch')).toHaveValue('int main() {}');
  await app.page.getByLabel('Patch').fill(VET);
  await app.button('Review').click();
  await app.expectDecided(0, 2);
});

test('a patch that is refused after its first files leaves the start screen as it was', async ({ app }) => {
  const sound = Array.from({ length: 20 }, (_, index) => VET.replaceAll('vet.cc', `vet${index}.cc`)).join('');
  const cut = sound + KEEPER.slice(0, KEEPER.indexOf('BowlOf'));
  await app.paste(cut);
  await expect(app.page.getByRole('alert')).toContainText('truncated');
  await expect(app.page.getByLabel('Patch')).toHaveValue(cut);
});

test('a refused paste leaves the open review alone', async ({ app }) => {
  await app.review(KEEPER);
  await app.press('a');
  await app.paste('a stray sentence');
  await expect(app.page.getByRole('alert')).toBeVisible();
  await app.expectDecided(1, 3);
});

test('bare lines get a warning, and no invented numbers', async ({ app }) => {
  await app.review('-auto n = 0;\n+int n = 0;\n');
  await expect(app.page.getByRole('complementary', { name: 'Warnings' })).toContainText('no line numbers');
  await expect(app.page.locator('[data-line=""]')).toHaveText(['auto n = 0;', 'int n = 0;']);
});

test('markup in a path, a line or a comment stays text', async ({ app }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await app.review(diff([hunk([`-// ${markup}`, `+// ${markup}!`])], `${markup}.cc`));
  await app.press('c');
  await app.write(markup, markup);
  await expect(app.threads).toContainText(markup);
  await expect(app.page.locator('.file-head h2')).toHaveText(`${markup}.cc`);
  await expect(app.page.locator('img[src=x]')).toHaveCount(0);
});

test('a GitHub address is loaded through the API, and its refusals are explained', async ({ app }) => {
  const headers = { 'Access-Control-Allow-Origin': '*' };
  await app.page.route('https://api.github.com/repos/zoo/zoo/pulls/*', (route) =>
    route.fulfill(route.request().url().endsWith('/7') ? { headers, body: KEEPER } : { headers, status: 406 }),
  );
  await app.paste('https://github.com/zoo/zoo/pull/8');
  await expect(app.page.getByRole('alert')).toContainText('too large');
  await app.paste('https://github.com/zoo/zoo/pull/7/files');
  await app.expectDecided(0, 3);
});

test('a Gerrit address gets the command that downloads its patch', async ({ app }) => {
  await app.paste('https://review.example.org/c/zoo/+/1234/2');
  await expect(app.dialog.getByRole('textbox')).toHaveValue(/changes\/zoo~1234\/revisions\/2\/patch/);
});

test('a patch piped to the command line opens in the page', async ({ page }) => {
  const { url, stop } = await serve(['--no-open'], KEEPER);
  try {
    await (await App.open(page, url)).expectDecided(0, 3);
  } finally {
    await stop();
  }
});
