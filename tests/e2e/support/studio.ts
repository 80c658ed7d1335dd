import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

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
      await run();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens the studio without its guide: on its first sample, or on `text`, dropped on it as a file. */
export async function openStudio(page: Page, text?: string, name = 'test.story') {
  await page.addInitScript(() => {
    try {
      localStorage.setItem('fretboard.preference.guide', JSON.stringify({ version: 1, value: false }));
    } catch {
      // Some tests refuse storage on purpose.
    }
  });
  await page.goto('./');
  await expect(page.getByRole('main')).toBeVisible();
  if (text === undefined) return;
  const dataTransfer = await page.evaluateHandle(
    ([content, fileName]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], fileName));
      return transfer;
    },
    [text, name],
  );
  for (const type of ['dragenter', 'dragover', 'drop']) await page.dispatchEvent('body', type, { dataTransfer });
  await expect.poll(() => readSource(page)).toBe(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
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

export async function expectAccessible(page: Page) {
  // Contrast cannot be judged halfway through a fade.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((it) => it.playState !== 'running' || it.effect?.getTiming().iterations === Infinity),
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}
