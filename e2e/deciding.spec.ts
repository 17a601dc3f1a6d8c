import { expect, test } from './fixtures';
import { KEEPER, VET } from './patches';

test('a hunk is accepted, flagged and cleared, with undo and redo', async ({ app }) => {
  await app.review(KEEPER);
  await app.press('a', 'f');
  await expect(app.button('Accept', app.hunk('new Pet'))).toHaveAttribute('aria-pressed', 'true');
  await expect(app.button('Flag', app.hunk('bowl'))).toHaveAttribute('aria-pressed', 'true');
  await expect(app.currentHunk).toContainText('lead');
  await app.press('z');
  await app.expectDecided(1, 3);
  await expect(app.currentHunk).toContainText('bowl');
  await app.press('Shift+Z');
  await app.expectDecided(2, 3);
  await app.button('Flag', app.hunk('bowl')).click();
  await app.expectDecided(1, 3);
});

test('marking a file reviewed keeps its flags, and spares what the filters hide', async ({ app }) => {
  await app.review(KEEPER);
  await app.button('Flag', app.hunk('bowl')).click();
  await app.filter('Purity', /^pure/);
  await app.press('r');
  await app.expectDecided(2, 3);
  await app.button('Show all').click();
  await app.page.getByLabel('Reviewed').check();
  await expect(app.button('Flag', app.hunk('bowl'))).toHaveAttribute('aria-pressed', 'true');
  await app.button('Clear the file’s decisions').click();
  await app.expectDecided(0, 3);
});

test('a pattern lists its instances, and accepting it never accepts an impure hunk', async ({ app }) => {
  await app.review(KEEPER + VET);
  await app.button('Patterns').click();
  const patterns = app.page.locator('.pattern');
  await expect(patterns).toContainText(['changed', 'unknown', '3 rewrites in 2 files']);
  await patterns.last().getByRole('button', { expanded: false }).click();
  await expect(app.page.locator('.instance')).toContainText(['keeper.cc:11', 'vet.cc:111', 'vet.cc:121']);
  for (const pattern of await patterns.all()) await app.button('Accept', pattern).click();
  await app.expectDecided(4, 5);
  await app.button(/needs its own look/).click();
  await expect(app.hunks).toHaveText([/lead/]);
});

test('one action accepts the pure same hunks, and hiding them leaves the rest', async ({ app }) => {
  await app.review(KEEPER + VET);
  await app.press('Shift+A', 'h');
  await expect(app.hunks).toHaveText([/bowl/, /lead/]);
  await app.button('Undo').click();
  await expect(app.hunks).toHaveCount(5);
});

test('a style guide adds its findings', async ({ app }) => {
  await app.review(VET);
  await expect(app.page.locator('.annotation')).toHaveCount(0);
  await app.page.getByRole('combobox', { name: 'Style' }).selectOption({ index: 6 });
  await expect(app.page.locator('.annotation')).toContainText(['style', 'style']);
});

test('comments go on a range, a file and the review, and are answered, edited, resolved and deleted', async ({
  app,
}) => {
  await app.review(KEEPER);
  await app.lineNumber('old', 30).click();
  await app.lineNumber('old', 32).click({ modifiers: ['Shift'] });
  await app.write('On three lines', 'First');
  await expect(app.page.locator('.number.commented')).toHaveText(['30', '31', '32']);

  await app.button('Reply').click();
  await app.write('An answer');
  await app.button('Edit').last().click();
  await app.write('A better answer');
  await app.button('Resolve').click();
  await expect(app.threads).toContainText(/First.*On three lines.*First.*A better answer.*resolved/);
  await app.button('Delete').last().click();
  await expect(app.threads).not.toContainText('answer');

  await app.button('Comment on the file').click();
  await app.write('On the file');
  await app.press('4', 'c');
  await app.write('On the review');
  await expect(app.threads).toContainText(['On the review', 'On the file', 'On three lines']);
});

test('a range is chosen and commented on by keyboard', async ({ app }) => {
  await app.review(KEEPER);
  await app.press('n', 'j', 'j', 'Shift+ArrowLeft', 'Shift+J', 'c');
  await app.page.keyboard.type('Keep the reference');
  await app.press('Tab');
  await app.page.keyboard.type('First');
  await app.press('ControlOrMeta+Enter');
  await expect(app.page.locator('.number.commented[data-side=old]')).toHaveText(['31', '32']);
  await app.press('f');
  await app.expectDecided(1, 3);
});

test('a finding becomes a comment in one click, once the name is known', async ({ app }) => {
  await app.review(KEEPER);
  await app.button('Make this a comment', app.hunk('lead')).click();
  await app.page.getByLabel('Your name').fill('First');
  await app.button('Save').click();
  await app.button('Make this a comment', app.hunk('bowl')).click();
  await expect(app.hunk('bowl').getByRole('article')).toContainText(/First.*copy/);
});

test('the help lists the keys, and keys rest while it is open', async ({ app }) => {
  await app.review(KEEPER);
  await app.press('?', 'a');
  await expect(app.dialog).toContainText('Accept and go on');
  await app.press('Escape');
  await expect(app.dialog).toHaveCount(0);
  await app.expectDecided(0, 3);
});

test('undo brings back a discarded draft before it touches a saved comment', async ({ app }) => {
  await app.review(KEEPER);
  await app.press('c');
  await app.write('Saved', 'First');
  await app.press('n', 'c');
  await app.page.getByRole('textbox', { name: 'Comment' }).fill('Discarded');
  await app.button('Cancel').click();
  await app.press('z');
  await expect(app.page.getByRole('textbox', { name: 'Comment' })).toHaveValue('Discarded');
  await expect(app.threads).toContainText('Saved');
});

test('a double-click decides one hunk, and a key after choosing a style guide is still a key', async ({ app }) => {
  await app.review(VET);
  await app.press('h');
  await app.button('Accept').first().dblclick();
  await app.expectDecided(1, 2);
  const style = app.page.getByRole('combobox', { name: 'Style' });
  await style.focus();
  await app.press('n');
  await expect(style.locator(':checked')).toHaveText('None');
});

test('in a series, a comment on a file stays with that commit’s file', async ({ app }) => {
  await app.review(VET);
  await app.paste(VET.replaceAll('dog', 'fox').replaceAll('owl', 'elk'));
  await app.button(/^More of the same/).click();
  await app.button('Comment on the file').nth(1).click();
  await app.write('On the second', 'First');
  await expect(app.page.locator('.hunk, .thread')).toContainText(['dog', 'owl', 'On the second', 'fox', 'elk']);
});

test('a filter hides nothing from “Needs a look”, and what it hides is not accepted', async ({ app }) => {
  await app.review(KEEPER + VET);
  await app.button('Flag', app.hunk('lead')).click();
  await app.filter('Decision', /flagged by anyone/);
  await app.press('Shift+A', '3');
  await expect(app.page.locator('.needs-a-look')).toContainText('Bowl&');
  await app.expectDecided(1, 5);
});

test('keys rest while a dialog is still loading, and Escape calls it off', async ({ app }) => {
  await app.page.route(/ShareDialog.*\.js$/, () => {});
  await app.review(KEEPER);
  await app.press('s', 'a', 'Escape', 'f');
  await expect(app.button('Flag', app.hunk('new Pet'))).toHaveAttribute('aria-pressed', 'true');
  await app.expectDecided(1, 3);
});
