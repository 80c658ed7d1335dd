import { newStoryText } from '../../engine/editing/new-story';
import { addToCanvas, answer, drag, fit, laidOut, use, wireLabel } from './support/canvas';
import {
  button,
  card,
  expect,
  expectAccessible,
  expectSource,
  openStudio,
  play,
  row,
  selectCard,
  test,
  transcript,
} from './support/studio';

test('a tram is given a route on the map, and is ridden', async ({ page }) => {
  await openStudio(page, newStoryText('Tram', '4.2'));
  await addToCanvas(page, 'More', 'vehicle', 'tram');
  await page.keyboard.press('Escape');
  await row(page, 'tram').click();
  await use(card(page, 'First Room'), 'Add: stop', 'Pier');
  await use(card(page, 'First Room'), 'Set off when boarded');
  await expectSource(page, 'start the tram');
  await expect(wireLabel(page, 'tram')).toBeVisible();
  await play(page, 'enter tram');
  await expect(transcript(page)).toContainText('The tram comes to the Pier.');
});

test('landmarks are put on an expanse’s grid, and moved by pointer and by keyboard', async ({ page }) => {
  await openStudio(page, newStoryText('Lake', '4.2'));
  await addToCanvas(page, 'More', 'expanse', 'Lake');
  await page.keyboard.press('Escape');
  await selectCard(page, 'Lake');
  await use(card(page, 'Lake'), 'Add a landmark', 'First Room');
  await fit(page);
  const grid = card(page, 'Lake').getByRole('group', { name: /cells/ });
  const [width, height] = (await grid.getAttribute('aria-label'))!.match(/\d+/g)!.map(Number) as [number, number];
  const box = (await grid.boundingBox())!;
  await grid.click({ position: { x: box.width - 3, y: 3 } });
  await answer(page, 'Isle');
  await expectSource(page, `the Isle: ${width - 1}, ${height - 1}`);

  await fit(page);
  const side = (await grid.boundingBox())!.width / width;
  await drag(button(grid, /^Isle at/), [-2 * side, side]);
  await expectSource(page, `the Isle: ${width - 3}, ${height - 2}`);
  await laidOut(page);
  await button(grid, /^First Room at/).press('ArrowUp');
  await expectSource(page, 'the First Room: 0, 1');
  await expect(button(grid, 'First Room at 0, 1')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(button(grid, 'First Room at 0, 0')).toBeVisible();
});
