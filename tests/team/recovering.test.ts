import { HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { expect, onTestFinished, test, vi } from 'vitest';
import { storedContents } from '../../src/server/contents';
import { compact } from '../../src/server/projects';
import { utf8 } from '../../src/storage/files';
import { replaceSources } from '../../src/studio/replacing';
import { followLink } from '../../src/studio/team/joining';
import { eventually, said, sourceOf, story, typeAfter } from '../studio/browser';
import { arrive, share, sharedDatabase, startServer, synced, syncOf } from './support';

const database = await sharedDatabase();
const team = async (files?: Parameters<typeof share>[1]) => share((await startServer(database)).owner, files);
const storedText = async (id: string, path = 'a.story') =>
  new TextDecoder().decode((await storedContents(database, id)).files.get(path));

test('a connection that falls silent is replaced, and the work syncs', async () => {
  const attach = vi.spyOn(HocuspocusProviderWebsocket.prototype, 'attach');
  const send = vi.spyOn(HocuspocusProviderWebsocket.prototype, 'send');
  onTestFinished(() => void vi.restoreAllMocks());
  const { project, way, id } = await team();
  way.fallSilent();
  send.mockClear();
  typeAfter(project, 'Bare.', ' Cold.');
  await eventually(() => send.mock.calls.some(([bytes]) => Buffer.from(bytes).includes('"store"'))).toBe(true);
  // Stands for the half minute after which Hocuspocus gives the socket up.
  const socket = Object.assign(attach.mock.contexts[0] as HocuspocusProviderWebsocket, { lastMessageReceived: 1 });
  for (let checks = 0; checks < 3; checks++) socket.checkConnection();
  expect(syncOf(project)?.reason).toBe('The team’s server cannot be reached.');
  way.drop();
  await synced(project);
  expect(await storedText(id)).toContain('Bare. Cold.');
});

test('a file that a teammate replaced is sent again when it is brought back', async () => {
  const host = await team({ 'a.story': story('Tide'), 'sea.png': 'calm' });
  const { project } = await host.invite('Ada');
  host.project.edits.writeFiles([['sea.png', utf8('rough')]], 'Replace');
  await synced(host.project);
  await eventually(() => project.document.contents()).toEqual(host.project.document.contents());
  await database.query(`update fretboard_files set touched = now() - interval '1 hour'`);
  await compact(database, host.id);
  project.edits.writeFiles([['sea.png', utf8('calm')]], 'Bring back');
  await synced(project);
  expect(await storedText(host.id, 'sea.png')).toBe('calm');
});

test('an editor who is left with a comment link keeps their unsent edits apart, and can comment', async () => {
  const host = await team();
  const link = await host.link('edit');
  const ada = await arrive(link, 'Ada');
  await host.api.revokeLink(host.id, link.id);
  typeAfter(ada.project, 'Bare.', ' Late.');
  const project = (await followLink(ada.studio, await host.link('comment')))!;
  await synced(project);
  expect(sourceOf(project)).toBe(story('Tide'));
  const { project: own } = await ada.browser.open(ada.project.id);
  expect([sourceOf(own), own.team.getState().membership]).toEqual([story('Tide', 'Bare. Late.'), undefined]);
});

test('a comment link that is opened again keeps its copy, and sends its comments', async () => {
  const host = await team();
  const bo = await host.invite('Bo', 'comment');
  bo.way.setUp(false);
  bo.project.document.shared.settings.set('comment 1', '"Nice"');
  expect(await followLink(bo.studio, await host.link('comment'))).toBe(bo.project);
  await eventually(() => host.project.document.getState().sidecar.settings.get('comment 1')).toBe('Nice');
});

test('of two story files that are added under one name at once, the one that is not kept goes to History', async () => {
  const host = await team();
  const ada = await host.invite('Ada');
  ada.way.setUp(false);
  for (const [{ project }, text] of [
    [ada, '## hers'],
    [host, '## theirs'],
  ] as const) {
    const { sources } = project.document.getState();
    replaceSources(project, { ...sources, files: new Map(sources.files).set('more.chord', text) }, { label: 'Add' });
  }
  await synced(host.project);
  ada.way.setUp(true);
  await synced(ada.project);
  const [loser, words] =
    (await storedText(host.id, 'more.chord')) === '## hers' ? [host, '## theirs'] : [ada, '## hers'];
  await eventually(() => said(loser.project)).toContain('Two people changed “more.chord” at once');
  expect(await loser.browser.versionText(loser.project.id, 'Before two changes met', 'more.chord')).toBe(words);
});

test('what was typed in a file that a teammate removed meanwhile goes to History', async () => {
  const host = await team({ 'a.story': story('Tide'), 'more.chord': '## More' });
  const ada = await host.invite('Ada');
  ada.way.setUp(false);
  typeAfter(ada.project, 'More', ' words', 'more.chord');
  const { sources } = host.project.document.getState();
  replaceSources(host.project, { ...sources, files: new Map([['a.story', story('Tide')]]) }, { label: 'Remove' });
  await synced(host.project);
  ada.way.setUp(true);
  await synced(ada.project);
  await eventually(() => said(ada.project)).toContain('A teammate removed “more.chord”');
  expect(await ada.browser.versionText(ada.project.id, 'Before a file was removed', 'more.chord')).toBe(
    '## More words',
  );
});

test('a paste of very many blank lines does not hold the server up', async () => {
  const { project, id } = await team();
  typeAfter(project, 'Bare.', `${'\n'.repeat(500_000)}  Cold.`);
  await synced(project);
  expect(await storedText(id)).toBe(sourceOf(project));
});
