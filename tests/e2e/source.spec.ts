import type { Page } from '@playwright/test';
import { button, expect, expectSource, inspector, openStudio, readSource, test } from './support/studio';

const STORY = `create the Hall
  a room
  north to the Yard

create the player
  starts in the Hall

create the Yard
  a room

  Cobbles and a pump.
`;

const line = (page: Page, text: string) => page.locator('.view-line', { hasText: text }).first();

test('completions open at the caret, and only offer what fits', async ({ page }) => {
  await openStudio(page, `${STORY}\ncreate the pump\n`);
  await button(page, 'Split').click();
  await line(page, 'north to').click();
  await page.keyboard.press('End');
  await page.keyboard.type('\neast to ', { delay: 30 });
  const offers = page.locator('.suggest-widget.visible');
  await expect(offers).toBeInViewport({ ratio: 0.9 });
  await expect(offers).toContainText('Yard');
  await expect(offers).not.toContainText('pump');
});

test('the editor explains, finds, renames and folds', async ({ page }) => {
  await openStudio(page, STORY);
  await button(page, 'Source').click();
  const mention = line(page, 'north to').getByText(/Yard$/).last();
  await expect(async () => {
    await page.mouse.move(0, 0);
    await mention.hover();
    await expect(page.locator('.monaco-hover:not(.hidden)')).toContainText('Cobbles and a pump.', { timeout: 1500 });
  }).toPass();

  await mention.click();
  await page.keyboard.press('F12');
  await expect(inspector(page).getByRole('heading', { level: 2, name: 'Yard' })).toBeVisible();
  await page.keyboard.press('Shift+F12');
  await expect(page.locator('.peekview-widget')).toContainText('References (2)');
  await page.keyboard.press('Escape');

  await mention.click();
  await page.keyboard.press('F2');
  await page.locator('.rename-input').fill('Court');
  await page.keyboard.press('Enter');
  await expectSource(page, 'north to the Court');
  expect(await readSource(page)).toBe(STORY.replaceAll('Yard', 'Court'));

  await line(page, 'create the Hall').click();
  await page.keyboard.press('Control+Shift+[');
  await expect(line(page, 'north to')).toBeHidden();
});
