import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rewriteKey } from '../src/review/keys';
import { writeReviewFile } from '../src/review/review-file';
import { analyze, reviewOf } from '../src/review/testing/reviews';
import { App } from './app';
import { expect, test } from './fixtures';
import { KEEPER, VET } from './patches';

for (const kind of ['Self-contained link', 'Short link'] as const) {
  test(`${kind}: a review goes to a second profile and back`, async ({ app, otherProfile }) => {
    await app.review(KEEPER + VET);
    await app.page.getByRole('combobox', { name: 'Style' }).selectOption({ label: 'LLVM' });
    await app.button('Accept', app.hunk('bowl')).click();
    await app.press('c');
    await app.write('Is a copy fine?', 'First');

    const other = await otherProfile();
    await other.page.goto(await app.link(kind));
    await expect(other.currentHunk).toContainText(/Accepted by First.*Is a copy fine\?/s);
    await expect(other.page.getByRole('combobox', { name: 'Style' }).locator(':checked')).toHaveText('LLVM');
    await other.expectDecided(0, 5);
    await expect(other.page.getByText('From First: 1 accepted, 0 flagged, 1 comment.')).toBeVisible();
    await other.button('Reply').click();
    await other.write('No, it is filled', 'Second');
    await other.button('Flag', other.hunk('bowl')).click();
    const back = await other.link(kind);

    await app.button('Accept', app.hunk('lead')).click();
    for (const again of [false, true]) {
      if (again) await app.paste(back);
      else await app.page.goto(back);
      await expect(app.page.getByText('Added to the review')).toBeVisible();
      await app.button('Dismiss').click();
      await expect(app.hunk('bowl')).toContainText(/disagreement.*Flagged by Second/);
      await expect(app.threads.locator('.comment p')).toHaveText(['Is a copy fine?', 'No, it is filled']);
      await app.expectDecided(2, 5);
    }
    await expect(app.summary).toContainText('1 flag from others');
    await app.press('3');
    await app.button('Show 1 disagreement').click();
    await expect(app.hunks).toHaveText([/bowl/]);
  });
}

test('nothing is uploaded before it is asked for, and then neither code nor key', async ({ app }) => {
  const uploads: Buffer[] = [];
  app.page.context().on('request', (request) => request.method() !== 'GET' && uploads.push(request.postDataBuffer()!));
  await app.review(KEEPER);
  await app.link('Self-contained link');
  expect(uploads).toEqual([]);
  const key = (await app.link('Short link')).split('.').at(-1)!;
  expect(uploads).toHaveLength(1);
  expect(uploads[0].toString('latin1')).not.toMatch(new RegExp(`keeper|${key}`));
});

test('a wrong key, a deleted link and a cut link each say so', async ({ app, otherProfile }) => {
  await app.review(KEEPER);
  const [long, short] = [await app.link('Self-contained link'), await app.link('Short link')];
  const other = await otherProfile();
  await other.paste(`${short.slice(0, -22)}${'A'.repeat(22)}`);
  await expect(other.page.getByRole('alert')).toContainText('key');
  await other.paste(long.slice(0, -40));
  await expect(other.page.getByRole('alert')).toContainText('cut short');

  await app.button('Share').click();
  await expect(app.dialog).toContainText('Links you have made (1)');
  await app.press('Escape');
  await app.button('Autolens: start screen').click();
  await app.page.getByText('Links you have made (1)').click();
  await app.button('Delete').click();
  await expect(app.page.getByText('Links you have made')).toHaveCount(0);
  await other.page.goto(short);
  await expect(other.page.getByRole('alert')).toContainText('deleted');
});

test('the dialog says how long the link is, where it fits, and that the address is local', async ({ app }) => {
  await app.review(KEEPER);
  const { length } = await app.link('Self-contained link');
  await app.press('s');
  await expect(app.dialog).toContainText(
    new RegExp(`this machine only.*holds the code.*${length} characters.*Fits Slack`, 's'),
  );
});

test('a review file is downloaded and dropped', async ({ app, otherProfile }) => {
  await app.review(KEEPER);
  await app.press('f', 's');
  await app.page.getByLabel('Your name').fill('First');
  const { name, text } = await app.download(app.button('Download'));
  const other = await otherProfile();
  await other.drop({ [name]: text });
  await expect(other.hunks.first()).toContainText('Flagged by First');
});

test('the link and the review file of format version 1 open with their comments', async ({ app, otherProfile }) => {
  const fixture = (name: string) => readFileSync(join(import.meta.dirname, '../src/review/fixtures', name), 'utf8');
  const other = await otherProfile();
  await app.paste(fixture('version-1.link'));
  await other.drop({ 'review.json': fixture('version-1.autolens.json') });
  for (const each of [app, other]) {
    await expect(each.threads.first()).toBeVisible();
    await expect(each.page.locator('.opinion').first()).toBeVisible();
  }
});

test('each export downloads, and the services’ come with their command', async ({ app }) => {
  await app.review(KEEPER);
  await app.press('a', 'c');
  await app.write('Keep the reference', 'First');
  for (const [title, content] of [
    ['HTML report', /d2h-.*Keep the reference/s],
    ['CSV table of files', /zoo\/keeper\.cc/],
    ['JSON analysis', /"verdict": ?"changed"/],
    ['Patch of accepted hunks', /\+ {2}auto\* cat = new Pet;\n }\n$/],
  ] as const) {
    expect((await app.export(title)).text).toMatch(content);
  }
  const { text: summary } = await app.export('Markdown summary');
  expect(summary).toContain('Keep the reference');
  await expect(app.dialog.getByRole('textbox')).toHaveValue(summary);
  await app.press('Escape');
  for (const title of ['Gerrit review', 'GitHub pending review']) {
    const { name, text } = await app.export(title);
    expect(text).toMatch(/"line": ?31/);
    await expect(app.dialog.getByRole('textbox')).toHaveValue(new RegExp(name));
    await app.press('Escape');
  }
});

test('static files work under a sub-path, and offer the other routes', async ({ page }) => {
  const root = join(import.meta.dirname, '../dist/page');
  const host = new Hono().use('/tools/lens/*', serveStatic({ root, rewriteRequestPath: (path) => path.slice(11) }));
  const server = serve({ fetch: host.fetch, port: 0, hostname: '127.0.0.1' });
  await once(server, 'listening');
  try {
    const app = await App.open(page, `http://127.0.0.1:${server.address().port}/tools/lens/`);
    await app.sample('Both directions');
    expect(await app.link('Self-contained link')).toContain('/tools/lens/#link=');
    await app.press('s');
    await expect(app.dialog).toContainText('no store for short links');
    await expect(app.button('Download')).toBeEnabled();
  } finally {
    server.close();
  }
});

test('a compiler’s answer settles a verdict, shows on hover, and lapses with the next revision', async ({ app }) => {
  const lead = analyze(KEEPER).hunks[2];
  const answer = { compiler: 'clangd 19', oldType: 'zoo::Lead', newType: 'zoo::Lead', same: true };
  await app.review(
    writeReviewFile(reviewOf({ patches: [KEEPER], answers: { [rewriteKey(lead, lead.rewrites[0])]: answer } })),
  );
  await expect(app.hunk('lead').locator('.hunk-head')).toContainText(/same.*checked by clangd 19 at the sender/);
  await expect(app.code('old', 51).locator('mark.type')).toHaveAttribute('title', /^zoo::Lead/);
  await app.paste(KEEPER + VET);
  await app.button(/^The next revision/).click();
  await expect(app.hunk('lead').locator('.hunk-head')).toContainText('unknown');
});

for (const [choice, bowl] of [
  ['Keep my revision', 'auto& bowl'],
  ['Move to its revision', 'auto bowl'],
]) {
  test(`a link for another revision joins the review: ${choice}`, async ({ app, otherProfile }) => {
    const other = await otherProfile();
    await other.review(KEEPER);
    await other.press('f');
    await app.review(KEEPER.replace('auto bowl', 'auto& bowl'));
    await app.button('Accept', app.hunk('lead')).click();
    await app.paste(await other.link('Self-contained link'));
    await app.button(new RegExp(`^${choice}`)).click();
    await expect(app.hunks).toContainText(['Flagged by', bowl, 'lead']);
    await app.expectDecided(1, 3);
  });
}
