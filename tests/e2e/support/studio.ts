import { test as base, expect, type Locator, type Page } from '@playwright/test';
import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { storeBeforehand } from './storing';

export { expect };

/** Holds back each message to a worker for up to `longest` ms, in order, as a busy machine would. */
export function lagWorkers(longest: number) {
  const send = Worker.prototype.postMessage;
  const queues = new WeakMap<Worker, Promise<unknown>>();
  let count = 0;
  Worker.prototype.postMessage = function (this: Worker, message: unknown, transfer?: any) {
    const due = new Promise((resolve) => setTimeout(resolve, ((++count * 0.618) % 1) * longest));
    const sent = Promise.all([queues.get(this), due]).then(() => send.call(this, message, transfer));
    queues.set(this, sent);
  };
}

/** Fails a test on any page error that `allowedErrors` does not match, and on any request to another origin. */
export const test = base.extend<{ allowedErrors: RegExp | undefined; watch: void }>({
  allowedErrors: [undefined, { option: true }],
  watch: [
    async ({ context, baseURL, allowedErrors }, run) => {
      const faults: string[] = [];
      const report = (message: string) => allowedErrors?.test(message) || faults.push(message);
      context.on('weberror', (error) => report(error.error().stack ?? error.error().message));
      context.on('console', (message) => {
        // A panel's boundary catches what it throws, which would otherwise pass unseen.
        if (message.type() === 'error' && message.text().startsWith('Panel failed')) report(message.text());
      });
      context.on('request', (request) => {
        const url = new URL(request.url());
        const elsewhere = /^(http|ws)s?:$/.test(url.protocol) && url.origin !== new URL(baseURL!).origin;
        if (elsewhere) faults.push(`A request left the studio's origin: ${url}`);
      });
      if (process.env.WORKER_LAG_MS) await context.addInitScript(lagWorkers, Number(process.env.WORKER_LAG_MS));
      await run();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens the studio without its guide: on its first sample, or on `text` as the only project that is stored. */
export async function openStudio(page: Page, text?: string, name = 'test.story') {
  if (text !== undefined) await storeBeforehand(page, name, text);
  await page.addInitScript(() => {
    // A published game may be opened in this page later, and a touch this early can cost it its storage.
    if (location.protocol === 'file:') return;
    try {
      localStorage.setItem('fretboard.preference.guide', JSON.stringify({ version: 1, value: false }));
    } catch {
      // Some tests refuse storage on purpose.
    }
  });
  await page.goto('./');
  // Waits in the page end at the next frame, where those of `expect` back off by up to a second.
  await page.waitForFunction(() => document.querySelector('main'));
  if (text !== undefined) expect(await readSource(page)).toBe(text);
}

/** Opens the studio on whatever it had, and then drops `text` on it as a file. */
export async function openByDropping(page: Page, text: string, name = 'test.story') {
  await openStudio(page);
  const sample = await page.$('main');
  const dataTransfer = await draggedFile(page, name, text);
  for (const type of ['dragenter', 'dragover', 'drop']) await page.dispatchEvent('body', type, { dataTransfer });
  // The text may be the sample's own, so only the new workspace shows that the file is open.
  await page.waitForFunction((workspace) => !workspace!.isConnected, sample);
  await expect.poll(() => readSource(page)).toBe(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
}

export function draggedFile(page: Page, name: string, text: string) {
  return page.evaluateHandle(
    ([content, fileName]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], fileName));
      return transfer;
    },
    [text, name],
  );
}

/** The text of the open story's main file, or of another. */
export function readSource(page: Page, file?: string): Promise<string> {
  return page.evaluate((path) => (window as any).fretboard.source(path), file);
}

/** Runs a command by its label, through Ctrl+K. */
export async function runCommand(page: Page, label: string) {
  await page.keyboard.press('ControlOrMeta+k');
  const palette = page.getByRole('dialog', { name: 'Find anything' });
  await palette.getByRole('combobox').fill(`>${label}`);
  await palette.getByRole('option', { name: label }).first().click();
}

export async function expectAccessible(page: Page, onlyRule?: string) {
  // The field that catches early typing stands outside every landmark, for the moment that it lasts.
  await expect(page.getByLabel('Type ahead')).toHaveCount(0);
  // Contrast cannot be judged halfway through a fade.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((it) => it.playState !== 'running' || it.effect?.getTiming().iterations === Infinity),
  );
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source);
  // The only frame is the preview of a published game, which has its own checks. Details of what passes are slow to gather.
  const options: axe.RunOptions = { iframes: false, resultTypes: ['violations'], runOnly: onlyRule && [onlyRule] };
  const violations = await page.evaluate(
    async (given) => (await (window as unknown as { axe: typeof axe }).axe.run(given)).violations,
    options,
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

/** For a page in the light theme. Only colours differ in the dark one, so only contrast is checked again. */
export async function expectAccessibleInBothThemes(page: Page) {
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveCSS('color-scheme', /dark/);
  // The source editor recolours its words a moment after the theme has changed.
  await expect(() => expectAccessible(page, 'color-contrast')).toPass({ timeout: 10_000 });
  await page.emulateMedia({ colorScheme: 'light' });
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
export const inspector = (page: Page) => page.getByRole('region', { name: 'Outline and inspector' });
export const card = (page: Page, title: string) => page.locator(`[data-card="${title}"]`);
export const row = (page: Page, text: string | RegExp) => page.locator('[data-row]').filter({ hasText: text }).first();
export const transcript = (page: Page) => page.getByRole('log', { name: 'Transcript' });
export const selectCard = (page: Page, title: string) => card(page, title).locator('strong').first().click();
export const showView = (page: Page, name: string) => button(page.getByRole('group', { name: 'View' }), name).click();
export const expectSource = (page: Page, text: string) =>
  expect.poll(() => readSource(page), { intervals: [25, 25, 50, 50, 100] }).toContain(text);
export const expectSaved = (page: Page) => expect(page.locator('[data-save]')).toHaveAttribute('data-save', 'saved');

/** Types commands that are parted by full stops. */
export async function play(page: Page, commands: string) {
  for (const command of commands.split('. ')) {
    await page.locator('#play-command').fill(command);
    await page.keyboard.press('Enter');
  }
}

export type Fields = Record<string, string | boolean>;

/** Takes the option of that name in a picker, or else makes something new of it. */
export async function choose(picker: Locator, value: string) {
  await picker.fill(value);
  const page = picker.page();
  await page.evaluate(() => (window as any).fretboard.settled().then(() => new Promise(requestAnimationFrame)));
  const fresh = page.getByRole('option').filter({ has: page.getByText(/^New \w+$/) });
  await ((await fresh.count()) > 0 ? fresh.click() : picker.press('Tab'));
}

export async function fillIn(within: Locator, fields: Fields) {
  for (const [label, value] of Object.entries(fields)) {
    const field = within.getByLabel(label, { exact: true }).and(within.locator('input, select, textarea')).last();
    if (typeof value === 'boolean') await field.setChecked(value);
    else if (await field.evaluate((element) => element.tagName === 'SELECT')) await field.selectOption(value);
    else if ((await field.getAttribute('role')) === 'combobox') await choose(field, value);
    else await field.fill(value).then(() => field.blur());
  }
}

/** Fills in the open dialog and submits it. */
export async function submit(page: Page, fields: Fields = {}) {
  const dialog = page.locator('[role=dialog]:has(form)');
  await fillIn(dialog, fields);
  // A pick may still be waiting for its list.
  await expect(dialog.locator(':invalid')).toHaveCount(0);
  await dialog.locator('[type=submit]').click();
  await expect(dialog).toHaveCount(0);
}

export async function pick(page: Page, option: string) {
  await page
    .getByRole('option')
    .filter({ has: page.getByText(option, { exact: true }) })
    .click();
}

export async function downloaded(page: Page, act: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download', { timeout: 60_000 }), act()]);
  const path = base.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return { path, bytes: readFileSync(path) };
}

export async function openFiles(page: Page, files: Record<string, string | Uint8Array>) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), runCommand(page, 'Open a file')]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
  );
}
