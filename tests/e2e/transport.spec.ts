import { newStoryText } from '../../engine/editing/new-story';
import { VOYAGES } from '../support/voyages';
import {
  addToCanvas,
  answer,
  canvas,
  drag,
  field,
  fit,
  laidOut,
  search,
  use,
  wireLabel,
  write,
} from './support/canvas';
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

test('a boat is followed on the grid as it is played, and its pace cannot be 0', async ({ page }) => {
  await openStudio(page, VOYAGES.launch);
  await play(page, 'enter launch. east. wait');
  await expect(card(page, 'Lake').getByRole('img', { name: 'In play: launch at 2, 1, heading east' })).toBeVisible();

  await row(page, 'launch').click();
  await fit(page);
  await field(canvas(page), 'Turns').click();
  await write(page, '0\n');
  await expect(canvas(page).getByRole('alert')).toHaveText('The pace of “launch” must be at least 1, and cannot be 0.');
});

test('a project in Chord 3.3 is converted from where a vehicle was asked for', async ({ page }) => {
  await openStudio(page, newStoryText('Old', '3.3'));
  await addToCanvas(page, 'More', 'vehicle');
  await search(page)
    .getByRole('option', { name: /Convert the project/ })
    .click();
  await button(page, 'Convert this project').click();
  await expect(page.getByText('The project is now in Chord 4.2.').first()).toBeVisible();
  await addToCanvas(page, 'More', 'vehicle', 'tram');
  await expectSource(page, 'movement: line');
});
