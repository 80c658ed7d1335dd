import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import {
  addToCanvas,
  answer,
  canvas,
  drag,
  dragOutRoom,
  field,
  fit,
  laidOut,
  middleOf,
  portOf,
  search,
  use,
  wireLabel,
  write,
} from './support/canvas';
import { notices, zipOf } from './support/files';
import {
  button,
  card,
  expect,
  expectSaved,
  expectSource,
  openStudio,
  play,
  readSource,
  row,
  runCommand,
  selectCard,
  showView,
  submit,
  test,
  transcript,
} from './support/studio';

const FIRST = readFileSync('samples/first-light/first-light.story', 'utf8');
const title = (page: Page, name: string) => card(page, name).first().locator('strong').first();
const wire = (page: Page, from: string, to: string) =>
  page.getByLabel(`From ${from} to ${to}`, { exact: true }).first();

async function clickWire(page: Page, from: string, to: string) {
  await page.mouse.click(...(await middleOf(wire(page, from, to).locator('.react-flow__edge-path'))));
  await laidOut(page);
}

async function openRulesOf(page: Page, owner: string) {
  await openStudio(page);
  await runCommand(page, 'Show or hide the left panel');
  await showView(page, 'Rules');
  await use(card(page, owner).first(), 'Open');
  await fit(page);
}

test('the manual’s first game can be followed on a small screen', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openStudio(page);
  await runCommand(page, 'New story');
  await submit(page, { Title: 'The Music Box' });
  await dragOutRoom(page, 'First Room', 'north', 'Attic');
  await write(page, 'Dust, rafters and one small window.');

  // A thing that says a line and gives points when taken, in four gestures.
  await button(page, '+ Thing').click();
  await answer(page, 'music box');
  await field(card(page, 'Attic'), 'When taken, say a line and give points').click();
  await write(page, 'It still knows the tune.');

  // A locked door with its key, in two.
  await fit(page);
  await wireLabel(page, 'N · S').hover();
  await wireLabel(page, 'N · S').getByTitle('Lock this way').click();
  await answer(page, 'brass key');
  await expect(wireLabel(page, 'locked · brass key')).toBeInViewport({ ratio: 0.99 });

  await row(page, 'music box').click();
  await showView(page, 'Rules');
  await use(card(page, 'Award'), 'next', 'branch', 'player has brass key', 'win');
  await write(page, 'You lock up behind you, and go home humming.');
  await use(card(page, 'Branch'), 'no', 'say');
  await write(page, 'But where did you leave the key?');

  // A deadline, in three.
  await button(page, /^Back to the overview/).click();
  await button(page, '+ Deadline').click();
  await answer(page, '12');
  await write(page, 'The removal van leaves without you.');

  await play(page, 'take key. unlock door with key. open door. north. take box');
  await expect(transcript(page)).toContainText(/It still knows the tune\..*go home humming/);
  await expect(page.getByRole('region', { name: 'Score card' })).toContainText('5 of 5 points');
  await expect(button(page, 'Problems 0')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1280);
});

test('prose is typed on its card with play following, and one undo takes back a pick', async ({ page }) => {
  await openRulesOf(page, 'strokable');
  await play(page, 'north. stroke cat');
  await expect(card(page, 'Say')).toHaveClass(/\blit\b/);
  await card(page, 'Say').getByLabel('Variant 1', { exact: true }).fill('It rumbles.');
  await expect(transcript(page)).toContainText('It rumbles.');
  await use(card(page, 'When'), 'Action', 'pushed');
  await expectSource(page, 'on pushing it');
  await page.keyboard.press('ControlOrMeta+z');
  await expectSource(page, 'on stroking it');
  expect(await readSource(page)).toContain('It rumbles.');
});

test('a blocked way takes variants on the map, and Delete takes a thing that was clicked', async ({ page }) => {
  await openStudio(page);
  await fit(page);
  await wireLabel(page, 'N · S').first().click();
  await use(canvas(page), 'Block north');
  await write(page, 'A chain bars the way.\n');
  await field(canvas(page), 'Add a variant').click({ delay: 400 });
  await expect(canvas(page).getByLabel('Variant 2', { exact: true })).toBeFocused();
  await write(page, 'Still chained.');
  await canvas(page).getByLabel('Variant 1', { exact: true }).click();
  await page.keyboard.press('End');
  await write(page, ' Rusty.');
  await expectSource(page, '  A chain bars the way. Rusty.\nor\n  Still chained.\n');
  await row(page, 'box of matches').click();
  await laidOut(page);
  await page.keyboard.press('Delete');
  await expect(notices(page)).toContainText('Deleted the thing “box of matches”');
});

test('a card that was left unfinished can be gone on with', async ({ page }) => {
  await openStudio(page, 'create the Hall\n  a room\n\ncreate the player\n  starts in the Hall\n');
  await showView(page, 'Arcs');
  await addToCanvas(page, 'Arc', 'the visit', 'Arrive', 'Come in');
  await page.locator('.react-flow__pane').click({ position: { x: 40, y: 600 } });
  await button(notices(page), 'Go on').click();
  await answer(page, 'player is in Hall');
  await expectSource(page, 'chapter arrive "Arrive"\n    step come-in "Come in"');
});

test('a sentence outlasts a stray click, and typing stays in sight as its card grows', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openStudio(page, 'create the Hall\n  a room\n\ncreate the player\n  starts in the Hall\n');
  await showView(page, 'Puzzles');
  await addToCanvas(page, 'Ending', 'Win');
  await page.keyboard.type('The bread is baked at last.');
  await page.locator('.react-flow__pane').click({ position: { x: 40, y: 500 } });
  await expect(page.getByText('“The bread is baked at last.” was not finished')).toBeVisible();
  await button(page, 'Go on').click();
  await answer(page, '');
  const text = card(page, 'Win').locator('textarea');
  await text.click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText(' It is round and brown.'.repeat(40));
  const bottomOf = async (it: Locator) => it.boundingBox().then((box) => box!.y + box!.height);
  await expect.poll(async () => (await bottomOf(page.locator('.canvas'))) - (await bottomOf(text))).toBeGreaterThan(40);
  expect((await text.boundingBox())!.height).toBeGreaterThan(500);
});

test('leaving a search cancels it, and a name that is refused stays to be mended', async ({ page }) => {
  await openRulesOf(page, 'strokable');
  await field(card(page, 'Change'), 'State').click();
  await page.keyboard.type('cross');
  await expect(search(page).getByRole('option')).toHaveText(['New state “cross”']);
  await page.locator('.react-flow__pane').click({ position: { x: 9, y: 90 } });
  await expect(search(page)).toHaveCount(0);
  await title(page, 'strokable').dblclick();
  await write(page, 'lightable\n');
  await expect(canvas(page).getByRole('alert')).toContainText('already a trait');
  expect(await readSource(page)).toBe(FIRST);
  await canvas(page).getByRole('textbox', { name: 'Name' }).fill('purring beast');
  await page.keyboard.press('Enter');
  await expectSource(page, 'scenery, purring-beast\n');
  await expect(card(page, 'Change')).toBeVisible();
});

test('a dragged wire lights what takes it, and says what it will do or why not', async ({ page }) => {
  await openStudio(page);
  await showView(page, 'Scores');
  await fit(page);
  const hint = page.locator('.wire-hint');
  await drag(field(card(page, 'lightable'), 'awards'), title(page, 'lit'), async () => {
    await expect(card(page, 'found')).toHaveClass(/takes/);
    await expect(card(page, 'Ranks')).not.toHaveClass(/takes/);
    await expect(hint).toContainText('already');
  });
  await drag(field(card(page, 'lightable'), 'awards'), title(page, 'found'), () =>
    expect(hint).toHaveText('Award “found”'),
  );
  await expectSource(page, '    award found\n    win boats-home');
  await expect(notices(page)).toContainText(/found.*story/);
});

test('a wire is moved by either end and deleted, and a card that is dropped on one is spliced in', async ({ page }) => {
  await openRulesOf(page, 'strokable');
  await drag(title(page, 'Say'), wire(page, 'When', 'Change').locator('.react-flow__edge-path'));
  await expectSource(page, 'on stroking it\n    phrase purring\n    change it to awake\n    award friend\n');
  await fit(page);
  await clickWire(page, 'When', 'Say');
  await drag(page.locator('.react-flow__edgeupdater-target'), title(page, 'Award'));
  await expectSource(page, 'on stroking it\n    award friend\n    phrase purring\n');
  await fit(page);
  await clickWire(page, 'When', 'Award');
  await drag(page.locator('.react-flow__edgeupdater-source'), title(page, 'Say'));
  await expectSource(page, 'on stroking it\n    phrase purring\n    award friend\n');
  await fit(page);
  await clickWire(page, 'Award', 'Change');
  await page.keyboard.press('Delete');
  await expectSource(page, '    award friend\n  end on');
  await expect(notices(page)).toContainText('“Change: it becomes awake”');
});

test('in the overview a click traces causes and does not drill in, and a fact is wired to a rule', async ({ page }) => {
  await openStudio(page);
  await showView(page, 'Rules');
  await fit(page);
  await selectCard(page, 'strokable');
  await expect(card(page, 'harbour cat')).toHaveClass(/traced/);
  await expect(card(page, 'lightable')).not.toHaveClass(/traced/);
  await title(page, 'lightable').click({ modifiers: ['Shift'] });
  await expect(page.locator('.multi-selected')).toHaveCount(2);
  await drag(await portOf(row(page, /^awake$/)), title(page, 'lightable'));
  await write(page, 'Not while the cat sleeps.');
  await expectSource(page, 'the harbour cat must be awake: cannot-kindle-lightable');
});

test('a rule is built by keyboard alone', async ({ page }) => {
  await openStudio(page);
  await laidOut(page);
  await row(page, 'box of matches').getByRole('button').press('Enter');
  await page.keyboard.press('Alt+2');
  await button(page, '+ Rule').press('Enter');
  await answer(page, 'drop');
  await answer(page, 'say');
  await write(page, 'They rattle.');
  for (let stops = 0; stops < 3; stops++) await page.keyboard.press('Tab');
  await expect(field(card(page, 'Say'), 'next')).toBeFocused();
  await page.keyboard.press('Enter');
  await answer(page, 'remove', 'matches');
  await expectSource(page, '    phrase box-of-matches-dropped\n    remove the box of matches\n');
  await page.keyboard.press('Delete');
  await expectSource(page, '    phrase box-of-matches-dropped\n  end after');

  await page.keyboard.press('Alt+1');
  const room = page.getByRole('group', { name: 'Tower Foot', exact: true });
  await expect(room).toBeFocused();
  for (const stop of [page.locator('.react-flow__edge:focus'), page.locator('.react-flow__edge:focus'), room]) {
    await page.keyboard.press('w');
    await expect(stop).toBeFocused();
  }
});

test('Tab and a double click open the search, and notes and frames are kept in the side file', async ({ page }) => {
  await openStudio(page);
  const pane = page.locator('.react-flow__pane');
  await pane.dblclick({ position: { x: 40, y: 100 } });
  await answer(page, 'note');
  await write(page, 'Ask about the <b>tide</b>.');
  await selectCard(page, 'Lamp Room');
  await laidOut(page);
  await addToCanvas(page, 'More', 'frame');
  await write(page, 'The climax');
  await pane.click({ position: { x: 40, y: 600 } });
  await page.keyboard.press('Tab');
  await expect(search(page).getByRole('option').first()).toContainText('Room');
  await page.keyboard.press('Escape');
  const before = (await card(page, 'Lamp Room').boundingBox())!;
  await drag(button(page, 'Move the frame'), [60, 0]);
  await expect.poll(async () => (await card(page, 'Lamp Room').boundingBox())!.x).toBeGreaterThan(before.x + 50);
  await expectSaved(page);
  await page.reload();
  await expect(page.getByLabel('Note', { exact: true })).toHaveValue('Ask about the <b>tide</b>.');
  await expect(page.getByLabel('Frame name')).toHaveValue('The climax');
  expect(await readSource(page)).toBe(FIRST);
  const [, side] = Object.entries(await zipOf(page)).find(([name]) => name.endsWith('.fretboard.json'))!;
  expect(new TextDecoder().decode(side)).toContain('The climax');
  await showView(page, 'Scores');
  await expect(page.locator('.note')).toHaveCount(0);
});

test('a selection that is dragged right to left selects cards, and none of the page’s text', async ({ page }) => {
  await openStudio(page);
  await fit(page);
  const [right, left] = [(await card(page, 'Tower Foot').boundingBox())!, (await card(page, 'Quay').boundingBox())!];
  await page.keyboard.down('Shift');
  await page.mouse.move(right.x + right.width + 20, right.y + 10);
  await page.mouse.down();
  await page.mouse.move(left.x - 400, left.y + 30, { steps: 8 });
  await page.mouse.up();
  await page.keyboard.up('Shift');
  await expect(page.locator('.multi-selected')).toHaveCount(2);
  expect(await page.evaluate(() => String(getSelection()))).toBe('');
  await row(page, 'harbour cat').click();
  await expect(page.locator('.multi-selected')).toHaveCount(0);
});
