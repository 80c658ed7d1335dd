import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { downloaded, expectSource, fillIn, inspector, runCommand, selectCard } from './studio';

export const story = (title: string, text = 'Bare.') =>
  `story\n  title: ${title}\n\ncreate the Hall\n  a room\n\n  ${text}\n`;
export const notices = (page: Page) => page.getByRole('region', { name: 'Notices' });
export const projects = (page: Page) => page.getByRole('group', { name: 'Your stories' }).getByRole('listitem');
export const zipOf = async (page: Page) =>
  unzipSync((await downloaded(page, () => runCommand(page, 'Download the project as a zip'))).bytes);

/** The story's own inspector has a Description too, and stays until the Hall's has come. */
export async function selectHall(page: Page) {
  await selectCard(page, 'Hall');
  await inspector(page).getByRole('heading', { name: 'Hall' }).waitFor();
}

export async function describeHall(page: Page, Description: string) {
  await selectHall(page);
  // Another tab's words, arriving between the selecting and the typing of a fill, would be kept.
  await page.evaluate(() => (window as any).fretboard.settled());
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

/** The story service hears nothing more, as when it is busy with a large story. */
export async function stallService(page: Page) {
  await page.evaluate(() => void (Worker.prototype.postMessage = () => undefined));
}

export async function dropFile(page: Page, name: string, text: string) {
  await page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], fileName));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text] as const,
  );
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

/** A silent sound that a browser can play. The format comes from the bytes, whatever the extension. */
export function wav(samples = 800) {
  const bytes = Buffer.alloc(44 + samples, 128);
  bytes.write('RIFF....WAVEfmt ');
  bytes.writeUInt32LE(36 + samples, 4);
  for (const [at, word] of [16, 0x10001, 8000, 8000, 0x80001].entries()) bytes.writeUInt32LE(word, 16 + 4 * at);
  bytes.write('data', 36);
  bytes.writeUInt32LE(samples, 40);
  return bytes;
}
