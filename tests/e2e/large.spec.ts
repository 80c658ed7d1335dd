import { gridStory } from '../bench/stories';
import {
  button,
  card,
  expect,
  expectSaved,
  expectSource,
  inspector,
  openStudio,
  play,
  readSource,
  row,
  selectCard,
  showView,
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
  // The cards come a few at a time, until all that are in view are there.
  await expect.poll(() => page.locator('[data-card]').count()).toBeGreaterThanOrEqual(6);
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
  await button(inspector(page), 'Add the phrase “draught”').click();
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

test('a condition of 20,000 terms is drawn and played, and phrases that multiply are named', async ({ page }) => {
  const phrases = Array.from(
    { length: 12 },
    (_, at) => `define phrase p${at}\n  ${`{p${at + 1}} `.repeat(10)}\nend phrase`,
  );
  const rule = `after taking it\n    phrase p0\n    win when ${Array(20_000).fill('it is here').join(' and ')}\n  end after`;
  const blocks = [
    'create the Hall\n  a room',
    'create the player\n  starts in the Hall',
    `create the bell\n  in the Hall\n  ${rule}`,
  ];
  await openStudio(page, [...blocks, ...phrases, 'define phrase p12\n  Ding.\nend phrase\n'].join('\n\n'));
  await play(page, 'take bell');
  await expect(transcript(page)).toContainText('more than 8 deep');
  await expect(transcript(page)).toContainText(/won/i);
  await row(page, 'bell').click();
  await showView(page, 'Rules');
  await row(page, '20,000 tests').waitFor();
  await card(page, 'Win').locator('strong').dispatchEvent('click');
  await expect(inspector(page)).toContainText('This condition has 20,000 tests');
});
