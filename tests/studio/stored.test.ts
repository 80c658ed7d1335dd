import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { utf8 } from '../../src/storage/files';
import { loadForEditing, loadProject } from '../../src/storage/projects';
import { keyOf } from '../../src/storage/records';
import { openProject } from '../../src/studio/projects/library';
import { newBrowser, said, sourceOf, story, typeAfter } from './browser';

const fixture = (name: string) => readFileSync(`tests/storage/first-release/${name}`, 'utf8');
const firstRelease = () =>
  newBrowser(
    Object.entries(JSON.parse(fixture('browser.json'))).map(([key, value]) => [
      key,
      typeof value === 'string' ? utf8(value) : value,
    ]),
  );

test('a project of the first release opens whole, and is still plain files once it has been edited', async () => {
  const browser = firstRelease();
  const before = (await loadProject(browser.projects, 'tide'))!;
  const { project } = await browser.open('tide');
  expect(project.document.contents().files).toEqual(before.files);
  expect((await loadProject(browser.projects, 'tide'))?.revision).toBe(before.revision);
  typeAfter(project, 'Tide', ' Mill', 'tide.story');
  await project.saving.saveNow();
  const edited = utf8(fixture('tide.story').replace('Tide', 'Tide Mill'));
  expect((await loadProject(browser.projects, 'tide'))?.files).toEqual(new Map(before.files).set('tide.story', edited));
  expect(await browser.versionText('tide', 'Draft', 'tide.story')).toBe(fixture('tide.story'));
});

test.each(['r1', 'an older revision'])('typing that the first release rescued after %s is kept', async (follows) => {
  const browser = firstRelease();
  const { rescue } = JSON.parse(fixture('small-records.json'));
  browser.local.setItem('fretboard.rescue.tide', JSON.stringify({ ...rescue, follows }));
  const { project } = await browser.open('tide');
  const kept = await browser.versionText('tide', 'Changes from a tab that closed', 'tide.story');
  expect([sourceOf(project), kept]).toEqual(follows === 'r1' ? ['story', undefined] : [fixture('tide.story'), 'story']);
  expect(browser.local.getItem('fretboard.rescue.tide')).toBeNull();
});

test('a document and a rescue, as they were first stored, still merge', async () => {
  const browser = firstRelease();
  const { document, rescue } = JSON.parse(fixture('document.json'));
  const state = new Uint8Array(Buffer.from(document.state, 'base64'));
  await browser.projects.write((records) => records.put(keyOf.document('tide'), { ...document, state }));
  browser.local.setItem('fretboard.rescue.tide.tab', JSON.stringify(rescue));
  const { project } = await browser.open('tide');
  expect(project.document.seed).toBe(document.seed);
  expect(sourceOf(project)).toBe(
    fixture('tide.story').replace('Tide', 'Tide Mill').replace('a room\n', 'a room\n\n  Half a wor\n'),
  );
});

test('a newer document is refused and left as it is, and a damaged one gives way to the files', async () => {
  const browser = firstRelease();
  const key = keyOf.document('tide');
  await browser.projects.write((records) => records.put(key, { version: 2 }));
  const studio = browser.newTab();
  expect([await openProject(studio, 'tide'), said(studio)]).toEqual([false, expect.stringContaining('newer')]);
  expect(await browser.projects.read((records) => records.get(key))).toEqual({ version: 2 });
  await browser.projects.write((records) => records.put(key, { version: 1, seed: 's', state: utf8('\x05junk') }));
  expect(sourceOf((await browser.open('tide')).project)).toBe(fixture('tide.story'));
});

const TEXT = story('Café', 'Bare. '.repeat(2000).trim());

test.each([
  ['UTF-8', utf8(TEXT), 0],
  ['CRLF with a mark', utf8(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`), 0],
  ['mixed line ends', utf8(TEXT.replace('\n', '\r\n')), 1],
  ['Windows-1252', new Uint8Array(Buffer.from(TEXT, 'latin1')), 1],
  ['UTF-16', new Uint8Array(Buffer.from(`\ufeff${TEXT}`, 'utf16le')), 1],
])(
  'a story in %s keeps its bytes through an undone edit, and they are copied only if need be',
  async (_, bytes, copies) => {
    const browser = newBrowser();
    const { project } = await browser.create({ 'a.story': bytes });
    typeAfter(project, 'Café', '!');
    await project.saving.saveNow();
    await project.history.undo();
    await project.saving.saveNow();
    const stored = (await loadForEditing(browser.projects, project.id))!;
    expect(stored.files.get('a.story')).toEqual(bytes);
    expect((await browser.open(project.id)).project.document.contents().files.get('a.story')).toEqual(bytes);
    expect(stored.document!.state.length).toBeLessThan(TEXT.length + copies * bytes.length + 500);
  },
);

test('the earlier contents of a test file, which undo keeps, are not stored with each save', async () => {
  const browser = newBrowser();
  const { project } = await browser.create();
  for (let turn = 0; turn < 10; turn++)
    project.edits.writeFiles([['a.tests.json', utf8(`${turn}`.repeat(9999))]], 'Test');
  await project.saving.saveNow();
  expect((await loadForEditing(browser.projects, project.id))?.document?.state.length).toBeLessThan(2000);
});
