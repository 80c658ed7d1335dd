import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { THEMES } from '../../engine/export/presentation';
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  expectSaved,
  fillIn,
  inspector,
  openStudio,
  play,
  showView,
  test,
} from './support/studio';

const STORY = `story
  title: The Bell
  use scoring

create the Hall
  a room

  A bell hangs here.

create the bell
  ringable
  in the Hall

define trait ringable
  score rung worth 5

  after examining it
    award rung
    win
  end after
end trait
`;

const dialogOf = (page: Page) => page.getByRole('dialog', { name: 'Publish' });
const previewOf = (page: Page) => page.frameLocator('.publish-phone > .shown');
const carried = (html: string) => JSON.parse(/id="story">(.*?)<\/script>/s.exec(html)![1]!);

test.use({ viewport: { width: 1280, height: 720 } });

test('the choices show in the preview, go into the zip, are kept, and are undone', async ({ page }) => {
  await openStudio(page, STORY);
  await button(page, 'Publish').click();
  const [dialog, preview] = [dialogOf(page), previewOf(page)];
  await expect(preview.getByRole('heading', { name: 'The Bell' })).toBeVisible();
  expect(await preview.locator('body').evaluate(() => [innerWidth, innerHeight])).toEqual([390, 720]);
  await expect(button(dialog, 'Download the game')).toBeInViewport({ ratio: 1 });

  const face = () =>
    preview.getByRole('heading', { name: 'The Bell' }).evaluate((it) => getComputedStyle(it).fontFamily);
  await dialog.getByRole('radio', { name: 'Mono' }).check();
  await expect(async () => expect(await face()).toContain('monospace')).toPass();
  await dialog.getByRole('radio', { name: 'Night' }).check();
  await dialog.getByLabel('Compass').uncheck();
  await expect(preview.getByRole('log')).toContainText('hangs here');
  await expect(dialog.getByLabel('Compass')).toBeFocused();

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(dialog, 'Add an image').click()]);
  await chooser.setFiles({ name: 'front.png', mimeType: '', buffer: readFileSync('docs/images/world.png') });
  await expect(preview.locator('img[src^="data:image/png"]')).toBeVisible();
  await expect(dialog.getByRole('group', { name: 'Warnings' })).toHaveCount(0);
  await expectAccessible(page);

  const { path, bytes } = await downloaded(page, () => button(dialog, 'Download a zip for itch.io').click());
  expect(path).toMatch(/the-bell\.zip$/);
  expect(carried(new TextDecoder().decode(unzipSync(bytes)['index.html']))).toMatchObject({
    presentation: { theme: 'night', face: 'mono', cover: 'front.png', touch: { compass: false, map: true } },
    media: [['front.png', expect.stringMatching(/^data:image\/png;base64,/)]],
  });
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('.game.')))).toEqual([]);

  await button(dialog, 'Close').click();
  await page.keyboard.press('ControlOrMeta+z');
  await expectSaved(page);
  await page.reload();
  await button(page, 'Publish').click();
  await expect(dialog.getByRole('radio', { name: 'Night' })).toBeChecked();
  await expect(dialog.getByLabel('Cover')).toHaveValue('');
});

test('a hint is reworded in the dialog, and the preview gives it', async ({ page }) => {
  await openStudio(page, STORY);
  await button(page, 'Publish').click();
  const dialog = dialogOf(page);
  await button(dialog, 'Hint texts').click();
  await dialog.getByLabel('Where').first().fill('Listen for it.');
  await button(dialog, 'In play').click();
  await expect(page.locator('.publish-phone > .shown')).toHaveAttribute('srcdoc', /Listen for it/);
  await expectAccessible(page);
  // Playwright's own click takes no account of the frame's scale.
  const frame = (await page.locator('.publish-phone > .shown').boundingBox())!;
  const hint = await previewOf(page)
    .getByRole('button', { name: 'Hint', exact: true })
    .evaluate((it) => it.getBoundingClientRect().toJSON());
  const scale = frame.width / 390;
  await page.mouse.click(frame.x + (hint.x + hint.width / 2) * scale, frame.y + (hint.y + hint.height / 2) * scale);
  await expect(previewOf(page).getByRole('log')).toContainText('Listen for it.');
});

test('each theme’s sample has the colours of its page', async ({ page }) => {
  await openStudio(page, STORY);
  await button(page, 'Publish').click();
  for (const theme of THEMES.filter((one) => one !== 'automatic')) {
    await dialogOf(page).getByRole('radio', { name: theme }).check();
    const { color, backgroundColor } = await page.locator(`.theme-${theme}`).evaluate((sample) => {
      const style = getComputedStyle(sample);
      return { color: style.color, backgroundColor: style.backgroundColor };
    });
    await expect(previewOf(page).locator('body')).toHaveCSS('color', color);
    await expect(previewOf(page).locator('body')).toHaveCSS('background-color', backgroundColor);
  }
});

test('warnings come before the download, lead to their places, and block nothing', async ({ page }) => {
  await openStudio(
    page,
    'create the Hall\n  a room\n\ncreate the bell\n\n  after examining it\n    win\n  end after\n',
  );
  await button(page, 'Publish').click();
  const warnings = dialogOf(page).getByRole('group', { name: 'Warnings' });
  await expect(warnings.getByRole('listitem')).toHaveText([/cannot be won/, /“Hall” has no description/]);
  await expectAccessible(page);
  const { bytes } = await downloaded(page, () => button(page, 'Download the game').click());
  expect(carried(String(bytes)).program.entities[0].name).toBe('Hall');
  await button(warnings, /“Hall”/).click();
  await fillIn(inspector(page), { Description: 'Bare.' });
  await button(page, 'Publish').click();
  await expect(warnings.getByRole('listitem')).toHaveText([/cannot be won/]);
});

test('the pane and the game show the names that the author gives', async ({ page }) => {
  await openStudio(page, STORY);
  await play(page, 'examine bell');
  const scoreCard = page.getByRole('region', { name: 'Score card' }).filter({ hasText: 'Routes' });
  await expect(scoreCard).toContainText(/The bell.*✓ Every point/);
  await showView(page, 'Scores');
  await button(page, 'Rewards').click();
  await button(inspector(page), 'Name the routes').click();
  await fillIn(inspector(page), { 'Bar: The bell': 'Ringing', 'Route: Every point': 'The full peal' });
  await expect(scoreCard).toContainText(/Ringing.*✓ The full peal/);
  await expectAccessible(page);
  await button(page, 'Publish').click();
  await page.goto(pathToFileURL((await downloaded(page, () => button(page, 'Download the game').click())).path).href);
  await button(page, 'Begin').click();
  await play(page, 'examine bell');
  await expect(scoreCard).toContainText(/Ringing.*✓ The full peal/);
});

test('the dialog tells of the dead ends that the audit has found', async ({ page }) => {
  const bo = 'create Bo\n  a person, proper\n  in the Hall\n\ncreate the player\n  starts in the Hall\n';
  const pear = 'create the pear\n  edible\n  in the Hall\n\n  after eating it\n    win\n  end after\n';
  await openStudio(page, `story\n  title: Lunch\n\ncreate the Hall\n  a room\n\n${pear}\n${bo}`);
  await button(page, /^Audit/).click();
  await expect(page.getByText('The search finished.')).toBeVisible();
  await button(page, 'Publish').click();
  await expect(dialogOf(page).getByRole('status')).toContainText('can get stuck: the audit shows 1 dead end.');
});

test('the dialog says that its search found a win', async ({ page }) => {
  await openStudio(page, STORY);
  await button(page, 'Publish').click();
  await expect(dialogOf(page).getByRole('status')).toContainText('can be won: the search did it in 1 command.');
});
