import { PORCH } from '../script/reach-story';
import { expect, openStudio, showView, test } from './support/studio';

test('the script knows the best run, what is never said and what is untested, and plays to a row', async ({ page }) => {
  const choice = (name: string) => page.getByRole('combobox', { name, exact: true });
  const text = (words: string) => page.getByRole('textbox').filter({ hasText: words });
  await openStudio(page, `${PORCH}\ndefine phrase spare\n  Left over.\nend phrase\n`);
  await showView(page, 'Script');

  await choice('Show only').selectOption('unsaid');
  await expect(text('Left over.')).toBeVisible();
  await expect(text('A bare hall.')).toBeHidden();

  await choice('Show only').selectOption('untested');
  await expect(page.getByText('This story has no tests yet')).toBeVisible();
  await page.getByLabel('Search the script').fill('clank');
  await text('Clank').hover();
  await page.getByRole('button', { name: 'Play to here' }).click();
  await expect(page.getByText('Clank, and an echo.')).toBeVisible();
  await page
    .getByRole('button', { name: /as a test/i })
    .first()
    .click();
  await expect(text('Clank')).toBeHidden();

  await page.getByLabel('Search the script').fill('');
  await choice('Show only').selectOption({ index: 0 });
  await choice('Order').selectOption('run');
  await expect(page.getByText(/best run does not win/)).toBeVisible();
});
