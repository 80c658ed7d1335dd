import type { Locator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import {
  button,
  card,
  downloaded,
  dragOutRoom,
  expect,
  expectSource,
  fillIn,
  inspector,
  openStudio,
  pick,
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

async function drag(page: Page, from: Locator, to: Locator | [dx: number, dy: number]) {
  await from.hover();
  const middle = async (of: Locator) =>
    of.boundingBox().then((box) => [box!.x + box!.width / 2, box!.y + box!.height / 2] as const);
  const [x, y] = await middle(from);
  const [toX, toY] = Array.isArray(to) ? [x + to[0], y + to[1]] : await middle(to);
  await page.mouse.down();
  await page.mouse.move(toX, toY, { steps: 8 });
  await page.mouse.move(toX + 1, toY);
  await page.mouse.up();
}

async function join(page: Page, from: Locator, handle: string, to: Locator) {
  await from.hover();
  await drag(page, page.locator('.react-flow__node', { has: from }).getByTitle(handle, { exact: true }), to);
}

test('World: things are moved, rooms joined, and cards placed, selected together and tidied', async ({ page }) => {
  await openStudio(page);
  await drag(page, row(page, 'box of matches'), title(page, 'Net Loft'));
  await expectSource(page, 'matchbox\n  in the Net Loft\n');
  await join(page, card(page, 'Net Loft'), 'Drag to make an exit east', title(page, 'Lamp Room'));
  await expectSource(page, '  east to the Lamp Room\n');

  const before = (await title(page, 'Net Loft').boundingBox())!;
  await drag(page, title(page, 'Net Loft'), [-60, -90]);
  await expect.poll(async () => (await title(page, 'Net Loft').boundingBox())!.y).toBeLessThan(before.y - 50);
  await button(page, 'Tidy').click();
  await expect.poll(() => title(page, 'Net Loft').boundingBox()).toEqual(before);

  await title(page, 'Tower Foot').click();
  await title(page, 'Lamp Room').click({ modifiers: ['Shift'] });
  await page.keyboard.press('ControlOrMeta+d');
  await expect(page.locator('[data-card$=" 2"]')).toHaveCount(2);
  await button(page, 'Fit to view').click();
  await title(page, 'Quay').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Add a person here' }).click();
  await submit(page, { Name: 'Nan' });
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

test('Rules and Scores: traits are put on, steps reordered, scores awarded and ranks moved', async ({ page }) => {
  await openStudio(page);
  await showView(page, 'Rules');
  await join(page, card(page, 'strokable'), 'Drag to join', title(page, 'iron key'));
  await expectSource(page, 'create the iron key\n  strokable\n');
  await button(page, /^Undo:/).click();
  await selectCard(page, 'strokable');
  await drag(page, title(page, 'Say'), title(page, 'Change state'));
  await expectSource(page, 'on stroking it\n    phrase purring\n    change it to awake\n');

  await showView(page, 'Scores');
  await join(page, card(page, 'On kindling'), 'Drag to join', title(page, 'found'));
  await expectSource(page, '    award found\n    win boats-home');
  await drag(page, title(page, 'Lamplighter'), [0, -40]);
  await expect.poll(async () => Number(/"Lamplighter" at (\d+)/.exec(await readSource(page))![1])).toBeGreaterThan(15);
  await button(page, 'Announcing and rewards').click();
  await fillIn(inspector(page), { Announce: 'silent' });
  await expectSource(page, 'use scoring, announce silent');
  await expect(inspector(page).getByRole('region', { name: 'Score card' })).toBeVisible();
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

test('the manual’s first game can be followed on a small screen', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openStudio(page);
  await button(page, /^Project:/).click();
  await page.getByRole('menuitem', { name: 'New story' }).click();
  await submit(page, { Title: 'The Music Box' });
  await dragOutRoom(page, 'First Room', 'north', 'Attic');
  await button(page, '+ Thing').click();
  await submit(page, { Name: 'music box' });
  await button(inspector(page), 'Add a rule').click();
  await pick(page, 'Rule for an action');
  await submit(page, { Action: 'taking' });
  await button(inspector(page), 'Add a step').click();
  await pick(page, 'Award a score');
  await submit(page, { Score: 'found' });
  await button(inspector(page), '+ Next step').click();
  await pick(page, 'Win');
  await submit(page, { Phrase: 'tune', Text: 'It still knows the tune.' });
  await play(page, 'north. take box');
  await expect(page.getByRole('region', { name: 'Score card' })).toContainText('5 of 5 points');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1280);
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
  await expect(card(page, 'strokable')).toContainText('On stroking');
});

test('a wire let go on its own card does nothing, and one on any part of another joins it', async ({ page }) => {
  await openStudio(page);
  await join(page, card(page, 'Net Loft'), 'Drag to make an exit east', row(page, 'harbour cat'));
  await page.evaluate('fretboard.settled()');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await readSource(page)).toBe(FIRST);
  await join(page, card(page, 'Net Loft'), 'Drag to make an exit west', row(page, 'box of matches'));
  await expectSource(page, '  west to the Tower Foot\n');
});

test('a dropped step stays where it was let go until it has its new place', async ({ page }) => {
  await openStudio(page);
  await showView(page, 'Rules');
  await selectCard(page, 'strokable');
  const [from, to] = [(await card(page, 'Say').boundingBox())!, (await card(page, 'Change state').boundingBox())!];
  await page.evaluate(() => {
    const places: number[] = ((window as any).places = []);
    const note = () => {
      places.push(document.querySelector('[data-card=Say]')!.getBoundingClientRect().x);
      requestAnimationFrame(note);
    };
    addEventListener('mouseup', note, { capture: true, once: true });
  });
  await drag(page, title(page, 'Say'), title(page, 'Change state'));
  await expectSource(page, '    phrase purring\n    change it to awake\n');
  await expect.poll(async () => (await card(page, 'Say').boundingBox())!.x).toBe(to.x);
  expect(Math.max(...(await page.evaluate<number[]>('places')))).toBeLessThan((from.x + to.x) / 2);
});

test('a name that is typed before its field has appeared arrives whole', async ({ page }) => {
  await openStudio(page);
  await card(page, 'Net Loft').hover();
  await page.evaluate(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      setTimeout(() => send.call(this, message), 400);
    };
  });
  const node = page.locator('.react-flow__node', { has: card(page, 'Net Loft') });
  await drag(page, node.getByTitle('Drag to make an exit north', { exact: true }), [0, -120]);
  await page.keyboard.type('Strongroom\n');
  await expectSource(page, 'create the Strongroom\n');
});
