import { expect, test } from 'vitest';
import { replace } from '../../engine/compiler/text/change';
import { storedContents } from '../../src/server/contents';
import { compact } from '../../src/server/projects';
import { utf8 } from '../../src/storage/files';
import type { Project } from '../../src/studio/project';
import { followLink } from '../../src/studio/team/joining';
import { eventually, said, sourceOf, story, typeAfter } from '../studio/browser';
import { share, sharedDatabase, startServer, synced, syncOf } from './support';

const database = await sharedDatabase();
const fileOf = ({ document }: Project, path: string) => new TextDecoder().decode(document.getState().others.get(path));
const storedText = async (id: string, path = 'a.story') =>
  new TextDecoder().decode((await storedContents(database, id)).files.get(path));

function erase(project: Project, words: string) {
  const start = sourceOf(project).indexOf(words);
  project.edits.changeText([replace({ file: 'a.story', start, end: start + words.length }, '')]);
}

test('a link brings every file of the project, byte for byte', async () => {
  const files = {
    'a.story': `\ufeff${story('Tide')}`.replaceAll('\n', '\r\n'),
    'more.chord': '## More\n',
    'art/sea.png': new Uint8Array([0, 255, 7]),
  };
  const host = await share((await startServer(database)).owner, files);
  const { project } = await host.invite('Ada');
  expect(project.document.contents()).toEqual(host.project.document.contents());
  expect(await storedContents(database, host.id)).toEqual({ ...host.project.document.contents(), lacking: [] });
});

test('a change is stored by the time that it is called synced, and a deletion too', async () => {
  const { project, id } = await share((await startServer(database)).owner);
  typeAfter(project, 'Bare.', ' Cold.');
  expect(syncOf(project)?.status).toBe('syncing');
  await synced(project);
  expect(await storedText(id)).toContain('Bare. Cold.');
  erase(project, 'Bare. ');
  await synced(project);
  expect(await storedText(id)).toBe(story('Tide', 'Cold.'));
});

test('work goes on offline, outlasts the page, and merges later with its files', async () => {
  const host = await share((await startServer(database)).owner);
  const ada = await host.invite('Ada');
  ada.way.setUp(false);
  typeAfter(ada.project, 'Bare.', ' Cold.');
  ada.project.edits.writeFiles([['sea.png', utf8('waves')]], 'Add');
  await eventually(() => syncOf(ada.project)).toMatchObject({
    status: 'unsynced',
    reason: 'The team’s server cannot be reached.',
  });
  await ada.project.saving.saveNow();
  ada.studio.close();
  typeAfter(host.project, 'title: Tide', 's');
  const { project } = await ada.browser.open(ada.project.id);
  ada.way.setUp(true);
  await synced(project);
  for (const one of [project, host.project])
    await eventually(() => [sourceOf(one), fileOf(one, 'sea.png')]).toEqual([story('Tides', 'Bare. Cold.'), 'waves']);
});

test('a file that is replaced is never seen to be missing, and undo brings it back after the server has let it go', async () => {
  const host = await share((await startServer(database)).owner, { 'a.story': story('Tide'), 'sea.png': 'calm' });
  const { project } = await host.invite('Ada');
  const seen = new Set<string>();
  project.document.subscribe(() => seen.add(fileOf(project, 'sea.png')));
  host.project.edits.writeFiles([['sea.png', utf8('rough')]], 'Replace');
  await synced(host.project);
  await database.query(`update fretboard_files set touched = now() - interval '1 hour'`);
  await compact(database, host.id);
  expect((await host.api.project(host.id)).files).toHaveLength(1);
  await host.project.history.undo();
  await synced(host.project);
  expect(await storedText(host.id, 'sea.png')).toBe('calm');
  await eventually(() => [...seen]).toEqual(['rough', 'calm']);
});

test('two translators’ rows are both kept, and of two images the loser goes to History', async () => {
  const french = (rows: object) => utf8(JSON.stringify({ version: 1, locale: 'fr', rows }));
  const path = 'a.fr.translation.json';
  const host = await share((await startServer(database)).owner, {
    'a.story': story('Tide'),
    [path]: french({ a: 1, b: 1 }),
  });
  const ada = await host.invite('Ada');
  ada.way.setUp(false);
  ada.project.edits.writeFiles(
    [
      [path, french({ a: 2, b: 1 })],
      ['sea.png', utf8('hers')],
    ],
    'Write',
  );
  ada.project.edits.setSettings('presentation', { theme: 'sea' }, 'Theme');
  host.project.edits.writeFiles(
    [
      [path, french({ a: 1, b: 3 })],
      ['sea.png', utf8('theirs')],
    ],
    'Write',
  );
  host.project.edits.setSettings('presentation', { face: 'mono' }, 'Face');
  await synced(host.project);
  ada.way.setUp(true);
  await synced(ada.project);
  for (const { project } of [host, ada]) {
    await eventually(() => JSON.parse(fileOf(project, path)).rows).toEqual({ a: 2, b: 3 });
    await eventually(() => project.document.getState().sidecar.settings.get('presentation')).toEqual({
      theme: 'sea',
      face: 'mono',
    });
  }
  const [loser, words] = fileOf(host.project, 'sea.png') === 'hers' ? [host, 'theirs'] : [ada, 'hers'];
  await eventually(() => said(loser.project)).toContain('Two people changed “sea.png” at once');
  expect(await loser.browser.versionText(loser.project.id, 'Before two changes met', 'sea.png')).toBe(words);
});

test('history says who changed what, apart from what others typed beside them', async () => {
  const host = await share((await startServer(database)).owner, {
    'a.story': `${story('Tide')}\ncreate the Yard\n  a room\n`,
  });
  const [ada, bo] = [await host.invite('Ada'), await host.invite('<b>Bo</b>\0')];
  for (const [{ project }, after, typed] of [
    [ada, 'Bare.', ' Cold'],
    [bo, 'a room', ', dark'],
    [ada, 'Cold', ' too.'],
  ] as const) {
    await eventually(() => sourceOf(project)).toBe(await storedText(host.id));
    typeAfter(project, after, typed);
    await synced(project);
  }
  erase(bo.project, '\ncreate the Yard\n  a room\n');
  await synced(bo.project);
  const hall = (kind: string, text: string) => `create the Hall\n  ${kind}\n\n  ${text}`;
  expect((await host.api.changes(host.id)).map(({ author, before, after }) => [author, before, after])).toEqual([
    ['<b>Bo</b>', 'create the Yard\n  a room', ''],
    ['Ada', hall('a room', 'Bare.'), hall('a room', 'Bare. Cold too.')],
    ['<b>Bo</b>', hall('a room', 'Bare. Cold'), hall('a room, dark', 'Bare. Cold')],
  ]);
});

test('everyone sees who else is there, until they go', async () => {
  const host = await share((await startServer(database)).owner);
  const ada = await host.invite('Ada');
  ada.project.team.getState().sync!.setPresence({ at: 'Hall' });
  const others = () => [...syncOf(host.project)!.peers.values()];
  await eventually(others).toEqual([{ at: 'Hall' }]);
  ada.way.setUp(false);
  await eventually(others).toEqual([]);
  ada.way.setUp(true);
  await eventually(others).toEqual([{ at: 'Hall' }]);
});

test('a second link opens the same copy, and a weaker one does not replace a stronger', async () => {
  const host = await share((await startServer(database)).owner);
  const ada = await host.invite('Ada', 'comment');
  for (const role of ['edit', 'comment'] as const) {
    const project = await followLink(ada.studio, await host.link(role));
    expect([project?.id, project?.team.getState().membership?.role]).toEqual([ada.project.id, 'edit']);
  }
});

test('a database that goes away shows as not synced, and the work syncs when it is back', async () => {
  let isAway = false;
  const flaky = {
    ...database,
    query: (sql: string, parameters?: readonly unknown[]) =>
      isAway ? Promise.reject(new Error('gone')) : database.query<any>(sql, parameters),
  };
  const { owner, log } = await startServer(flaky);
  const { project, id } = await share(owner);
  isAway = true;
  typeAfter(project, 'Bare.', ' Cold.');
  await eventually(() => syncOf(project)).toMatchObject({
    status: 'unsynced',
    reason: 'The server cannot use its database.',
  });
  expect(log).toEqual(['The database failed: gone']);
  isAway = false;
  await synced(project);
  expect(await storedText(id)).toContain('Bare. Cold.');
});
