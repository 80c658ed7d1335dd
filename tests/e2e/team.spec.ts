import type { Browser, Page } from '@playwright/test';
import {
  button,
  expect,
  expectAccessible,
  expectAccessibleInBothThemes,
  expectSource,
  inspector,
  openStudio,
  play,
  readSource,
  runCommand,
  selectCard,
  showView,
  submit,
  test as base,
  transcript,
} from './support/studio';
import { teamServer } from './support/team';

const test = base.extend<{ server: Awaited<ReturnType<typeof teamServer>>; guest: Page }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, run) => {
    const server = await teamServer();
    await run(server);
    await server.remove();
  },
  baseURL: ({ server }, run) => run(server.address),
  guest: async ({ browser, server }, run) => {
    const [page, errors] = [await newPage(browser, server.address), [] as Error[]];
    page.on('pageerror', (error) => errors.push(error));
    await run(page);
    await page.context().close();
    expect(errors).toEqual([]);
  },
});
test.describe.configure({ timeout: 120_000 });
test.use({ actionTimeout: 15_000, viewport: { width: 1280, height: 720 } });

async function newPage(browser: Browser, baseURL: string) {
  return (await browser.newContext({ baseURL, colorScheme: 'dark', serviceWorkers: 'allow' })).newPage();
}

const STORY = `story
  title: Two Hands
  authors:
    Nobody
  id: two-hands
  story-version: 1.0.0

create the Hall
  a room

  Bare.

create the Cellar
  a room

  Damp.

create the player
  starts in the Hall
`;
const GUEST = '<b>Mapper</b>';

const dialog = (page: Page) => page.getByRole('dialog');
const expectSync = (page: Page, status: string) =>
  expect(page.locator('[data-sync]')).toHaveAttribute('data-sync', status, { timeout: 20_000 });

async function shareStory(page: Page, ownerLink: string, role: string) {
  await openStudio(page, STORY);
  await page.goto(ownerLink);
  await expect(dialog(page)).toContainText('press Share');
  await page.getByLabel('Your name').fill('Editor');
  await button(page, 'Done').click();
  await button(page, 'Share').click();
  await button(page, 'Put it on the server').click();
  await page.getByLabel('Who the link is for').fill('Guests');
  await page.getByLabel('They can').selectOption(role);
  await button(page, 'Make a link').click();
  await button(page, 'Copy').click();
  await expect(dialog(page)).toContainText('Copied.');
  await expect(dialog(page)).toContainText(`A link that ${role}s, for Guests`);
  await expectAccessibleInBothThemes(page);
  const link = await page.getByLabel('The new link').inputValue();
  await button(page, 'Done').click();
  return link;
}

async function join(guest: Page, link: string) {
  await guest.goto(link);
  await submit(guest, { 'Your name': GUEST });
  expect(guest.url()).not.toContain('team=');
  await expectSync(guest, 'synced');
}

async function typeAfterLine(page: Page, line: string, text: string) {
  await page.locator('.view-line').filter({ hasText: line }).first().click();
  await page.keyboard.press('End');
  await page.keyboard.insertText(text);
}

test('two people edit, follow each other, and mend a merge', async ({ page, guest, server }) => {
  await join(guest, await shareStory(page, server.ownerLink, 'edit'));

  await selectCard(guest, 'Cellar');
  await expect(page.locator('[data-ring=Cellar]')).toHaveText(GUEST);
  await inspector(guest).getByLabel('Also called').fill('Crypt');
  await expectSync(guest, 'syncing');
  await guest.keyboard.press('Escape');
  await expectSync(guest, 'synced');
  await selectCard(guest, 'Cellar');
  await inspector(guest).getByRole('textbox', { name: 'Description' }).fill('Damp and cold.');
  await expectSource(page, 'Damp and cold.');
  await expectAccessible(page);
  await selectCard(guest, 'Cellar');
  await guest.keyboard.press('Alt+c');
  await guest.getByRole('region', { name: 'Checks' }).getByRole('textbox').fill('Too damp?');
  await guest.keyboard.press('Enter');
  const tag = (await page.locator('[data-ring=Cellar] .team-tag').boundingBox())!;
  const badge = (await page.locator('.react-flow .comment-bubble').boundingBox())!;
  expect(tag.x + tag.width).toBeLessThan(badge.x);

  await button(page, /^Also here/).click();
  await page.getByRole('menuitem', { name: `Follow ${GUEST}` }).click();
  const zoomOf = (one: Page) =>
    one.locator('.react-flow__viewport').evaluate(({ style }) => /scale.*/.exec(style.transform)![0]);
  await button(guest, 'Zoom out').click();
  await expect.poll(() => zoomOf(guest)).not.toBe('scale(1)');
  await expect.poll(() => zoomOf(page)).toBe(await zoomOf(guest));
  await button(guest, 'Source').click();
  await typeAfterLine(guest, 'Bare.', ' Wide.');
  await guest.keyboard.press('Shift+Home');
  await expect(page.locator('.team-caret')).toHaveText(GUEST);
  await expect(page.locator('.team-selection')).toBeVisible();
  await button(page, 'Graph').click();
  await expect(page.locator('.team-following')).toHaveCount(0);

  await guest.evaluate(() => navigator.serviceWorker.ready);
  await server.stop();
  await expectSync(guest, 'unsynced');
  await typeAfterLine(guest, 'a room', '\n  down to the Cellar');
  await expect(guest.locator('[data-save]')).toHaveAttribute('data-save', 'saved');
  await guest.reload();
  await expectSync(guest, 'unsynced');
  await expect(guest.getByText('Your work is safe in this browser')).toBeVisible();
  await selectCard(page, 'Cellar');
  await page.keyboard.press('Delete');
  await expect.poll(() => readSource(page)).not.toContain('Cellar');
  await server.start();
  await expectSync(page, 'synced');
  await expectSync(guest, 'synced');

  await runCommand(page, 'Show Problems');
  await expect(page.locator('.team-collision')).toContainText(`Editor deleted the Cellar, and ${GUEST} wrote`, {
    timeout: 15_000,
  });
  await expectAccessible(page);
  await button(page, 'Bring back the Cellar').click();
  await expectSource(guest, 'create the Cellar\n  a room\n\n  Damp and cold.');
  await expect(page.locator('.team-collision')).toHaveCount(0);

  await runCommand(guest, 'History');
  await guest.getByLabel('Changes by').selectOption(GUEST);
  await button(dialog(guest), 'create the Cellar').click();
  await expect(guest.getByLabel('What changed')).toContainText('+  Damp and cold.');
  await expectAccessible(guest);
  await button(guest, 'Put it back as it was').click();
  await expectSource(page, 'Damp.');
  await button(guest, /^Undo: Put back/).click();
  await expectSource(page, 'Damp and cold.');
});

test('a comment link only reads and plays, until it is revoked', async ({ page, guest, server, browser }) => {
  const link = await shareStory(page, server.ownerLink, 'comment');
  await join(guest, link);
  await selectCard(guest, 'Cellar');
  await expect(inspector(guest).getByLabel('Also called')).not.toBeEditable();
  await expect(inspector(guest).getByRole('textbox', { name: 'Description' })).not.toBeEditable();
  await expect(button(guest, 'Delete').or(guest.getByRole('button').filter({ hasText: /^\+/ }))).toHaveCount(0);
  await guest.keyboard.press('Delete');
  await expectAccessible(guest);
  await showView(page, 'Script');
  await showView(guest, 'Script');
  await guest.locator('.script-row textarea').first().focus();
  await expect(page.locator('.script-row .team-tag')).toHaveText(GUEST);
  await button(guest, 'Source').click();
  await typeAfterLine(guest, 'Bare.', ' Wide.');
  await play(guest, 'look');
  await expect(transcript(guest)).toContainText('Bare.');
  expect(await readSource(guest)).toBe(STORY);
  await expectSync(guest, 'synced');

  await runCommand(page, 'Share with a team');
  await button(page, 'Revoke: Guests').click();
  await button(page, 'Revoke now: Guests').click();
  await expectSync(guest, 'unsynced');
  const otherTab = await guest.context().newPage();
  await otherTab.goto(guest.url());
  await expectSync(otherTab, 'unsynced');
  await button(guest, 'Go on alone').click();
  await expect(otherTab.locator('[data-sync]')).toHaveCount(0);
  await otherTab.close();
  await typeAfterLine(guest, 'Bare.', ' Wide.');
  await expectSource(guest, 'Bare. Wide.');

  const late = await newPage(browser, server.address);
  await late.goto(link);
  await expect(late.getByText('The link was not opened.')).toBeVisible();
  await expect(late.getByRole('main')).toHaveCount(0);
  await late.context().close();

  await button(page, 'Projects on the server').click();
  await button(page, 'Take off Two Hands').click();
  await button(page, 'Take it off').click();
  await expect(dialog(page)).toContainText('None yet.');
  await expect(page.locator('[data-sync]')).toHaveCount(0);
  expect(await readSource(page)).toBe(STORY);
});

test('working alone fetches none of the team’s code', async ({ guest: page }) => {
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  await openStudio(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const cached = await page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map(({ url }) => url);
  });
  const isTeams = (url: string) => /\/assets\/together-|\/team\//.test(url);
  expect(cached.length).toBeGreaterThan(0);
  expect([...fetched, ...cached].filter(isTeams)).toEqual([]);
  await button(page, 'Share').click();
  await expect(dialog(page)).toContainText('fretboard team --data');
  expect(fetched.filter(isTeams)).not.toEqual([]);
});
