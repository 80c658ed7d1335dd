import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { drag, field, fit } from './support/canvas';
import { dropFile, notices } from './support/files';
import { chooseFromMenu } from './support/published';
import {
  button,
  card,
  downloaded,
  expect,
  expectAccessible,
  expectAccessibleInBothThemes,
  expectSource,
  openStudio,
  play,
  readSource,
  showView,
  test,
  transcript,
} from './support/studio';

const SALT = readFileSync('samples/the-salt-observatory/the-salt-observatory.story', 'utf8');
const FIRST = readFileSync('samples/first-light/first-light.story', 'utf8');
const slider = (page: Page, name: string | RegExp) => page.getByRole('slider', { name });

const settled = (page: Page) =>
  page.evaluate(() => (window as any).fretboard.settled().then(() => new Promise(requestAnimationFrame)));

async function simulated(page: Page) {
  await expect(page.locator('[data-outcomes]')).toBeVisible();
  await expect(button(page, /^(Stop|Simulate)$/)).toHaveCount(0);
}

async function showPacing(page: Page) {
  await showView(page, 'Scores');
  await button(page, 'Pacing').click();
  await simulated(page);
  await expect(page.locator('[data-run=best]')).toBeVisible();
}

test('ranks and the clock are dragged, a point is played to, and an edit leaves a ghost', async ({ page }) => {
  await openStudio(page, SALT);
  await showPacing(page);
  await expectAccessibleInBothThemes(page);

  await slider(page, 'Rank Lamp Carrier').press('ArrowUp');
  await expectSource(page, '"Lamp Carrier" at 21');
  await drag(slider(page, 'Rank Lamp Carrier').locator('circle'), [0, -300]);
  await expectSource(page, '"Lamp Carrier" at 49');
  await settled(page);
  await button(page, 'Space the ranks').first().click();
  await expect(page.locator('.rank.proposed').first()).toContainText('→');
  const unspaced = await readSource(page);
  await button(page, 'Use these ranks').click();
  await expect.poll(() => readSource(page)).not.toBe(unspaced);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => readSource(page)).toBe(unspaced);
  await settled(page);

  const turn = Number(/at turn (\d+)/.exec(SALT)![1]);
  for (let presses = 0; presses < 3; presses++) await slider(page, /stars out/).press('ArrowRight');
  await expectSource(page, `at turn ${turn + 3}`);

  const point = slider(page, /^A point to play to/);
  for (const key of ['PageUp', 'Enter']) await point.press(key);
  await expect(point).toHaveAttribute('aria-valuetext', /^best known run: \d+ points on turn 11/);
  await expect(transcript(page).locator('.typed')).toHaveCount(10);
  await expect(page.locator('[data-run=own]')).toBeVisible();
  await button(page, 'Watch one').click();
  await expect.poll(() => transcript(page).locator('.typed').count()).toBeGreaterThan(11);

  await button(page, 'Cards').click();
  await fit(page);
  await field(card(page, 'studied'), 'Points').click();
  await page.keyboard.type('11\n');
  await settled(page);
  await showPacing(page);
  await expect(page.locator('.run.ghost')).toBeVisible();

  await page.getByLabel('Players', { exact: true }).selectOption('5000');
  await button(page, 'Stop').click();
  await expect(page.getByRole('region', { name: 'Pacing' })).toContainText('Out of date.');
  await page.getByLabel('Players', { exact: true }).selectOption('50');
  await simulated(page);
  await button(page, 'Show their turns on the map').click();
  await expect(page.locator('[data-heat=Causeway]')).toHaveText(/\d turns/);
});

test('a published game saves a playthrough, which joins the chart with a fix for what was not understood', async ({
  page,
}) => {
  await openStudio(page, FIRST);
  await button(page, 'Publish').click();
  const { path } = await downloaded(page, () => button(page, 'Download the game').click());
  await page.keyboard.press('Escape');
  const game = await page.context().newPage();
  await game.goto(pathToFileURL(path).href);
  await button(game, 'Begin').click();
  await play(game, 'north. unbutton coat. <img src=x onerror=alert(1)>. unbutton coat');
  await chooseFromMenu(game, 'Title');
  await button(game, 'Continue').click();
  await play(game, 'open coat. take key');
  const saved = String((await downloaded(game, () => chooseFromMenu(game, 'Playthrough'))).bytes);
  await game.close();

  await dropFile(page, 'cut.playthrough.json', saved.slice(0, 150));
  await expect(notices(page)).toContainText('“cut.playthrough.json” was not added. It is damaged');
  await dropFile(page, 'First Light.playthrough.json', saved);
  const players = page.getByRole('region', { name: 'Real players' });
  await expect(players).toContainText('Player 1 3 turns');
  await expect(page.locator('[data-run=real]')).toBeVisible();
  await expect(players.locator('.miss .typed')).toHaveText(['unbutton coat', '<img src=x onerror=alert(1)>']);
  await expectAccessible(page);
  await button(players, 'Fix').first().click();
  await expect(players.locator('.miss')).toHaveCount(1);
  await play(page, 'north. unbutton coat');
  await expect(transcript(page)).toContainText('iron key');
});
