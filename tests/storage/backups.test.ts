import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeBackup, readBackup } from '../../src/storage/backup';
import { digestOf, type Files, fingerprint, manifestOf, utf8 } from '../../src/storage/files';
import { listProjects, loadProject, markProject, purgeProject, saveProject } from '../../src/storage/projects';
import { keyOf } from '../../src/storage/records';
import { restoreProject, compareWithLibrary } from '../../src/storage/restore';
import { salvageProject } from '../../src/storage/salvage';
import { memoryProjects, type ProjectStorage } from '../../src/storage/project-storage';
import { addVersion, listVersions } from '../../src/storage/versions';
import { readZip, writeZip } from '../../src/storage/zip';

const DAY = 86_400_000;
const filesOf = (text: string, image = 'png') =>
  new Map([
    ['a.story', utf8(text)],
    ['a.png', utf8(image)],
  ]);

async function save(storage: ProjectStorage, id: string, day: number, files: Files = filesOf(`${id} on day ${day}`)) {
  const follows = (await listProjects(storage)).projects.find((project) => project.id === id)?.revision;
  await saveProject(
    storage,
    { id, main: 'a.story', files, summary: { title: id }, revision: `r${day}` },
    follows,
    day * DAY,
  );
}

async function threeProjects() {
  const storage = memoryProjects();
  for (const [day, id] of ['ash', 'birch', 'cedar', 'ash', 'ash'].entries()) await save(storage, id, day + 1);
  await addVersion(
    storage,
    'birch',
    { main: 'a.story', files: filesOf('Draft') },
    { kind: 'named', label: 'Draft', time: 2 * DAY },
  );
  await markProject(storage, 'cedar', { trashed: 9 * DAY });
  return storage;
}

async function restoreAll(storage: ProjectStorage, backup: Files) {
  for (const project of readBackup(backup)) await restoreProject(storage, project, { title: project.id ?? 'Old' });
}

async function everything(storage: ProjectStorage) {
  const { projects } = await listProjects(storage);
  return Promise.all(
    projects.map(async ({ id, created, modified, trashed, files }) => ({
      project: { id, created, modified, trashed, files: new Map(files) },
      versions: (await listVersions(storage, id)).versions.map(({ id: _id, ...version }) => version),
    })),
  );
}

const loseStory = (storage: ProjectStorage, id: string, text: string) =>
  storage.write((records) => records.delete(keyOf.content(id, fingerprint(utf8(text)))));

test('a backup opened in a fresh browser has the same dates, order, trash and histories', async () => {
  const [storage, fresh] = [await threeProjects(), memoryProjects()];
  await restoreAll(fresh, (await makeBackup(storage)).files);
  expect(await everything(fresh)).toEqual(await everything(storage));
  expect((await listProjects(fresh)).projects.map(({ id, hasOutsideCopy }) => [id, hasOutsideCopy])).toEqual([
    ['ash', true],
    ['cedar', true],
    ['birch', true],
  ]);
});

test('a project that is here already is known, and is only ever joined by a copy', async () => {
  const storage = await threeProjects();
  const early = (await makeBackup(storage)).files;
  const other = memoryProjects();
  await restoreAll(other, early);
  await save(storage, 'ash', 20);
  const standings = async (backup: Files, here: ProjectStorage) => {
    const library = await listProjects(here);
    return readBackup(backup).map((project) => compareWithLibrary(project, library));
  };
  expect(await standings(early, storage)).toEqual(['older', 'same', 'same']);
  expect(await standings((await makeBackup(storage)).files, other)).toEqual(['newer', 'same', 'same']);
  expect(await standings(early, memoryProjects())).toEqual(['absent', 'absent', 'absent']);
  const copy = await restoreProject(storage, readBackup(early)[0]!, { title: 'ash' });
  expect((await loadProject(storage, copy))!.name).toBe('ash (from the backup)');
  expect((await loadProject(storage, 'ash'))!.files.get('a.story')).toEqual(utf8('ash on day 20'));
});

test('a backup of the first release is dated by its history, and is known the second time', async () => {
  const texts = Object.entries<string>(JSON.parse(readFileSync('tests/storage/first-release/backup.json', 'utf8')));
  const backup = new Map(texts.map(([path, text]) => [path, utf8(text)]));
  const storage = memoryProjects();
  await restoreAll(storage, backup);
  const [restored] = await everything(storage);
  expect(restored!.project.created).toBeLessThanOrEqual(1798191738174);
  expect(restored!.versions.map(({ label }) => label)).toEqual(['Draft', 'First version']);
  expect(compareWithLibrary(readBackup(backup)[0]!, await listProjects(storage))).toBe('same');
});

test('a zip just as the first release packed it opens whole', async () => {
  const zip = new Uint8Array(readFileSync('tests/storage/first-release/backup.zip'));
  const storage = memoryProjects();
  await restoreAll(storage, await readZip('backup.zip', zip));
  const [restored] = await everything(storage);
  expect(restored!.versions.map(({ label }) => label)).toEqual(['Old one', 'First version']);
  const { files } = (await loadProject(storage, restored!.project.id))!;
  expect([...files.keys()].sort()).toEqual(['first-light.story', 'first-light.tests.json']);
  expect(new TextDecoder().decode(files.get('first-light.story'))).toContain('Written in the old release, café.');
});

test('damaged projects and versions are named, and the rest are backed up', async () => {
  const storage = await threeProjects();
  await loseStory(storage, 'ash', 'ash on day 5');
  await loseStory(storage, 'birch', 'Draft');
  await storage.write((records) => records.put(keyOf.project('cedar'), { version: 1, summary: { title: 'Cedar' } }));
  const { files, digests, problems } = await makeBackup(storage);
  expect([...digests.keys()]).toEqual(['birch']);
  expect(readBackup(files).map(({ versions }) => versions.length)).toEqual([1]);
  expect(problems).toEqual(
    [/“Cedar” is damaged: it lacks “id”/, /“ash” is damaged.*“a.story”/, /1 of the versions.*“birch”/].map((words) =>
      expect.stringMatching(words),
    ),
  );
  expect((await listProjects(storage)).projects.map(({ isDamaged }) => isDamaged)).toEqual([true, false]);
});

test('a damaged part of a backup is named, and the rest is read', async () => {
  const files = new Map((await makeBackup(await threeProjects())).files);
  files.delete('ash-ash/a.story');
  files.set('birch-birch/a.png', utf8('A picture.'));
  const zip = await writeZip(files);
  zip[Buffer.from(zip).indexOf('A picture.')] = 0;
  const problems: string[] = [];
  const report = (problem: string) => void problems.push(problem);
  expect(readBackup(await readZip('b.zip', zip, undefined, report), report).map(({ id }) => id)).toEqual([
    'cedar',
    'birch',
  ]);
  expect(problems).toEqual([expect.stringContaining('birch-birch/a.png'), expect.stringContaining('ash-ash/a.story')]);
});

test('what is left of a damaged project is salvaged, each file from its latest version', async () => {
  const storage = await threeProjects();
  await save(storage, 'ash', 6, filesOf('Lost', 'new png').set('b.wav', utf8('wav')));
  for (const text of ['Lost', 'wav']) await loseStory(storage, 'ash', text);
  expect(await salvageProject(storage, 'ash')).toMatchObject({
    files: filesOf('ash on day 5', 'new png'),
    older: ['a.story'],
    lost: ['b.wav'],
  });
  await loseStory(storage, 'cedar', 'cedar on day 3');
  await expect(salvageProject(storage, 'cedar')).rejects.toThrow(/No version/);
});

test('a record of a newer format is never deleted', async () => {
  const storage = memoryProjects([
    [keyOf.project('newer'), { version: 2 }],
    [keyOf.project('damaged'), { version: 1 }],
  ]);
  for (const id of ['newer', 'damaged']) await purgeProject(storage, id);
  expect((await listProjects(storage)).unreadable.map(({ id }) => id)).toEqual(['newer']);
});

test('a copy outside the browser counts only while the files are those that left', async () => {
  const storage = memoryProjects();
  const hasCopy = async () => (await listProjects(storage)).projects[0]!.hasOutsideCopy;
  await save(storage, 'ash', 1, filesOf('One'));
  await markProject(storage, 'ash', { outsideCopy: digestOf(manifestOf(filesOf('One'))) });
  expect(await hasCopy()).toBe(true);
  await save(storage, 'ash', 2, filesOf('One', 'another image'));
  expect(await hasCopy()).toBe(false);
  await save(storage, 'ash', 3, filesOf('One'));
  expect(await hasCopy()).toBe(true);
});

test('the first release’s mark of a download is believed only of a project with one file', async () => {
  const storage = memoryProjects();
  await save(storage, 'several', 1);
  await save(storage, 'single', 2, new Map([['a.story', utf8('One')]]));
  await storage.write(async (records) => {
    for (const key of await records.keys(keyOf.project())) {
      const record: any = await records.get(key);
      await records.put(key, { ...record, copiedOut: record.revision });
    }
  });
  expect((await listProjects(storage)).projects.map(({ hasOutsideCopy }) => hasOutsideCopy)).toEqual([true, false]);
});
