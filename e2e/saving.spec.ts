import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diff, hunk, rewriting } from '../src/review/testing/reviews';
import { App } from './app';
import { expect, test } from './fixtures';
import { KEEPER, VET } from './patches';

test('decisions, the style guide and a half-typed comment survive a reload', async ({ app }) => {
  await app.review(KEEPER);
  await app.page.getByRole('combobox', { name: 'Style' }).selectOption({ label: 'LLVM' });
  await app.button('Accept', app.hunk('lead')).click();
  await app.press('c');
  await app.page.keyboard.type('Half a thou');
  await app.page.reload();
  await app.expectDecided(1, 3);
  await expect(app.page.getByRole('textbox', { name: 'Comment' })).toHaveValue('Half a thou');
  await expect(app.page.getByRole('combobox', { name: 'Style' }).locator(':checked')).toHaveText('LLVM');
});

test('two tabs see each other’s work, and neither overwrites it', async ({ app, context }) => {
  await app.review(KEEPER);
  const tab = await App.open(await context.newPage(), app.page.url());
  await tab.button('Flag', tab.hunk('bowl')).click();
  await app.button('Accept', app.hunk('lead')).click();
  await tab.expectDecided(2, 3);
  await tab.paste(VET);
  await app.expectDecided(2, 5);
  await tab.page.close();
  await app.page.reload();
  await app.expectDecided(2, 5);
});

test('a recent review is reopened, found again by its patch, and deleted', async ({ app }) => {
  await app.review(KEEPER);
  await app.press('a');
  await app.button('Autolens: start screen').click();
  await app.button(/^zoo\/keeper\.cc.*1 of 3 hunks decided/).click();
  await app.expectDecided(1, 3);
  await expect(app.page).toHaveURL(/#review=/);
  await app.page.goBack();
  await expect(app.page.getByText('Recent reviews')).toBeVisible();
  await app.review(KEEPER.replaceAll('\n', '\r\n'));
  await app.expectDecided(1, 3);

  await app.button('Autolens: start screen').click();
  await app.button('Delete zoo/keeper.cc').click();
  await app.button('Undo').click();
  await app.button(/^zoo\/keeper\.cc/).click();
  await app.expectDecided(1, 3);
  await app.button('Autolens: start screen').click();
  await app.button('Delete zoo/keeper.cc').click();
  await expect(app.page.getByText('Recent reviews')).toHaveCount(0);
  await app.review(KEEPER);
  await app.expectDecided(0, 3);
});

test('the next revision keeps what is unchanged, and opens what changed', async ({ app }) => {
  await app.review(KEEPER);
  await app.press('c');
  await app.write('Stays', 'First');
  await app.press('a', 'c');
  await app.write('Keep the reference');
  await app.press('f', 'a');

  await app.paste(KEEPER.replace('auto bowl', 'auto& bowl').replace('-10,3 +10,3', '-15,3 +15,3'));
  await app.button(/^The next revision/).click();
  await app.expectDecided(2, 3);
  await expect(app.hunk('new Pet').getByRole('article')).toContainText('Stays');
  await expect(app.button('Flag', app.hunk('auto& bowl'))).toHaveAttribute('aria-pressed', 'false');
  await expect(app.threads.filter({ hasText: 'outdated' })).toContainText(/auto bowl.*Keep the reference/);
});

test('two identical hunks are decided apart', async ({ app }) => {
  await app.review(diff([rewriting('cat', 10), rewriting('cat', 20), hunk(['-a', '+b'], 30)]));
  await app.press('a');
  await app.page.reload();
  await app.expectDecided(1, 3);
});

test('denied storage is said plainly, and the review still works', async ({ app }) => {
  await app.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await app.page.reload();
  await app.paste(KEEPER);
  await expect(app.page.getByRole('alert')).toContainText('not being saved');
  await app.press('a');
  await app.expectDecided(1, 3);
  expect(await app.link('Self-contained link')).toContain('#link=');

  app.page.once('dialog', (question) => void question.dismiss());
  await app.button('Autolens: start screen').click();
  await app.press('a');
  await app.expectDecided(2, 3);
});

test('full storage is said plainly, and what it missed is saved once there is room', async ({ app }) => {
  await app.review(KEEPER);
  await app.page.evaluate(() => {
    const { add } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    addEventListener('room', () => Object.defineProperty(IDBObjectStore.prototype, 'add', add));
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await app.press('a');
  await expect(app.page.getByRole('alert')).toContainText('storage is full');
  await app.page.evaluate(() => dispatchEvent(new Event('room')));
  await app.press('a');
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  await app.page.reload();
  await app.expectDecided(2, 3);
});

test('a review saved in storage version 1 opens whole', async ({ app, server }) => {
  const file = JSON.parse(
    readFileSync(join(import.meta.dirname, '../src/review/fixtures/version-1.autolens.json'), 'utf8'),
  );
  // From a page of the same origin on which Autolens does not run.
  await app.page.goto(`${server}health`);
  await app.page.evaluate(async ({ patches, work, answers, style, focus }) => {
    indexedDB.deleteDatabase('autolens');
    const request = indexedDB.open('autolens', 1);
    request.onupgradeneeded = () => {
      const db = request.result;
      const summaries = db.createObjectStore('summaries', { keyPath: 'id' });
      const edits = db.createObjectStore('edits', { autoIncrement: true });
      const drafts = db.createObjectStore('drafts', { keyPath: ['review', 'key'] });
      summaries.createIndex('fingerprint', 'fingerprint');
      for (const store of [edits, drafts]) store.createIndex('review', 'review');
      db.createObjectStore('links', { keyPath: 'id' });
      db.createObjectStore('preferences').put(
        { me: { id: Object.keys(work)[0], name: 'First' }, layout: null },
        'mine',
      );
      db.createObjectStore('sources', { keyPath: 'id' }).put({
        id: 'r1',
        patches: patches.map((text) => new Blob([text])),
        answers,
      });
      summaries.put({ id: 'r1', fingerprint: 'f', title: 'Kept', hunks: 1, decided: 1, style, focus, saved: 1 });
      edits.add({ review: 'r1', work });
      drafts.put({ review: 'r1', key: 'review', text: 'Half', purpose: { kind: 'new', anchor: { kind: 'review' } } });
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, file);

  await app.page.goto(server);
  await app.button(/^Kept/).click();
  await expect(app.page.locator('.hunk-head:not([data-decision=open])').first()).toBeVisible();
  await expect(app.hunks.getByRole('article').first()).toBeVisible();
  await app.press('4');
  await expect(app.page.getByRole('textbox', { name: 'Comment' })).toHaveValue('Half');
});

test('a draft that is open in two tabs is one draft', async ({ app, context }) => {
  await app.review(KEEPER);
  const tab = await App.open(await context.newPage(), app.page.url());
  await tab.expectDecided(0, 3);
  const editorOf = ({ page }: App) => page.getByRole('textbox', { name: 'Comment' });
  await app.press('c');
  await editorOf(app).fill('One');
  await expect(editorOf(tab)).toHaveValue('One');
  await editorOf(tab).fill('One, two');
  await expect(editorOf(app)).toHaveValue('One, two');
});

test('Back returns to the last view, and a reload keeps the view and the filters', async ({ app }) => {
  await app.review(KEEPER);
  await app.press('a', 'h', '3');
  await app.page.locator('.needs-a-look').getByRole('button').click();
  await app.page.reload();
  await expect(app.hunks).toHaveText([/bowl/, /lead/]);
  await app.page.goBack();
  await expect(app.page.getByRole('region', { name: 'Overview' })).toBeVisible();
});

test('edits that storage has not got round to survive a reload', async ({ app }) => {
  await app.review(KEEPER);
  // A transaction that never ends keeps all later ones waiting.
  await app.page.evaluate(async () => {
    const request = indexedDB.open('autolens');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const edits = request.result.transaction(['edits', 'drafts'], 'readwrite').objectStore('edits');
    const hold = () => void (edits.count().onsuccess = hold);
    hold();
  });
  await app.press('a', 'c');
  await app.page.getByRole('textbox', { name: 'Comment' }).fill('Last words');
  await app.page.reload();
  await app.expectDecided(1, 3);
  await expect(app.page.getByRole('textbox', { name: 'Comment' })).toHaveValue('Last words');
});

test('a draft follows its line to the next revision, and undoing that brings back a lost twin’s flag', async ({
  app,
}) => {
  const fill = (type: string) => hunk([`-  Bowl& bowl = f();`, `+  ${type} bowl = f();`, '   bowl.Fill();'], 90);
  await app.review(diff([rewriting('cat', 10), rewriting('cat', 20), fill('auto')]));
  await app.press('n', 'f');
  await app.lineNumber('new', 91).click();
  await app.page.getByRole('textbox', { name: 'Comment' }).fill('Half');
  await app.paste(diff([rewriting('cat', 50), fill('auto&')]));
  await app.button(/^The next revision/).click();
  await app.expectDecided(0, 2);
  await expect(app.hunk('auto& bowl').getByRole('textbox', { name: 'Comment' })).toHaveValue('Half');

  await app.button('Undo').click();
  await app.expectDecided(1, 3);
  await expect(app.button('Flag', app.hunks.nth(1))).toHaveAttribute('aria-pressed', 'true');
  await app.press('Shift+Z');
  await app.expectDecided(0, 2);
});
