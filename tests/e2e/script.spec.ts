import type { Page } from '@playwright/test';
import { button, card, downloaded, expect, expectAccessible, expectSaved, expectSource } from './support/studio';
import { draggedFile, openStudio, readSource, runCommand, showView, submit, test } from './support/studio';

const STORY = `story
  title: Tide

create the player
  starts in the Hall

create the Hall
  a room

  A cold hall.

create the key
  in the Hall

  A cold key.

create the pebble
  in the Hall

  Write this text.
`;

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const choice = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });
const dialog = (page: Page) => page.getByRole('dialog');

async function openScript(page: Page) {
  await openStudio(page, STORY);
  await showView(page, 'Script');
}

async function drop(page: Page, name: string, text: string) {
  await page.dispatchEvent('body', 'drop', { dataTransfer: await draggedFile(page, name, text) });
}

async function exported(page: Page, fields: Record<string, string> = {}) {
  await runCommand(page, 'Export the script');
  return (await downloaded(page, () => submit(page, fields))).bytes.toString();
}

test('rows are edited in place, and stay under the typist', async ({ page }) => {
  await openScript(page);
  await field(page, 'Hall › key › Name').fill('latch');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Hall › latch › Name')).toBeFocused();
  await page.keyboard.press('Alt+ArrowDown');
  await expect(field(page, 'Hall › latch › Description')).toBeFocused();
  await expectAccessible(page);

  await choice(page, 'Show only').selectOption('Placeholders');
  await expect(field(page, 'Hall › Description')).toBeHidden();
  const unwritten = field(page, 'Hall › pebble › Description');
  await expect(unwritten).toHaveValue('');
  await unwritten.pressSequentially('Round.');
  await expectSource(page, '  Round.\n');
  await page.keyboard.type(' Grey.');
  await page.keyboard.press('Escape');
  await expectSource(page, '  Round. Grey.\n');
  await expect(page.getByText('No placeholder is left.')).toBeVisible();
  await button(page, 'Show every text').click();

  await choice(page, 'Kind').selectOption('Stock texts');
  await page.getByRole('searchbox', { name: 'Search the script' }).fill('taking taken');
  await page.locator('.script-row textarea').first().fill('Got it.');
  await expectSource(page, 'override message');
  await page.keyboard.type(' {itme}');
  await expect(page.getByText(/The marker \{itme\} is not in the original/)).toBeVisible();
  await page.keyboard.type(' Good.');
  await page.reload();
  await expectSource(page, 'Got it. {itme} Good.');

  const hall = page.getByRole('group', { name: 'Hall › Description' });
  await button(hall, 'Final').click();
  await expect(button(hall, 'Final')).toHaveAttribute('aria-pressed', 'true');
  await button(hall, 'Show its card').click();
  await expect(card(page, 'Hall')).toBeVisible();
});

test('replacing and importing show their changes first, and are one step of undo', async ({ page }) => {
  await openScript(page);
  const csv = await exported(page);
  expect(csv).not.toContain('message:');
  await button(page, 'Replace').click();
  await field(page, 'Find').fill('a cold');
  await field(page, 'Replace with').fill('a damp');
  await dialog(page).getByRole('checkbox', { name: 'Hall › key › Description' }).uncheck();
  await expectAccessible(page);
  await button(page, 'Replace in 1 text').click();
  const replaced = STORY.replace('A cold hall', 'A damp hall');
  await expect.poll(() => readSource(page)).toBe(replaced);

  await drop(page, 'twice.csv', csv + csv.split('\r\n')[1]);
  await expect(dialog(page).getByRole('alert')).toContainText(/Row \d+: the id “story:title” is also at row 2/);
  await button(dialog(page), 'Close').click();

  await drop(page, 'back.csv', csv.replaceAll('A cold', 'A dim'));
  await expect(button(page, 'Import 1 correction')).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'Take the table’s').click();
  await button(page, 'Import 2 corrections').click();
  await expect.poll(() => readSource(page)).toBe(STORY.replaceAll('A cold', 'A dim'));
  await button(page, 'Undo: Import corrections').click();
  await expect.poll(() => readSource(page)).toBe(replaced);
});

test('a translation is typed, goes stale, comes back from a PO file and is stored', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openScript(page);
  await button(page, 'Translate…').click();
  await submit(page, { Language: 'Hebrew' });
  const hall = field(page, 'Hebrew for Hall › Description');
  await expect(hall).toHaveCSS('direction', 'rtl');
  await hall.fill('אולם {קר}');
  await field(page, 'Hall › Description').fill('A warm hall.');
  await expect(page.getByText('The marker {קר} is not in the original.')).toBeVisible();
  await expect(page.locator('.script-was del')).toHaveText('cold');
  await expectAccessible(page);
  await button(page, '1 stale').click();
  await expect(field(page, 'Hall › Name')).toBeHidden();
  await button(page, 'It is still right').click();
  await expect(hall).toBeFocused();
  await expect(page.getByText('1 stale')).toBeHidden();

  const po = await exported(page, { For: 'he', Format: 'po' });
  expect(po).toContain('message:');
  await drop(page, 'back.po', po.replace('{קר}', 'חם'));
  await expect(dialog(page).getByText('A warm hall.')).toBeVisible();
  await button(page, 'Import 1 translation').click();
  await choice(page, 'Show only').selectOption('Any text');
  await expect(hall).toHaveValue('אולם חם');
  await expectSaved(page);
  await page.reload();
  await choice(page, 'Translation').selectOption('Hebrew');
  await expect(hall).toHaveValue('אולם חם');
  expect(await readSource(page)).toBe(STORY.replace('cold hall', 'warm hall'));
});

test('the layout switch calls the script a table, and the other views graphs', async ({ page }) => {
  await openScript(page);
  await expect(button(page, 'Table')).toBeVisible();
  await expect(button(page, 'Graph')).toHaveCount(0);
  await showView(page, 'World');
  await expect(button(page, 'Graph')).toBeVisible();
});
