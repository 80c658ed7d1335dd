import { expect, test } from 'vitest';
import { replace } from '../../engine/compiler/text/change';
import { StoryService } from '../../engine/service/service';
import { utf8 } from '../../src/storage/files';
import { keyOf } from '../../src/storage/records';
import type { Project } from '../../src/studio/project';
import { hallIn, newBrowser, said, sourceOf, story, typeAfter } from './browser';

type Browser = ReturnType<typeof newBrowser>;

/** A service that the page does not live to hear from. */
const slowService = () => Object.assign(new StoryService(), { perform: () => new Promise<never>(() => undefined) });
const rescuesIn = ({ local }: Browser) => local.keys().filter((key) => key.includes('rescue'));

function typeInField(project: Project, text: string) {
  const release = project.drafts.hold(() => {
    release();
    void project.story.attempt({ gesture: 'writeText', holder: hallIn(project), text, base: 'Bare.' });
  });
}

/** The page goes before any write can finish. Says whether it went without asking. */
async function closeAtOnce(browser: Browser, { studio, project }: Awaited<ReturnType<Browser['create']>>) {
  browser.state.isFull = true;
  const isSafe = project.closing.prepare();
  studio.close();
  await project.saving.saveNow();
  browser.state.isFull = false;
  return isSafe;
}

test('unsaved text, positions and what was still in a field come back, once', async () => {
  const browser = newBrowser();
  const tab = await browser.create(undefined, slowService);
  const { id } = tab.project;
  typeAfter(tab.project, 'Tide', ' Mill');
  tab.project.edits.moveNodes('world', [['entity:hall', { x: 1, y: 2 }]]);
  typeInField(tab.project, 'Bare. Half a wor');
  void tab.project.story.attempt({ gesture: 'addEntity', kind: 'room', name: 'Yard' });
  expect(await closeAtOnce(browser, tab)).toBe(true);

  const { project } = await browser.open(id);
  const whole = `${story('Tide Mill', 'Bare. Half a wor')}\ncreate the Yard\n  a room\n`;
  expect([sourceOf(project), said(project)]).toEqual([whole, 'Your last changes were recovered.']);
  expect(project.document.getState().sidecar.layout.get('world')?.get('entity:hall')).toEqual({ x: 1, y: 2 });
  await project.saving.saveNow();
  expect([rescuesIn(browser), sourceOf((await browser.open(id)).project)]).toEqual([[], whole]);
});

test('each of two closing tabs keeps its words, whatever a third saves and moves meanwhile', async () => {
  const browser = newBrowser();
  const { project: staying } = await browser.create();
  const [one, two] = [await browser.open(staying.id, slowService), await browser.open(staying.id, slowService)];
  typeInField(one.project, 'One. Bare.');
  typeInField(two.project, 'Bare. Two.');
  for (const tab of [one, two]) await closeAtOnce(browser, tab);
  typeAfter(staying, 'Tide\n\n', 'create the Yard\n  a room\n\n');
  await staying.closing.saveAll();
  expect(sourceOf((await browser.open(staying.id)).project)).toBe(
    sourceOf(staying).replace('  Bare.', '  One. Bare. Two.'),
  );
});

test('a page that stays open after all does not leave its gestures to be made again', async () => {
  const browser = newBrowser();
  const { project } = await browser.create();
  browser.state.isFull = true;
  void project.story.attempt({ gesture: 'addEntity', kind: 'room', name: 'Yard' });
  project.closing.prepare();
  await project.story.settled();
  const other = (await browser.open(project.id)).project;
  expect([sourceOf(other), said(other)]).toEqual([sourceOf(project), expect.not.stringContaining('being typed')]);
  browser.state.isFull = false;
  for (const tab of [project, other]) await tab.saving.saveNow();
  expect(rescuesIn(browser)).toEqual([]);
});

async function expectWordsKept(browser: Browser, id: string, words: string) {
  const { project } = await browser.open(id);
  expect(said(project)).toContain(`It is kept in History: “${words}”`);
  expect(await browser.versionText(id, 'Typing that had no place', 'typing.chord')).toBe(`## ${words}\n`);
  return project;
}

test('words for a line that has since been deleted are kept in History, with a notice', async () => {
  const browser = newBrowser();
  const { project: staying } = await browser.create();
  const closing = await browser.open(staying.id, slowService);
  typeInField(closing.project, 'Orphaned.');
  await closeAtOnce(browser, closing);
  staying.edits.changeText([replace({ ...hallIn(staying), end: sourceOf(staying).length }, '')]);
  await staying.closing.saveAll();
  await expectWordsKept(browser, staying.id, 'Orphaned.');
});

test('so are words that are refused as the page goes', async () => {
  const browser = newBrowser();
  const tab = await browser.create();
  void tab.project.story.attempt({ gesture: 'addEntity', kind: 'room', name: 'Hall' });
  tab.project.closing.prepare();
  await tab.project.story.settled();
  await closeAtOnce(browser, tab);
  await expectWordsKept(browser, tab.project.id, 'Hall');
});

test('where the document is lost, the text comes back whole and the words are kept', async () => {
  const browser = newBrowser();
  const tab = await browser.create(undefined, slowService);
  typeAfter(tab.project, 'Tide', ' Mill');
  await tab.project.saving.saveNow();
  typeAfter(tab.project, 'Mill', ' Lane');
  typeInField(tab.project, 'Adrift.');
  await closeAtOnce(browser, tab);
  await browser.projects.write((records) => records.delete(keyOf.document(tab.project.id)));
  expect(sourceOf(await expectWordsKept(browser, tab.project.id, 'Adrift.'))).toBe(story('Tide Mill Lane'));
});

test('an unsaved image makes the page ask, and the stored one stays if it goes anyway', async () => {
  const browser = newBrowser();
  const tab = await browser.create({ 'a.story': story('Tide'), 'map.png': 'old' });
  tab.project.edits.writeFiles([['map.png', utf8('new')]], 'Replace');
  typeAfter(tab.project, 'Tide', ' Mill');
  expect(await closeAtOnce(browser, tab)).toBe(false);
  const { project } = await browser.open(tab.project.id);
  expect([sourceOf(project), project.media.read('map.png')]).toEqual([story('Tide Mill'), utf8('old')]);
});

test('a newer release’s rescue is left as it is', async () => {
  const browser = newBrowser();
  const { id } = (await browser.create()).project;
  const [key, newer] = [`fretboard.rescue.${id}.tab`, JSON.stringify({ version: 2, texts: [['a.story', 'New']] })];
  browser.local.setItem(key, newer);
  const { project } = await browser.open(id);
  expect([sourceOf(project), browser.local.getItem(key)]).toEqual([story('Tide'), newer]);
});

test('of two tabs that open together, only one puts back what was in a field', async () => {
  const browser = newBrowser();
  const tab = await browser.create(undefined, slowService);
  typeInField(tab.project, 'Bare. A lamp burns.');
  await closeAtOnce(browser, tab);
  const tabs = await Promise.all([browser.open(tab.project.id), browser.open(tab.project.id)]);
  for (const { project } of [...tabs, ...tabs]) await project.saving.catchUp();
  expect(tabs.map(({ project }) => sourceOf(project))).toEqual(Array(2).fill(story('Tide', 'Bare. A lamp burns.')));
});
