import { beforeEach, expect, test, vi } from 'vitest';
import { textOf } from '../../engine/compiler/text/sources';
import { StoryService } from '../../engine/service/service';
import { download } from '../../src/storage/download';
import { type Bytes, utf8 } from '../../src/storage/files';
import { listProjects, loadProject, nameOf } from '../../src/storage/projects';
import { readZip } from '../../src/storage/zip';
import { removeFile } from '../../src/studio/projects/adding';
import { importFiles } from '../../src/studio/projects/importing';
import { openFirstProject, openNew } from '../../src/studio/projects/library';
import { contentsOf, eventually, hallIn, newBrowser, said, sourceOf, story, typeAfter } from './browser';

vi.mock('../../src/storage/download');
beforeEach(() => void vi.mocked(download).mockReset());

/** A service that fails on any story with the word "Sabotage". */
class Fragile extends StoryService {
  private isBroken = false;
  override update(inputs: Parameters<StoryService['update']>[0]) {
    if (inputs.text) this.isBroken = textOf(inputs.text.sources).includes('Sabotage');
    super.update(inputs);
  }
  override ask: StoryService['ask'] = (name, args) =>
    this.isBroken ? Promise.reject(new Error('Sabotage.')) : super.ask(name, args);
}

test('the Undo of a deleted image goes with its project, and cannot write into the next', async () => {
  const browser = newBrowser();
  const { studio, project: first } = await browser.create({ 'a.story': story('Tide'), 'map.png': 'PNG' });
  removeFile(first, 'map.png');
  const undo = first.notices.getState().toasts[0]!.actions![0]!;
  undo.run();
  await first.story.settled();
  expect(first.media.read('map.png')).toEqual(utf8('PNG'));
  removeFile(first, 'map.png');

  const second = await openNew(studio, contentsOf({ 'a.story': story('Other') }));
  expect(said(studio) + said(second)).toBe('');
  undo.run();
  await second.closing.saveAll();
  expect([...second.document.contents().files.keys()]).toEqual(['a.story']);
  expect([...(await loadProject(browser.projects, second.id))!.files.keys()]).toEqual(['a.story']);
});

test('a story that throws while opening leaves the open project as it was, and working', async () => {
  const browser = newBrowser();
  const { studio, project } = await browser.create(undefined, () => new Fragile());
  await importFiles(studio, [new File([story('Sabotage')], 'bad.story')], 'dropped');
  expect(said(studio)).toContain('failed while opening “bad.story”, and has changed nothing');
  expect([studio.getState().project, sourceOf(project)]).toEqual([project, story('Tide')]);
  await project.story.perform({ gesture: 'writeText', holder: hallIn(project), text: 'Still here.' });
  await project.closing.saveAll();
  expect(await browser.storedText(project.id)).toBe(story('Tide', 'Still here.'));
  expect((await listProjects(browser.projects)).projects).toHaveLength(1);
});

test('stories that are not opened are listed by their titles, and one that throws is stored all the same', async () => {
  const browser = newBrowser();
  const studio = browser.newTab(() => new Fragile());
  const files = ['Tide', 'Sabotage', 'Ebb'].map((title) => new File([story(title)], `${title}.story`));
  await importFiles(studio, files, 'dropped');
  expect((await listProjects(browser.projects)).projects.map(nameOf).sort()).toEqual(['Ebb', 'Sabotage.story', 'Tide']);
});

test('a story under another name is known by its header', async () => {
  const { studio } = await newBrowser().create();
  await importFiles(studio, [new File(['Buy milk.'], 'notes.md'), new File([story('Ebb')], 'ebb.md')], 'dropped');
  expect(studio.getState().project?.document.contents().main).toBe('ebb.md');
});

test('a service that cannot start is told of', async () => {
  const studio = newBrowser().newTab(() => {
    throw new Error('No workers.');
  });
  await openFirstProject(studio);
  expect(said(studio)).toContain('No workers.');
});

test('what is typed while the last words are being saved is saved too, before the project is left', async () => {
  const browser = newBrowser();
  const { studio, project } = await browser.create();
  const typed = ['One.', 'One. Two.', 'One. Two. Three.'];
  project.drafts.hold(() => {
    const text = typed.shift();
    if (text) void project.story.perform({ gesture: 'writeText', holder: hallIn(project), text });
  });
  await openNew(studio, contentsOf({ 'a.story': story('Other') }));
  expect(await browser.storedText(project.id)).toBe(story('Tide', 'One. Two. Three.'));
});

test('work that cannot be saved is left only once all of it has been downloaded', async () => {
  const browser = newBrowser();
  const { studio, project } = await browser.create();
  const other = contentsOf({ 'a.story': story('Other') });
  browser.state.isFull = true;
  typeAfter(project, 'Bare.', ' Cold.');
  vi.mocked(download).mockImplementationOnce(() => {
    throw new Error('No downloads.');
  });
  await expect(openNew(studio, other)).rejects.toThrow('No downloads.');
  expect(studio.getState().project).toBe(project);

  vi.mocked(download).mockImplementationOnce(() => typeAfter(project, 'Cold.', ' Late.'));
  await openNew(studio, other);
  const zip = await readZip('a.zip', vi.mocked(download).mock.lastCall![1] as Bytes);
  expect(zip.get('a.story')).toEqual(utf8(story('Tide', 'Bare. Cold. Late.')));
  expect(said(studio)).toContain('could not be saved, so it has been downloaded');
});

test('a title that arrives after its text was saved still reaches the list, as no new work', async () => {
  const browser = newBrowser();
  const { project } = await browser.create();
  typeAfter(project, 'Tide', ' Mill');
  await project.saving.saveNow();
  const before = (await loadProject(browser.projects, project.id))!;
  expect(before.summary.title).toBe('Tide');
  await eventually(() => loadProject(browser.projects, project.id)).toMatchObject({
    revision: before.revision,
    summary: { title: 'Tide Mill' },
  });
});
