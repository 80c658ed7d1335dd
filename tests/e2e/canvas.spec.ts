import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { answer, drag, exitPort, fit, laidOut } from './support/canvas';
import {
  button,
  card,
  downloaded,
  expect,
  expectSource,
  inspector,
  openStudio,
  play,
  readSource,
  row,
  runCommand,
  selectCard,
  showView,
  submit,
  test,
} from './support/studio';

const FIRST = readFileSync('samples/first-light/first-light.story', 'utf8');
const title = (page: Page, name: string) => card(page, name).first().locator('strong').first();

test('World: things are moved, rooms joined, and cards placed, selected together and tidied', async ({ page }) => {
  await openStudio(page);
  await drag(row(page, 'box of matches'), title(page, 'Net Loft'));
  await expectSource(page, 'matchbox\n  in the Net Loft\n');
  await drag(await exitPort(card(page, 'Net Loft'), 'east'), title(page, 'Lamp Room'));
  await expectSource(page, '  east to the Lamp Room\n');

  await page.locator('.react-flow__pane').click({ position: { x: 9, y: 90 } });
  await fit(page);
  const before = (await title(page, 'Net Loft').boundingBox())!;
  await drag(title(page, 'Net Loft'), [-60, -90]);
  await expect.poll(async () => (await title(page, 'Net Loft').boundingBox())!.y).toBeLessThan(before.y - 50);
  await button(page, 'Tidy').click();
  await expect.poll(() => title(page, 'Net Loft').boundingBox()).toEqual(before);

  await title(page, 'Tower Foot').click();
  await title(page, 'Lamp Room').click({ modifiers: ['Shift'] });
  await page.keyboard.press('ControlOrMeta+d');
  await expect(page.locator('[data-card$=" 2"]')).toHaveCount(2);
  await fit(page);
  await title(page, 'Quay').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Add a person here' }).click();
  await answer(page, 'Nan');
  await expect(card(page, 'Quay')).toContainText('Nan');
});

test('a thing is copied, and pasted into another room', async ({ page }) => {
  await openStudio(page);
  await row(page, 'box of matches').click();
  await expect(inspector(page).getByRole('heading', { level: 2, name: 'box of matches' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+c');
  await selectCard(page, 'Quay');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(card(page, 'Quay')).toContainText('box of matches 2');
});

test('a stock message is overridden, and a failed condition is shown in Why', async ({ page }) => {
  await openStudio(
    page,
    FIRST.replace(
      'after taking it, once',
      'after taking it while the player has the oilskin coat and the harbour cat is asleep',
    ),
  );
  await runCommand(page, 'Add a stock message');
  await submit(page, { Key: 'waiting-time-passes', Text: 'The tide does not wait.' });
  await play(page, 'wait. north. open coat. take key');
  await expect(page.getByRole('log')).toContainText('The tide does not wait.');
  await button(page, 'Why').click();
  await expect(page.getByRole('group', { name: 'Why' })).toContainText(/the player has the oilskin coat/);
});

test('World: a box selects cards, a region collapses, and the map follows play and the tests', async ({ page }) => {
  await openStudio(page, `${FIRST}\ncreate the Tower\n  a region\n  containing the Tower Foot, the Lamp Room\n`);
  await play(page, 'north');
  await button(page, 'Keep this play as a test').click();
  await page.getByLabel('Shade what no test reaches').check();
  await expect(card(page, 'Lamp Room')).toHaveClass(/untested/);
  await expect(card(page, 'Net Loft')).not.toHaveClass(/untested/);
  await expect(row(page, 'harbour cat')).toContainText('asleep');
  await play(page, 'stroke cat');
  await expect(row(page, 'harbour cat')).toContainText('awake');

  const [top, bottom] = [(await card(page, 'Net Loft').boundingBox())!, (await card(page, 'Quay').boundingBox())!];
  await page.keyboard.down('Shift');
  await page.mouse.move(top.x - 30, top.y + 20);
  await page.mouse.down();
  await page.mouse.move(bottom.x + 30, bottom.y + 20, { steps: 6 });
  await page.mouse.up();
  await page.keyboard.up('Shift');
  await expect(page.locator('.multi-selected strong')).toHaveText(['Quay', 'Net Loft']);

  const picture = await downloaded(page, () => button(page, 'Export as a picture').click());
  expect(picture.bytes.subarray(1, 4).toString()).toBe('PNG');
  expect(picture.bytes.readUInt32BE(16)).toBeGreaterThan(1000);

  await page.locator('[data-frame=Tower]').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Collapse' }).click();
  await expect(card(page, 'Lamp Room')).toBeHidden();
  await row(page, 'Show 2 rooms').click();
  await expect(card(page, 'Lamp Room')).toBeVisible();

  await row(page, 'harbour cat').click();
  await showView(page, 'Rules');
  await expect(card(page, 'strokable')).toContainText('its own rules (1)');
});

test('a wire let go on its own card does nothing, and one on any part of another joins it', async ({ page }) => {
  await openStudio(page);
  await drag(await exitPort(card(page, 'Net Loft'), 'east'), row(page, 'harbour cat'));
  await page.evaluate('fretboard.settled()');
  await expect(page.locator('.search-card')).toHaveCount(0);
  expect(await readSource(page)).toBe(FIRST);
  await drag(await exitPort(card(page, 'Net Loft'), 'west'), row(page, 'box of matches'));
  await expectSource(page, '  west to the Tower Foot\n');
});

test('a name and a description that are typed before their fields have appeared arrive whole', async ({ page }) => {
  await openStudio(page);
  await card(page, 'Net Loft').hover();
  await page.evaluate(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      setTimeout(() => send.call(this, message), 400);
    };
  });
  const node = page.locator('.react-flow__node', { has: card(page, 'Net Loft') });
  await drag(node.getByTitle('Drag to make an exit north', { exact: true }), [0, -120]);
  await page.keyboard.type('Strongroom\nBare shelves.');
  await expectSource(page, 'create the Strongroom\n  a room\n\n  Bare shelves.\n');
});

test('a wire that is drawn, and named, before the editor has been fetched is not lost', async ({ page }) => {
  let arrive!: () => void;
  const held = new Promise<void>((resolve) => (arrive = resolve));
  let isHeld = false;
  await page.route(/assets\/rest-[^/]*\.js$/, async (route) => {
    isHeld = true;
    await held;
    await route.continue();
  });
  await openStudio(page);
  await drag(await exitPort(card(page, 'Net Loft'), 'north'), [0, -120]);
  await page.keyboard.type('Strongroom\nBare');
  expect(isHeld).toBe(true);
  arrive();
  await page.keyboard.type(' shelves.');
  await expectSource(page, 'create the Strongroom\n  a room\n\n  Bare shelves.\n');
});

test('a canvas is as it was left after a look at the source, or another view', async ({ page }) => {
  await openStudio(page);
  await laidOut(page);
  const viewport = page.locator('.react-flow__viewport');
  const opening = await viewport.getAttribute('style');
  await button(page, 'Zoom in').click();
  await expect(viewport).not.toHaveAttribute('style', opening!);
  const zoomed = await viewport.getAttribute('style');
  await button(page, 'Source').click();
  await button(page, 'Graph').click();
  await laidOut(page);
  await expect(viewport).toHaveAttribute('style', zoomed!);
  await showView(page, 'Script');
  await showView(page, 'World');
  await expect(viewport).toHaveAttribute('style', zoomed!);
});
