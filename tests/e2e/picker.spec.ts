import { story, wav } from './support/files';
import { expect, expectAccessible, openFiles, openStudio, pick, runCommand, test } from './support/studio';

test('a picker works by keyboard, and leaves Home and an input method’s Enter to the text', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await openFiles(page, { 'bell.wav': wav(), 'gull.wav': wav(), 'gust.wav': wav() });
  await expect(page.getByText('3 files were added')).toBeVisible();
  await runCommand(page, 'Add something else');
  await pick(page, 'Sound');
  const path = page.getByRole('combobox', { name: 'Path' });
  const highlighted = page.getByRole('option', { selected: true });

  await path.press('ArrowDown');
  await expect(highlighted).toHaveText('bell.wav');
  await expectAccessible(page);
  await path.pressSequentially('u');
  await expect(highlighted).toHaveText('gull.wav');
  await path.press('Home');
  await page.keyboard.type('g');
  await expect(path).toHaveValue('gu');
  await expect(page.getByRole('option')).toHaveText(['gull.wav', 'gust.wav', 'guAs typed']);

  await path.press('ArrowDown');
  await expect(highlighted).toHaveText('gust.wav');
  await path.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(path).toHaveValue('gu');
  await path.press('Enter');
  await expect(path).toHaveValue('gust.wav');
  await expect(path).toHaveAttribute('aria-expanded', 'false');
});
