import { readFileSync } from 'node:fs';
import { useTool } from './support/chart';
import { addToCanvas, dragOutRoom, laidOut, write } from './support/canvas';
import {
  button,
  card,
  downloaded,
  expect,
  expectAccessible,
  expectSaved,
  expectSource,
  fillIn,
  inspector,
  openFiles,
  openStudio,
  play,
  readSource,
  row,
  runCommand,
  selectCard,
  showView,
  test,
  transcript,
} from './support/studio';

const FIRST = readFileSync('samples/first-light/first-light.story', 'utf8');
const SALT = readFileSync('samples/the-salt-observatory/the-salt-observatory.story', 'utf8');

test('opens a story by the picker, draws its map by compass, and plays to each ending', async ({ page }) => {
  await openStudio(page);
  await expect(transcript(page)).toContainText('Dusk is coming in');
  await openFiles(page, { 'salt.story': SALT });
  await expect(card(page, 'Pump House')).toContainText('storm lantern');
  const [north, south] = [await card(page, 'Courtyard').boundingBox(), await card(page, 'Causeway').boundingBox()];
  expect([north!.x === south!.x, north!.y < south!.y]).toEqual([true, true]);
  await expect(page.locator('[data-wire]', { hasText: 'brass key' })).toContainText('locked');
  const ending = page.getByRole('region', { name: 'Score card' });
  await play(page, 'south. catch train');
  await expect(ending).toContainText('Lost');
  await play(page, 'restart. north. west. down. north. swim in well');
  await expect(ending).toContainText('Died');
  await play(page, 'restart. west. take rake. rake crust. take lens. north. east. give tea to man');
  await expect(transcript(page)).toContainText(/give tea to man[^>]*Lamp Carrier[^>]*beginning to feel expected/);
  await expect(
    page.getByRole('group', { name: 'Ledger' }).getByRole('listitem').filter({ hasText: 'kindness' }),
  ).toContainText(/tea flask.*turn 8/);
  await play(
    page,
    'take key. unlock door with key. open door. n. w. take oil. e. u. n. oil wheel. mend telescope. look through telescope. s. d. s. e. push telegraph key',
  );
  await expect(ending).toContainText('Won');
});

test('graph, inspector and source are one document with one history, and play keeps its place', async ({ page }) => {
  await openStudio(page);
  await play(page, 'north. open coat. take key');
  await dragOutRoom(page, 'Quay', 'west', 'Fish Market');
  await addToCanvas(page, 'Thing', 'crab');
  await fillIn(inspector(page), { Description: 'It is cross.' });
  await expectSource(page, 'create the crab\n  in the Fish Market\n\n  It is cross.\n');
  const edited = await readSource(page);
  expect(
    edited.replace(/create the (crab|Fish Market)\n( .*\n|\n)*/g, '').replace('  west to the Fish Market\n', ''),
  ).toBe(FIRST);

  await button(page, 'Split').click();
  await page.locator('.monaco-editor[role=code]').click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('\ncreate the gull\n  in the Quay\n');
  await expect(card(page, 'Quay')).toContainText('gull');
  await expect(page.getByRole('region', { name: 'Play' })).toContainText(/Net Loft.*turn 4.*5 \/ 30/);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => readSource(page)).toBe(edited);
  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => readSource(page)).toBe(FIRST);
  for (let step = 0; step < 3; step++) await button(page, /^Redo/).click();

  await expectSaved(page);
  await page.reload();
  await expect(card(page, 'Fish Market')).toContainText('crab');
  expect(await readSource(page)).toBe(edited);
});

test('an unedited story is exported byte for byte, and converting is one step of undo', async ({ page }) => {
  const bytes = Buffer.from(`\uFEFF${FIRST.replaceAll('\n', '\r\n')} `, 'utf16le');
  await openStudio(page);
  await openFiles(page, { 'wide.story': bytes });
  await expect.poll(() => readSource(page)).toBe(`${FIRST} `);
  await button(page, 'Export').click();
  await button(page, /^As written/).click();
  expect((await downloaded(page, () => button(page, 'Download as written').click())).bytes.equals(bytes)).toBe(true);
  await button(page, /^Chord 4\.2/).click();
  await fillIn(page.getByRole('dialog'), { 'The name of the person whom the player plays': 'Wren' });
  await expect(page.getByRole('region', { name: 'Exported source' })).toContainText('change the player to Wren');
  await button(page, 'Convert this project').click();
  await expectSource(page, 'change the player to Wren');
  await addToCanvas(page, 'Thing', 'crab');
  await expectSource(page, 'create the crab\n  a thing, singular\n');
  await button(page, /^Undo/).first().click();
  await button(page, 'Undo: Convert to Chord 4.2').click();
  await expect.poll(() => readSource(page)).toBe(`${FIRST} `);
});

test('a broken story is drawn, its problem is located, and the fix mends it', async ({ page }) => {
  await openStudio(page, FIRST.replace('north to the Net Loft', 'north to the Net Lotf'));
  await expect(card(page, 'Quay')).toBeVisible();
  await button(page, /^Problems/).click();
  const checks = page.getByRole('region', { name: 'Checks' });
  await expect(checks).toContainText(/Net Lotf.*Net Loft/);
  await checks.getByRole('button', { name: /^Change to/ }).click();
  await expect.poll(() => readSource(page)).toBe(FIRST);
});

test('rewind, why, recorded tests and the audit', async ({ page }) => {
  await openStudio(page);
  await play(page, 'north. x cat. south');
  await button(page, 'Keep this play as a test').click();
  await button(page, 'Rewind to after north').click({ force: true });
  await play(page, 'stroke cat');
  await expect(page.getByRole('group', { name: 'Score' })).toContainText('5 / 30');
  await button(page, 'Why').click();
  await expect(page.getByRole('group', { name: 'Why' })).toContainText(/stroking/);

  await transcript(page).getByText('Nets hang from').click();
  await expect(inspector(page).getByRole('heading', { level: 2, name: 'Net Loft' })).toBeVisible();
  await row(page, 'harbour cat').click();
  await fillIn(inspector(page), { Description: 'A ginger tom.' });
  await button(page, /^Tests.*differ/).click();
  await expect(page.getByRole('region', { name: 'Checks' })).toContainText('It now says: A ginger tom.');
  await button(page, /^Accept( all)?$/)
    .first()
    .click();
  await expect(button(page, /^Tests.*✓/)).toBeVisible();

  await button(page, /^Audit/).click();
  await expect(page.getByRole('region', { name: 'Checks' })).toContainText('No dead ends');
  await showView(page, 'Puzzles');
  await useTool(page, 'Lamp Room', 'Play to here');
  await expect(transcript(page)).toContainText('> unlock tower door');
});

test('rename and delete follow references', async ({ page }) => {
  await openStudio(page);
  await selectCard(page, 'Net Loft');
  await laidOut(page);
  await runCommand(page, 'Rename');
  await write(page, 'Sail Loft\n');
  await expect.poll(() => readSource(page)).toBe(FIRST.replaceAll('Net Loft', 'Sail Loft'));
  await laidOut(page);
  await page.keyboard.press('Delete');
  await expect(page.getByRole('region', { name: 'Notices' })).toContainText(
    'Deleted the room “Sail Loft”. With it went ',
  );

  await expect.poll(() => readSource(page)).not.toContain('Sail Loft');
  await expect(card(page, 'Quay')).toBeVisible();
});

test('a menu opens and closes by keyboard, and gives the focus back', async ({ page }) => {
  await openStudio(page);
  const opener = button(page, 'Help and appearance');
  await opener.press('Enter');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
  await opener.click();
  await expectAccessible(page);
  await opener.click();
  await expect(page.getByRole('menu')).toBeHidden();
});

test('a panel is resized by mouse and by keyboard, remembers its size, and closes when dragged shut', async ({
  page,
}) => {
  await openStudio(page);
  const [pane, divider] = [
    page.getByRole('region', { name: 'Play' }),
    page.getByRole('separator', { name: 'Resize the play pane' }),
  ];
  const width = async () => (await pane.boundingBox())?.width;
  async function dragBy(pixels: number) {
    const { x } = (await divider.boundingBox())!;
    await page.mouse.move(x, 400);
    await page.mouse.down();
    await page.mouse.move(x + pixels, 400, { steps: 5 });
    await page.mouse.up();
  }
  await dragBy(-100);
  await expect.poll(width).toBe(480);
  await divider.press('ArrowRight');
  await page.reload();
  await expect.poll(width).toBe(456);
  await dragBy(400);
  await expect(pane).toBeHidden();
});

test('a click beside a dialog closes it, and reaches nothing under it', async ({ page }) => {
  await openStudio(page);
  const { x, y } = (await page.getByRole('button', { name: 'Publish', exact: true }).boundingBox())!;
  await runCommand(page, 'New story');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.click(x + 10, y + 10);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await runCommand(page, 'New story');
  await expect(page.getByRole('dialog').getByRole('textbox', { name: 'Title' })).toBeFocused();
});
