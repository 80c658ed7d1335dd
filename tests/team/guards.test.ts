import { MessageType } from '@hocuspocus/server';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import * as Y from 'yjs';
import { storedContents } from '../../src/server/contents';
import type { TeamLimits } from '../../src/server/limits';
import { isOwnOrigin } from '../../src/server/origin';
import { utf8 } from '../../src/storage/files';
import { type SharedTypes, sharedTypesOf } from '../../src/studio/document/shared-types';
import { teamApi } from '../../src/studio/team/api';
import { eventually, sourceOf, story, typeAfter } from '../studio/browser';
import { rawPage, socketAt } from './raw';
import { arrive, share, sharedDatabase, startServer, synced, syncOf } from './support';

const database = await sharedDatabase();

/** A project with its owner and an editor at work. */
async function team(limits?: Partial<TeamLimits>) {
  const { owner, log } = await startServer(database, limits);
  const host = await share(owner);
  const ada = await host.invite('Ada');
  const { doc, seed } = host.project.document;
  return {
    ...host,
    owner,
    log,
    ada,
    page: async (role: 'edit' | 'comment' | 'play') => rawPage(await host.link(role), `project/${host.id}`, seed),
    /** An update that does this to the project. */
    changing(change: (shared: SharedTypes, copy: Y.Doc) => unknown) {
      const copy = new Y.Doc();
      Y.applyUpdate(copy, Y.encodeStateAsUpdate(doc));
      copy.transact(() => change(sharedTypesOf(copy), copy));
      return Y.encodeStateAsUpdate(copy, Y.encodeStateVector(doc));
    },
    async expectOthersGoOn() {
      typeAfter(host.project, 'Bare.', ' Cold.');
      await eventually(() => sourceOf(ada.project)).toBe(story('Tide', 'Bare. Cold.'));
      await synced(host.project);
      expect((await storedContents(database, host.id)).files).toEqual(
        new Map([['a.story', utf8(story('Tide', 'Bare. Cold.'))]]),
      );
    },
  };
}

const typing = ({ sources }: SharedTypes) => sources.get('a.story')!.insert(0, '## Mine\n');

describe('a link does only what it is for', () => {
  test.each([
    ['types', typing],
    ['deletes', ({ sources }: SharedTypes) => sources.get('a.story')!.delete(0, 5)],
    ['changes a setting', ({ settings }: SharedTypes) => settings.set('presentation', '{}')],
    ['types along with a comment', (shared: SharedTypes) => [shared.settings.set('comment 1', '{}'), typing(shared)]],
  ])('a comment link that %s changes nothing', async (_, change) => {
    const { page, changing, expectOthersGoOn } = await team();
    const { update, closed } = await page('comment');
    update(changing(change));
    expect(await closed).toBe('4403 This link can only comment.');
    await expectOthersGoOn();
  });

  test('a comment link comments, and adds no files or links', async () => {
    const { invite, project, id } = await team();
    const bo = await invite('Bo', 'comment');
    bo.project.document.shared.settings.set('comment 1', '"Nice"');
    await eventually(() => project.document.getState().sidecar.settings.get('comment 1')).toBe('Nice');
    const api = teamApi(bo.project.team.getState().membership!);
    for (const request of [
      () => api.putFile(id, 'x', utf8('x')),
      () => api.makeLink(id, { role: 'edit', label: '' }),
      () => api.links(id),
    ])
      await expect(request()).rejects.toThrow('This link can only comment.');
  });

  test('a play link is never sent the source, and changes nothing', async () => {
    const { page, changing, link, id, expectOthersGoOn } = await team();
    expect((await page('comment')).heard()).toContain('create the Hall');
    const { update, closed, heard } = await page('play');
    update(changing(typing));
    expect([await closed, heard().includes('Hall')]).toEqual(['4403 This link can only play.', false]);
    const api = teamApi(await link('play'));
    for (const request of [api.state, api.changes, api.project])
      await expect(request(id)).rejects.toThrow('This link can only play.');
    await expectOthersGoOn();
  });

  test('no token opens another project, and only the owner’s adds, lists or removes one', async () => {
    const { owner, link, id, project } = await team();
    const [other, credentials] = [await share(owner), await link('edit')];
    const { closed, heard } = await rawPage(credentials, `project/${other.id}`, other.project.document.seed);
    expect([await closed, heard().includes('Hall')]).toEqual(['4401 This link is for another project.', false]);
    const api = teamApi(credentials);
    for (const request of [api.state, api.changes, api.links, api.project])
      await expect(request(other.id)).rejects.toThrow('another project');
    const state = new Uint8Array(Y.encodeStateAsUpdate(project.document.doc));
    for (const request of [api.projects, () => api.removeProject(id), () => api.addProject('seed', 'Mine', state)])
      await expect(request()).rejects.toThrow('Only the owner’s link can do that.');
    await expect(teamApi({ ...owner, token: 'guess' }).link()).rejects.toThrow('not one of this server’s');
  });

  test('a revoked link is cut off at once, with the links that were made with it, and its work stays in its browser', async () => {
    const { api, id, link, expectOthersGoOn } = await team();
    const first = await link('edit');
    const second = await teamApi(first).makeLink(id, { role: 'edit', label: 'Passed on' });
    await expect(teamApi({ ...first, ...second }).revokeLink(id, first.id)).rejects.toThrow(
      'Only the owner, or whoever made that link',
    );
    const guests = [await arrive(first, 'Bo'), await arrive({ ...first, ...second }, 'Cy')];
    await api.revokeLink(id, first.id);
    for (const { project } of guests) typeAfter(project, 'Bare.', ' Late.');
    await expectOthersGoOn();
    for (const { project } of guests) {
      await eventually(() => syncOf(project)).toMatchObject({
        status: 'unsynced',
        isCutOff: true,
        reason: expect.stringContaining('revoked'),
      });
      expect(sourceOf(project)).toBe(story('Tide', 'Bare. Late.'));
    }
  });

  test('a project that is taken off the server cuts off even its owner', async () => {
    const { api, id, project, ada } = await team();
    await api.removeProject(id);
    for (const one of [project, ada.project]) await eventually(() => syncOf(one)?.isCutOff).toBe(true);
  });
});

describe('these are refused with a reason, while the others go on', () => {
  test('a page of another origin', async () => {
    const { owner, expectOthersGoOn } = await team();
    const socket = new WebSocket(socketAt(owner.server), { origin: 'https://elsewhere.example' });
    const [, response] = await once(socket, 'unexpected-response');
    expect([response.statusCode, (await response.toArray()).join('')]).toEqual([
      403,
      expect.stringContaining('another site'),
    ]);
    await expectOthersGoOn();
    expect(
      ['https://a.example', 'http://a.example', 'https://a.example:8443', 'null'].map((origin) =>
        isOwnOrigin(origin, 'a.example:443'),
      ),
    ).toEqual([true, false, false, false]);
  });

  test.each([
    ['a story that is a number', ({ sources }: SharedTypes) => sources.set('a.story', 7 as any)],
    ['no main file', ({ paths }: SharedTypes) => paths.delete('main')],
    ['a setting that is not JSON', ({ settings }: SharedTypes) => settings.set('x', '{')],
    ['a file outside the project', ({ others }: SharedTypes) => others.set('../x.png', 'abc')],
    ['a part that no project has', (_: SharedTypes, doc: Y.Doc) => doc.getText('other').insert(0, 'x')],
  ])('an update that leaves %s', async (_, change) => {
    const { page, changing, expectOthersGoOn } = await team();
    const { update, closed } = await page('edit');
    update(changing(change));
    expect(await closed).toBe('4400 That is not a change to a Fretboard project.');
    await expectOthersGoOn();
  });

  test('bytes that are no update, or no message', async () => {
    const { page, changing, expectOthersGoOn } = await team();
    type Page = Awaited<ReturnType<typeof page>>;
    const faults = [
      ({ update }: Page) => update(changing(typing).slice(0, -4)),
      ({ update }: Page) => update(new Uint8Array([9, 9, 255, 255, 255])),
      ({ socket }: Page) => socket.send(new Uint8Array([200])),
      ({ send }: Page) => send(MessageType.Stateless, '{'),
      ({ send }: Page) => send(MessageType.Stateless, JSON.stringify({ kind: 'store', ticket: 1, snapshot: '/w==' })),
      ({ send }: Page) => send(MessageType.Awareness, new Uint8Array([5, 5])),
      ({ send }: Page) => send(MessageType.BroadcastStateless, JSON.stringify({ kind: 'stored', ticket: 1 })),
    ];
    for (const fault of faults) {
      const one = await page('edit');
      fault(one);
      expect(await one.closed).toMatch(/^4400 (That is not a change|The server cannot read)/);
    }
    await expectOthersGoOn();
  });

  test.each([
    ['message', { messageBytes: 4096 }, 'That is too much to send at once: the limit is 4 KB.'],
    ['project', { documentBytes: 4096 }, 'A project’s text and layout may come to 4 KB at most.'],
  ])('a %s past its limit, until it is undone', async (_, limits, reason) => {
    const { ada, project, expectOthersGoOn } = await team(limits);
    typeAfter(ada.project, 'Bare.', 'x'.repeat(5000));
    await eventually(() => syncOf(ada.project)).toMatchObject({ status: 'unsynced', reason });
    expect(sourceOf(project)).toBe(story('Tide'));
    await ada.project.history.undo();
    await synced(ada.project);
    await expectOthersGoOn();
  });

  test.each([
    [{ fileBytes: 1024 }, 'A shared file may be 1 KB at most.'],
    [{ filesBytes: 1024 }, 'A shared project may hold 5000 files, of 1 KB in all.'],
  ])('a file past %o', async (limits, reason) => {
    const { ada, expectOthersGoOn } = await team(limits);
    ada.project.edits.writeFiles([['sea.png', new Uint8Array(2000)]], 'Add');
    await eventually(() => syncOf(ada.project)).toMatchObject({ status: 'unsynced', reason });
    await expectOthersGoOn();
    await ada.project.history.undo();
    await synced(ada.project);
  });

  test('too many messages', async () => {
    const { page, expectOthersGoOn } = await team({ perSecond: 20 });
    const { send, closed } = await page('edit');
    for (let count = 0; count < 1000; count++) send(MessageType.Awareness, new Uint8Array([0]));
    expect(await closed).toBe('4429 Too many messages came at once: the limit is 20 a second.');
    await expectOthersGoOn();
  });

  test.each([
    [{ connections: 2 }, '4429 The server takes 2 connections at most.'],
    [{ connectionsToDocument: 2 }, '4429 A project can be open in 2 pages at most.'],
  ])('a connection past %o', async (limits, reason) => {
    const { page, expectOthersGoOn } = await team(limits);
    expect(await (await page('edit')).closed).toBe(reason);
    await expectOthersGoOn();
  });
});
