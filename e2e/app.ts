import { expect, type Locator, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';

/** The page, in the words of its user. */
export class App {
  readonly page: Page;
  readonly summary: Locator;
  readonly hunks: Locator;
  readonly currentHunk: Locator;
  readonly dialog: Locator;
  readonly threads: Locator;

  constructor(page: Page) {
    this.page = page;
    this.summary = page.locator('.summary');
    this.hunks = page.locator('.hunk');
    this.currentHunk = page.locator('.hunk[aria-current]');
    this.dialog = page.getByRole('dialog');
    this.threads = page.getByRole('article', { name: 'Comment thread' });
  }

  static async open(page: Page, url: string) {
    await page.goto(url);
    return new App(page);
  }

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  hunk(text: string) {
    return this.hunks.filter({ hasText: text });
  }

  code(side: 'old' | 'new', line: number) {
    return this.page.locator(`[data-side="${side}"][data-line="${line}"]`);
  }

  lineNumber(side: 'old' | 'new', line: number) {
    return this.page.locator(`.number[data-side="${side}"]`).getByText(String(line), { exact: true });
  }

  /** The system's clipboard is shared by tests that run at once, so the event is made here. */
  async paste(text: string) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  /** Pastes a patch on the start screen, and waits until it is read and saved. */
  async review(patch: string) {
    await this.paste(patch);
    await expect(this.page).toHaveURL(/#review=/);
  }

  async sample(title: string) {
    await this.page.getByRole('button', { name: title }).click();
    await expect(this.page).toHaveURL(/#review=/);
  }

  async drop(files: Record<string, string | Uint8Array>) {
    const contents = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]] as const);
    const dataTransfer = await this.page.evaluateHandle((dropped) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of dropped) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    }, contents);
    await this.page.dispatchEvent('body', 'drop', { dataTransfer });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Fills in the open editor and saves it. A name is asked for only once. */
  async write(text: string, name?: string) {
    await this.page.getByRole('textbox', { name: 'Comment' }).fill(text);
    if (name) await this.page.getByLabel('Your name').fill(name);
    await this.button('Save').click();
  }

  async filter(name: string, option: RegExp) {
    await this.button('Filter').click();
    const select = this.page.getByRole('combobox', { name });
    await select.selectOption({ label: (await select.locator('option', { hasText: option }).textContent())! });
    await this.press('Escape');
  }

  async link(kind: 'Self-contained link' | 'Short link') {
    await this.button('Share').click();
    if (kind === 'Short link') await this.button('Make a short link').click();
    const field = this.dialog.getByRole('textbox', { name: kind });
    await expect(field).toHaveValue(/#/);
    const url = await field.inputValue();
    await this.press('Escape');
    return url;
  }

  async download(button: Locator) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), button.click()]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
  }

  async export(title: string) {
    await this.button('Export').click();
    return this.download(this.button(title));
  }

  expectDecided(decided: number, hunks: number) {
    return expect(this.summary).toContainText(`${decided.toLocaleString('en')} of ${hunks.toLocaleString('en')} hunk`);
  }
}
