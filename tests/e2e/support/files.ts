import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { downloaded, expectSource, fillIn, inspector, runCommand, selectCard } from './studio';

export const story = (title: string, text = 'Bare.') =>
  `story\n  title: ${title}\n\ncreate the Hall\n  a room\n\n  ${text}\n`;
export const notices = (page: Page) => page.getByRole('region', { name: 'Notices' });
export const projects = (page: Page) => page.getByRole('group', { name: 'Your stories' }).getByRole('listitem');
export const zipOf = async (page: Page) =>
  unzipSync((await downloaded(page, () => runCommand(page, 'Download the project as a zip'))).bytes);

export async function describeHall(page: Page, Description: string) {
  await selectCard(page, 'Hall');
  await fillIn(inspector(page), { Description });
  await expectSource(page, Description);
}

/** Storage is full until the page calls `mend()`. */
export async function breakWrites(page: Page) {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    (window as any).mend = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full.', 'QuotaExceededError');
    };
  });
}

/** Answers the file picker that `act` opens. */
export async function choose(page: Page, act: () => Promise<unknown>, files: Record<string, string | Uint8Array>) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), act()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
  );
}

export const svg = (width: number) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="20"/>`;
export const dialog = (page: Page) => page.getByRole('dialog');
export const pathsOf = async (page: Page) => Object.keys(await zipOf(page)).sort();
