import { readFileSync } from 'node:fs';
import { choose, dialog, dropFile, notices, pathsOf, story, svg, wav, zipOf } from './support/files';
import { watchSounds } from './support/published';
import {
  button,
  card,
  expect,
  expectAccessible,
  expectSaved,
  expectSource,
  inspector,
  openFiles,
  openStudio,
  pick,
  readSource,
  runCommand,
  submit,
  test,
} from './support/studio';

test.use({ viewport: { width: 1280, height: 720 } });

const PNG = readFileSync('docs/images/world.png');

test('media is added file by file without leaving the project, and is offered as a Path', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await runCommand(page, 'Files in this project');
  const add = () => button(page, 'Add sounds or images').click();
  await choose(page, add, { 'old.png': PNG, 'notes.txt': 'Buy milk.', 'bell.wav': wav(), 'b.story': story('B') });
  await expect(dialog(page).getByRole('listitem')).toHaveText([/test.story/, /bell.wav/, /old.png/]);
  await expect(dialog(page).getByRole('alert')).toHaveText([/notes.txt.*not a sound/, /b.story.*Open a file/]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await openFiles(page, { 'notes.txt': 'Buy milk.', 'gull.ogg': wav() });
  await expect(notices(page)).toContainText('“notes.txt” was not added');
  expect(await readSource(page)).toBe(story('Tide'));

  await runCommand(page, 'Add something else');
  await pick(page, 'Sound');
  await dialog(page).getByRole('combobox', { name: 'Path' }).click();
  await expect(page.getByRole('option')).toHaveText(['bell.wav', 'gull.ogg']);
  await choose(page, () => button(page, 'Add a file').click(), { 'horn.mp3': wav() });
  await expect(page.getByRole('combobox', { name: 'Path' })).toHaveValue('horn.mp3');
  await submit(page, { Name: 'horn' });
  await expectSource(page, 'define sound horn from "horn.mp3"');

  const addHere = () => button(inspector(page), 'Add a file').click();
  await choose(page, addHere, { 'horn.mp3': wav(900) });
  await button(page, 'Replace').click();
  expect((await zipOf(page))['horn.mp3']).toEqual(new Uint8Array(wav(900)));
  await choose(page, addHere, { 'horn.mp3': wav(1000) });
  await button(page, 'Keep both').click();
  await expectSource(page, 'define sound horn from "horn-2.mp3"');
  await choose(page, addHere, { 'tuba.mp3': wav() });
  await expectSource(page, 'define sound horn from "tuba.mp3"');
});

test('a new version of an image replaces the old one in play, and Undo brings that back', async ({ page }) => {
  const text = `${story('Tide')}\ncreate the chart\n  in the Hall\n\n  after examining it\n    show image map\n    play music reel looping\n  end after\n\ndefine music reel from "reel.wav"\ndefine image map from "map.svg"\n`;
  await page.addInitScript(watchSounds);
  await openStudio(page);
  await openFiles(page, { 'tide.story': text, 'map.svg': svg(10), 'reel.wav': wav() });
  await expect(card(page, 'Hall')).toBeVisible();
  await page.locator('#play-command').fill('examine chart');
  await page.keyboard.press('Enter');
  const expectWidth = (width: number) => expect(page.locator('[role=log] img')).toHaveJSProperty('naturalWidth', width);
  await expectWidth(10);
  for (const [label, sounds] of Object.entries({ Mute: 0, Unmute: 1 })) {
    await button(page, label).click();
    await expect.poll(() => page.evaluate('playing.size')).toBe(sounds);
  }
  await openFiles(page, { 'map.svg': svg(20) });
  await button(page, 'Replace').click();
  await expectWidth(20);
  await runCommand(page, 'Files in this project');
  await choose(page, () => button(page, 'Replace map.svg').click(), { 'map final.svg': svg(30) });
  await expectWidth(30);
  await choose(page, () => button(page, 'Add sounds or images').click(), { 'map.svg': svg(40) });
  await button(page, 'Keep both').click();
  await page.keyboard.press('Escape');
  expect(await pathsOf(page)).toEqual(['map-2.svg', 'map.svg', 'reel.wav', 'tide.story']);
  await button(page, 'Undo: Add a file').click();
  await button(page, 'Undo: Replace a file').click();
  await expectWidth(20);
});

test('a question about one sound’s file is not put to the next sound that is selected', async ({ page }) => {
  const text = `${story('Tide')}\ndefine sound bell from "bell.wav"\ndefine sound horn from "horn.wav"\n`;
  await openStudio(page);
  await openFiles(page, { 'tide.story': text, 'bell.wav': 'RIFF', 'horn.wav': 'RIFF' });
  await expect(card(page, 'Hall')).toBeVisible();
  const goTo = async (name: string) => {
    await page.keyboard.press('ControlOrMeta+k');
    await dialog(page).getByRole('combobox').fill(name);
    await dialog(page).getByRole('option', { name }).first().click();
  };
  await goTo('bell');
  await choose(page, () => button(page, 'Add a file').click(), { 'bell.wav': wav() });
  await expect(button(page, 'Keep both')).toBeVisible();
  await goTo('horn');
  await expect(page.getByRole('combobox', { name: 'Path' })).toHaveValue('horn.wav');
  await expect(button(page, 'Keep both')).toHaveCount(0);
});

test('what the browser cannot decode is refused by name, and files show a size and a thumbnail', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await runCommand(page, 'Files in this project');
  const files = { 'fake.png': 'Text.', 'fake.wav': 'Text.', 'fake.svg': 'Text.', 'map.png': PNG, 'bell.wav': wav() };
  await choose(page, () => button(page, 'Add sounds or images').click(), files);
  await expect(dialog(page).getByRole('alert')).toHaveText([/fake.png.*image/, /fake.wav.*sound/, /fake.svg.*image/]);
  await expect(dialog(page).getByRole('listitem')).toHaveText([/test.story/, /bell.wav844 B/, /map.png\d+ KB/]);
  await expect(dialog(page).locator('img')).toHaveJSProperty('naturalWidth', PNG.readUInt32BE(16));
  await choose(page, () => button(page, 'Replace map.png').click(), { 'fake.png': 'Text.' });
  await expect(dialog(page).getByRole('alert')).toHaveText([/“fake.png” was not added/]);
  await page.keyboard.press('Escape');
  expect((await zipOf(page))['map.png']).toHaveLength(PNG.length);
});

test('a deleted file comes back from History after a reload, and Undo takes the notice away', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await openFiles(page, Object.fromEntries([1, 2, 3, 4, 5, 6].map((width) => [`${width}.svg`, svg(width)])));
  await expect(notices(page)).toContainText('6 files were added');
  await expectSaved(page);
  await runCommand(page, 'Files in this project');
  await button(page, 'Delete 1.svg').click();
  const [told, files] = [await page.locator('.toasts').boundingBox(), await dialog(page).boundingBox()];
  expect(Number(told?.y) + Number(told?.height)).toBeLessThanOrEqual(Number(files?.y));
  await expectSaved(page);
  await page.reload();
  await expect(card(page, 'Hall')).toBeVisible();
  await runCommand(page, 'History');
  await button(page, /^First version/).click();
  await expect(dialog(page).locator('.changed-files > li').last()).toBeInViewport({ ratio: 1 });
  await button(page, /^Before deleting “1.svg”/).click();
  await expect(dialog(page)).toContainText('Restoring brings back 1 file.');
  await button(page, 'Restore this version').click();
  await expect(notices(page)).toContainText('The version is restored');
  await button(page, 'Undo: Restore a version').click();
  expect(await notices(page).textContent()).toBe('');
});

test('the Undo of a deleted image goes with its project', async ({ page }) => {
  await openStudio(page);
  await openFiles(page, { 'tide.story': story('Tide'), 'map.svg': svg(10) });
  await expect(card(page, 'Hall')).toBeVisible();
  await runCommand(page, 'Files in this project');
  // The toast must not simply fade while the other project opens.
  await page.clock.install();
  await button(page, 'Delete map.svg').click();
  const undo = page.locator('.toasts').getByText('Undo');
  await expect(undo).toBeVisible();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await dropFile(page, 'other.story', story('Other'));
  await expect(button(page, 'Project: Other')).toBeVisible();
  await expect(undo).toHaveCount(0);
  await page.clock.resume();
  await page.keyboard.press('ControlOrMeta+z');
  expect(await pathsOf(page)).toEqual(['other.story']);
});

test('a new .chord file and its import are one Undo', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await runCommand(page, 'Files in this project');
  await button(page, 'New .chord file').click();
  await submit(page, { Name: 'Cellar' });
  await expectSource(page, 'import "cellar"');
  await button(page, 'Undo: Add a file').click();
  await expect.poll(() => readSource(page)).toBe(story('Tide'));
  expect(await pathsOf(page)).toEqual(['test.story']);
});

test('a Path completes a bare name, offers a near one, and takes no file of the wrong kind', async ({ page }) => {
  await openStudio(page);
  await openFiles(page, { 'tide.story': story('Tide'), 'map.svg': svg(10), 'bell.wav': wav() });
  await expect(card(page, 'Hall')).toBeVisible();
  await runCommand(page, 'Add something else');
  await pick(page, 'Image');
  await dialog(page).getByLabel('Name', { exact: true }).fill('chart');
  const path = page.getByRole('combobox', { name: 'Path' });
  await path.fill('bell.wav');
  await path.press('Enter');
  await expect(dialog(page).getByRole('alert')).toHaveText('“bell.wav” is a sound, not an image.');
  await path.fill('map');
  await path.press('Enter');
  await expect(path).toHaveValue('map.svg');
  await path.press('Enter');
  await expectSource(page, 'define image chart from "map.svg"');
  await path.fill('bell.wav');
  await path.press('Enter');
  await expect(inspector(page)).toContainText('is a sound, not an image');
  await choose(page, () => button(page, 'Add a file').click(), { 'horn.wav': wav() });
  await expect(notices(page)).toContainText('“horn.wav” is a sound, not an image. It was not added.');
  await expectSource(page, 'from "map.svg"');
  await path.fill('mop.svg');
  await path.press('Enter');
  await expectSource(page, 'from "mop.svg"');
  await button(inspector(page), 'Did you mean “map.svg”?').click();
  await expectSource(page, 'from "map.svg"');
});
