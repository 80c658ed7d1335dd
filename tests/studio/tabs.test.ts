import { expect, test } from 'vitest';
import { utf8 } from '../../src/storage/files';
import { listProjects, loadProject, nameOf, saveProject } from '../../src/storage/projects';
import { keyOf, newId } from '../../src/storage/records';
import { openNew } from '../../src/studio/projects/library';
import { renameProject } from '../../src/studio/projects/project-list';
import { contentsOf, eventually, hallIn, newBrowser, said, sourceOf, story, typeAfter } from './browser';
import { replaceSources } from '../../src/studio/replacing';

async function twoTabs() {
  const browser = newBrowser();
  const first = await browser.create();
  return { browser, first, second: await browser.open(first.project.id), id: first.project.id };
}

test.each(['has it open', 'is in another project', 'stored no document'])(
  'a rename from a tab that %s merges with typing in another',
  async (circumstance) => {
    const { browser, first, second, id } = await twoTabs();
    if (circumstance !== 'has it open') await openNew(first.studio, contentsOf({ 'a.story': story('Other') }));
    if (circumstance === 'stored no document')
      await browser.projects.write((records) => records.delete(keyOf.document(id)));
    await renameProject(first.studio, id, 'Renamed');
    typeAfter(second.project, 'Bare.', ' Cold.');
    for (const { studio } of [first, second]) await studio.secureWork();
    const listed = (await listProjects(browser.projects)).projects.filter(({ summary }) => summary.title === 'Tide');
    expect(listed.map((one) => [one.id, nameOf(one)])).toEqual([[id, 'Renamed']]);
    expect(await browser.storedText(id)).toBe(story('Tide', 'Bare. Cold.'));
    expect([second.studio.getState().project, said(second.studio)]).toEqual([second.project, '']);
    expect(second.project.saving.getState().name).toBe('Renamed');
  },
);

test('two tabs write in one description at once, and every word and space stays', async () => {
  const { browser, first, second, id } = await twoTabs();
  const write = ({ project }: typeof first, text: string) =>
    project.story.perform({ gesture: 'writeText', holder: hallIn(project), text, base: 'Bare.' });
  await Promise.all([write(first, 'Cold and damp. Bare.'), write(second, 'Bare. A door stands open.')]);
  const both = story('Tide', 'Cold and damp. Bare. A door stands open.');
  for (const { project } of [first, second]) await eventually(() => sourceOf(project)).toBe(both);
  await first.project.history.undo();
  await eventually(() => browser.storedText(id)).toBe(story('Tide', 'Bare. A door stands open.'));
});

test('tabs keep in step while storage is full, and a third gets the unsaved image too', async () => {
  const { browser, first, second, id } = await twoTabs();
  browser.state.isFull = true;
  first.project.edits.writeFiles([['map.png', utf8('PNG')]], 'Add');
  first.project.closing.prepare();
  const third = await browser.open(id);
  for (const { project } of [first, second, third])
    await eventually(() => project.media.read('map.png')).toEqual(utf8('PNG'));
});

test('undoing a new file keeps what another tab has typed in it', async () => {
  const { first, second } = await twoTabs();
  const { sources } = first.project.document.getState();
  replaceSources(
    first.project,
    { ...sources, files: new Map(sources.files).set('b.chord', '## B\n') },
    { label: 'Add' },
  );
  await eventually(() => sourceOf(second.project, 'b.chord')).toBe('## B\n');
  typeAfter(second.project, '## B\n', '## Mine\n', 'b.chord');
  await eventually(() => sourceOf(first.project, 'b.chord')).toContain('Mine');
  await first.project.history.undo();
  expect(sourceOf(first.project, 'b.chord')).toBe('## Mine\n');
});

/** Saves as the first release does: the files alone, and then the project's id to other tabs. */
async function saveAsFirstRelease(browser: ReturnType<typeof newBrowser>, id: string, text: string) {
  const stored = (await loadProject(browser.projects, id))!;
  await saveProject(
    browser.projects,
    { ...stored, ...contentsOf({ 'a.story': text }), revision: newId() },
    stored.revision,
  );
  const channel = browser.openChannel('fretboard');
  channel.postMessage(id);
  channel.close();
}

test.each(['Theirs.', 'Bare.'])('a save of “%s” by a tab of the first release is taken in', async (text) => {
  const { browser, first, second, id } = await twoTabs();
  typeAfter(first.project, 'Bare.', ' Mine.');
  await first.studio.secureWork();
  await second.project.saving.catchUp();
  await saveAsFirstRelease(browser, id, story('Tide', text));
  const shown = ({ studio }: typeof first) => sourceOf(studio.getState().project!);
  for (const tab of [first, second]) await eventually(() => shown(tab)).toBe(story('Tide', text));
  typeAfter(first.studio.getState().project!, text, ' More.');
  await eventually(() => shown(second)).toBe(story('Tide', `${text} More.`));
});

test('where a tab of the first release saves over unsaved work, both are kept', async () => {
  const browser = newBrowser();
  const { studio, project } = await browser.create();
  typeAfter(project, 'Bare.', ' Mine.');
  await saveAsFirstRelease(browser, project.id, story('Tide', 'Theirs.'));
  await studio.secureWork();
  expect(await browser.storedText(project.id)).toBe(story('Tide', 'Bare. Mine.'));
  expect(await browser.versionText(project.id, 'Changes from another tab')).toBe(story('Tide', 'Theirs.'));
  expect(said(studio)).toContain('kept in History');
});

test('typing while that release’s save is being taken in is not lost', async () => {
  const browser = newBrowser();
  const { studio, project } = await browser.create();
  await saveAsFirstRelease(browser, project.id, story('Tide', 'Theirs.'));
  await project.saving.catchUp();
  typeAfter(project, 'Bare.', ' Mine.');
  await eventually(() => project.signal.aborted).toBe(true);
  await eventually(() => sourceOf(studio.getState().project!)).toBe(story('Tide', 'Bare. Mine.'));
  expect(await browser.versionText(project.id, 'Changes from another tab')).toBe(story('Tide', 'Theirs.'));
});
