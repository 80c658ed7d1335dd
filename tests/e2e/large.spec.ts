import { gridStory } from '../bench/stories';
import {
  button,
  card,
  expect,
  expectSaved,
  expectSource,
  inspector,
  openStudio,
  readSource,
  selectCard,
  test,
  transcript,
} from './support/studio';

test('a large story is typed in, saved, redrawn, and found again from far away', async ({ page }) => {
  const text = gridStory(400);
  await openStudio(page, text);
  await selectCard(page, 'Cell alalalal');
  const description = inspector(page).getByRole('textbox', { name: 'Description' });
  await description.fill('Straw,');
  await description.pressSequentially(' and a draught.', { delay: 60 });
  await expectSource(page, '\n  Straw, and a draught.\n');
  await description.blur();
  await expect(description).toHaveValue('Straw, and a draught.');
  await expect(transcript(page)).toContainText('Straw, and a draught.');
  await expectSaved(page);

  await button(page, 'Fit to view').click();
  await expect(page.locator('[data-card]')).toHaveCount(0);
  await expect(page.locator('canvas.sketch')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Find anything' }).fill('Cell aldujojo');
  await page.keyboard.press('Enter');
  await expect(card(page, 'Cell aldujojo')).toBeInViewport();
  expect(await page.locator('[data-card]').count()).toBeLessThan(60);

  await button(page, /^Undo/).click();
  await expect(async () => {
    if (await button(page, /^Undo/).isEnabled()) await button(page, /^Undo/).click();
    expect((await readSource(page)) === text).toBe(true);
  }).toPass();
});

test('words typed while a new marker is checked are kept, whether the field is left or not', async ({ page }) => {
  await openStudio(page, gridStory(400));
  await selectCard(page, 'Cell alalalal');
  const description = inspector(page).getByRole('textbox', { name: 'Description' });
  await description.fill('Straw. {draught}');
  await description.pressSequentially(' The door is ajar.', { delay: 60 });
  await expectSource(page, '\n  Straw. {draught} The door is ajar.\n');
  await expectSource(page, 'define phrase draught');

  await description.fill('Hay. {mice}');
  await description.pressSequentially(' It is dark.', { delay: 50 });
  await description.blur();
  await expectSaved(page);
  await expectSource(page, '\n  Hay. {mice} It is dark.\n');
  await expect(description).toHaveValue('Hay. {mice} It is dark.');
});

test('a map too large to read whole opens close up, and is still fitted on request', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openStudio(page, gridStory(100));
  const start = card(page, 'Cell alalalal');
  const width = async () => (await start.boundingBox())!.width;
  await expect(start).toBeInViewport();
  await expect.poll(width).toBeGreaterThan(120);
  await button(page, 'Fit to view').click();
  await expect.poll(width).toBeLessThan(60);
});
