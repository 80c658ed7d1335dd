import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { breakWrites, describeHall, notices, story } from './support/files';
import {
  button,
  card,
  downloaded,
  expect,
  expectSaved,
  expectSource,
  fillIn,
  inspector,
  openByDropping,
  openStudio,
  selectCard,
  test as base,
} from './support/studio';

const BUILD = process.env.STUDIO_BUILD ?? 'dist/studio';
const FOLDER = '/games/studio/';
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
let release = 1;

/** A plain static host, with the built studio in a subfolder. */
const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, run) => {
    const server = createServer(({ url = '' }, response) => {
      const file = url.slice(FOLDER.length).split('?')[0] || 'index.html';
      readFile(url.startsWith(FOLDER) ? `${BUILD}/${file}` : '').then(
        (bytes) =>
          response
            .setHeader('content-type', TYPES[extname(file)] ?? 'application/octet-stream')
            .end(file === 'sw.js' ? `${bytes}\n// ${release}` : bytes),
        () => response.writeHead(404).end(),
      );
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    await run(`http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`);
    server.close();
    server.closeAllConnections();
  },
});

test.use({ serviceWorkers: 'allow' });

test('the studio runs from a subfolder, and an update waits to be asked for and keeps the work', async ({ page }) => {
  await openStudio(page);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await page.reload();
  await selectCard(page, 'Quay');
  await fillIn(inspector(page), { Description: 'Wet stone.' });
  release++;
  await page.evaluate(() => navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => undefined));
  await Promise.all([page.waitForEvent('load'), button(page, 'Save and reload').click()]);
  await expect(card(page, 'Quay')).toBeVisible();
  await expectSource(page, 'Wet stone.');
});

test('an update taken in one tab reloads no other, and none reloads over unsaved work', async ({ page, context }) => {
  await openStudio(page);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await page.reload();
  const other = await context.newPage();
  await openByDropping(other, story('Tide'));
  await expectSaved(other);
  await breakWrites(other);
  await describeHall(other, 'Only in this tab.');
  release++;
  await page.evaluate(() => navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => undefined));
  await expect(button(other, 'Save and reload')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), button(page, 'Save and reload').click()]);
  await button(other, 'Save and reload').click();
  await expect(notices(other)).toContainText('was not reloaded');
  await other.evaluate(() => (window as any).mend());
  await Promise.all([other.waitForEvent('load'), button(other, 'Save and reload').click()]);
  await expect(card(other, 'Hall')).toBeVisible();
  await expectSource(other, 'Only in this tab.');
});

test('work that cannot be saved lets an update through once it is downloaded', async ({ page }) => {
  await openStudio(page);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await page.reload();
  await openByDropping(page, story('Tide'));
  await expectSaved(page);
  await breakWrites(page);
  await describeHall(page, 'Downloaded.');
  release++;
  await page.evaluate(() => navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => undefined));
  await downloaded(page, () => button(page, 'Download the project').click());
  page.on('dialog', (question) => void question.accept());
  await Promise.all([page.waitForEvent('load'), button(page, 'Save and reload').click()]);
  await expect(card(page, 'Hall')).toBeVisible();
  await expectSource(page, 'Downloaded.');
});
