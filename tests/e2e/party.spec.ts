import type { BrowserContextOptions, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, openStudio, play, test as base, transcript } from './support/studio';
import { teamServer } from './support/team';

const test = base.extend<{ server: Awaited<ReturnType<typeof teamServer>> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, run) => {
    const server = await teamServer();
    await run(server);
    await server.remove();
  },
  baseURL: ({ server }, run) => run(server.address),
});
test.use({ viewport: { width: 1280, height: 720 } });

const SOUP = readFileSync('samples/soup-for-the-ferry/soup-for-the-ferry.story', 'utf8');

async function sitDown(page: Page, link: string, name: string) {
  await page.goto(link);
  await expect(page.getByRole('main')).toContainText('designers can watch');
  await page.getByLabel('Your name').fill(name);
  await expectAccessible(page);
  await button(page, 'Join the party').click();
  await expect(transcript(page)).toContainText('Kitchen');
}

test('two cooks make soup in their own browsers while the designer watches', async ({ page, browser, server }) => {
  await openStudio(page, SOUP);
  await expect(button(page, 'Party')).toHaveCount(0);
  await page.goto(server.ownerLink);
  await page.getByLabel('Your name').fill('Designer');
  for (const label of ['Done', 'Share', 'Put it on the server']) await button(page, label).click();
  await page.getByLabel('They can').selectOption('play');
  await button(page, 'Make a link').click();
  const link = await page.getByLabel('The new link').inputValue();
  await button(page, 'Done').click();

  const open = async (options: BrowserContextOptions) => (await browser.newContext(options)).newPage();
  const host = await open({ viewport: { width: 1280, height: 720 } });
  const phone = await open({
    viewport: { width: 375, height: 667 },
    hasTouch: true,
    isMobile: true,
    colorScheme: 'dark',
  });
  const errors: Error[] = [];
  for (const player of [host, phone]) player.on('pageerror', (error) => errors.push(error));
  await sitDown(host, link, 'Cook');
  await sitDown(phone, link, '<b>Mate</b>');
  await play(phone, 'w. chop wood. chop wood. take turnip. e');
  await play(host, 'w. chop wood. chop wood. e. n. take all. s. s. take all. n. wash hands');
  await expect(transcript(phone)).toContainText('Everything goes into the pot');
  await expect(host.getByRole('region', { name: 'Goals' })).toContainText('waiting for <b>Mate</b>');
  await expectAccessible(host);
  await expectAccessible(phone);

  await button(host, 'Menu').click();
  await expect(host.getByRole('dialog').getByRole('button', { name: /^(Save|Restore|Help)$/ })).toHaveText(['Help']);
  await host.keyboard.press('Escape');

  await button(page, 'Party').click();
  await button(page, /Mate/).click();
  const watched = page.getByRole('log', { name: 'What <b>Mate</b> has played' });
  await expect(watched).toContainText('take turnip');
  await expect(page.getByRole('group', { name: 'Steps and ledger' })).toContainText('Ledger · 10 / 40');
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);

  await play(phone, 'wash hands. stoke stove. stir pot. stir pot. stir pot');
  await expect(transcript(host)).toContainText('It is soup.');
  await phone.reload();
  await play(phone, 's');
  await play(host, 's. ring bell');
  for (const log of [transcript(host), transcript(phone), watched]) await expect(log).toContainText('Forty people');
  await expect(button(page, /Mate/)).toContainText('won');
  await expectAccessible(phone);

  await button(page, 'Start afresh…').click();
  await button(page, 'Start afresh').click();
  await expect(phone.getByRole('region', { name: 'Party' })).toContainText('started afresh');
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Kitchen');
  expect(errors).toEqual([]);
  for (const player of [host, phone]) await player.context().close();
});
