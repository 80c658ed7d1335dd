import { strFromU8 } from 'fflate';
import { choose, dialog, notices, pathsOf, story, svg, zipOf } from './support/files';
import {
  button,
  card,
  expect,
  expectAccessible,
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

test('media is added file by file without leaving the project, and is offered as a Path', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await runCommand(page, 'Files in this project');
  const add = () => button(page, 'Add sounds or images').click();
  await choose(page, add, { 'old.bmp': 'BM..', 'notes.txt': 'Buy milk.', 'bell.wav': 'RIFF', 'b.story': story('B') });
  await expect(dialog(page).getByRole('listitem')).toHaveText([/test.story/, /bell.wav/, /old.bmp/]);
  await expect(dialog(page).getByRole('alert')).toHaveText([/notes.txt.*not a sound/, /b.story.*Open a file/]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await openFiles(page, { 'notes.txt': 'Buy milk.', 'gull.ogg': 'OggS' });
  await expect(notices(page)).toContainText('“notes.txt” was not added');
  expect(await readSource(page)).toBe(story('Tide'));

  await runCommand(page, 'Add something else');
  await pick(page, 'Sound');
  await dialog(page).getByRole('combobox', { name: 'Path' }).click();
  await expect(page.getByRole('option')).toHaveText(['bell.wav', 'gull.ogg']);
  await choose(page, () => button(page, 'Add a file').click(), { 'horn.mp3': 'ID3' });
  await expect(page.getByRole('combobox', { name: 'Path' })).toHaveValue('horn.mp3');
  await submit(page, { Name: 'horn' });
  await expectSource(page, 'define sound horn from "horn.mp3"');

  const addHere = () => button(inspector(page), 'Add a file').click();
  await choose(page, addHere, { 'horn.mp3': 'ID3 again' });
  await button(page, 'Replace').click();
  expect(strFromU8((await zipOf(page))['horn.mp3']!)).toBe('ID3 again');
  await choose(page, addHere, { 'horn.mp3': 'ID3 once more' });
  await button(page, 'Keep both').click();
  await expectSource(page, 'define sound horn from "horn-2.mp3"');
  await choose(page, addHere, { 'tuba.mp3': 'ID3' });
  await expectSource(page, 'define sound horn from "tuba.mp3"');
});

test('a new version of an image replaces the old one in play, and Undo brings that back', async ({ page }) => {
  const text = `${story('Tide')}\ncreate the chart\n  in the Hall\n\n  after examining it\n    show image map\n  end after\n\ndefine image map from "map.svg"\n`;
  await openStudio(page);
  await openFiles(page, { 'tide.story': text, 'map.svg': svg(10) });
  await expect(card(page, 'Hall')).toBeVisible();
  await page.locator('#play-command').fill('examine chart');
  await page.keyboard.press('Enter');
  const expectWidth = (width: number) => expect(page.locator('[role=log] img')).toHaveJSProperty('naturalWidth', width);
  await expectWidth(10);
  await openFiles(page, { 'map.svg': svg(20) });
  await button(page, 'Replace').click();
  await expectWidth(20);
  await runCommand(page, 'Files in this project');
  await choose(page, () => button(page, 'Replace map.svg').click(), { 'map final.svg': svg(30) });
  await expectWidth(30);
  await choose(page, () => button(page, 'Add sounds or images').click(), { 'map.svg': svg(40) });
  await button(page, 'Keep both').click();
  await page.keyboard.press('Escape');
  expect(await pathsOf(page)).toEqual(['map-2.svg', 'map.svg', 'tide.story']);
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
  await choose(page, () => button(page, 'Add a file').click(), { 'bell.wav': 'RIFF again' });
  await expect(button(page, 'Keep both')).toBeVisible();
  await goTo('horn');
  await expect(page.getByRole('combobox', { name: 'Path' })).toHaveValue('horn.wav');
  await expect(button(page, 'Keep both')).toHaveCount(0);
});
