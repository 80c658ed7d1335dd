import { button, expect, expectAccessible, expectSource, openStudio, runCommand, test } from './support/studio';

test('the gallery has a picture of each sample, and opens one by keyboard on the view that it shows best', async ({
  page,
}) => {
  await openStudio(page);
  await runCommand(page, 'Samples');
  const gallery = page.getByRole('dialog', { name: 'Samples' });
  const drawn = () =>
    gallery.locator('img').evaluateAll((all) => all.map((one) => (one as HTMLImageElement).naturalWidth > 0));
  await expect.poll(drawn).toEqual([true, true, true, true]);
  await expect(button(gallery, 'Go to your copy, First Light')).toBeVisible();
  await expectAccessible(page);

  await expect(button(gallery, 'First Light')).toBeFocused();
  for (const key of ['Shift+Tab', 'Enter']) await page.keyboard.press(key);
  await expectSource(page, 'title: The Missing Marrow');
  await expect(button(page.getByRole('group', { name: 'View' }), 'Talk')).toHaveAttribute('aria-pressed', 'true');

  await runCommand(page, 'Projects');
  await button(page, 'Samples').click();
  await button(gallery, 'Go to your copy, First Light').click();
  await expect(button(page, 'Project: First Light')).toBeVisible();
});
