import type { Page } from '@playwright/test';
import { FIRST_LIGHT_WIN, lines } from '../support/stories';
import { button, expect, expectAccessible, expectSaved, openStudio, play, test, transcript } from './support/studio';

const pane = (page: Page) => page.getByRole('region', { name: 'Play' });
const checks = (page: Page) => page.getByRole('region', { name: 'Checks' });
const scoreCard = (page: Page) => page.getByRole('region', { name: 'Score card' });
test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a fact is set by keyboard, outlasts a reload, and the run earns no best and makes no test', async ({ page }) => {
  await openStudio(page);
  await button(page, 'State').click();
  await button(page, 'Set tower door · locked').press('Enter');
  await expect(page.getByRole('combobox', { name: 'tower door · locked' })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Set tower door · locked')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('combobox', { name: 'tower door · locked' })).toBeFocused();
  for (const key of ['ArrowDown', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByLabel('Filter the state')).toBeFocused();
  await expect(transcript(page)).toContainText('Set by hand: tower door · locked, yes → no.');

  await expectSaved(page);
  await page.reload();
  await expect(pane(page)).toContainText('State was set by hand');
  await play(page, FIRST_LIGHT_WIN);
  await expect(scoreCard(page)).toContainText('Play again');
  await expect(scoreCard(page)).not.toContainText('Your best');
  await button(page, 'Keep this play as a test').click();
  await expect(page.getByText('so it was not kept as a test')).toBeVisible();
  await button(page, 'Rewind to before').click();
  await expect(pane(page)).not.toContainText('State was set by hand');
});

const EITHER = lines(
  'story / title: Either / use scoring / score gold worth 15 / score tin worth 5',
  'create the Hall / a room',
  'create the player / starts in the Hall',
  'create the crown / in the Hall / after taking it /   award gold /   win / end after',
  'create the cup / in the Hall / after taking it /   award tin /   win / end after',
);

test('a win by hand counts after Play it, and the card says why it is out of less than the bar', async ({ page }) => {
  await openStudio(page, EITHER);
  await play(page, 'wait');
  await button(page, /^Audit/).click();
  await expect(checks(page)).toContainText('The search finished.');
  await button(checks(page), 'Play it').first().click();
  await expect(scoreCard(page)).toContainText('shown to you');
  await button(page, 'Branches').click();
  await button(page, /○ wait/).click();
  await play(page, 'take crown');
  await expect(scoreCard(page)).toContainText('Your best: 15');
  await expect(scoreCard(page)).toContainText('more than 15 of the 20 points');
  await expect(scoreCard(page)).not.toContainText('shown to you');
});

test('Tests drops its tick while the text has errors', async ({ page }) => {
  await openStudio(page);
  await button(page, /^Tests.*✓/).click();
  await button(page, 'Split').click();
  await page.locator('.monaco-editor .view-lines').click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('\ncreate the Attic\n  a room\n  north to the Void\n');
  await expect(button(page, /^Tests/)).toHaveText(/out of date/);
  await expect(checks(page)).toContainText('That is out of date');
});

test('the ledger names the owner of a score that is awarded again', async ({ page }) => {
  await openStudio(page);
  await play(page, 'north. stroke cat. stroke cat');
  await expect(page.getByText(/again: nothing granted/)).toContainText('harbour cat: friend');
});
