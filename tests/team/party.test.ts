import { MessageType } from '@hocuspocus/server';
import * as encoding from 'lib0/encoding';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { storedContents } from '../../src/server/contents';
import { utf8 } from '../../src/storage/files';
import { teamApi } from '../../src/studio/team/api';
import type { Credentials } from '../../src/studio/team/membership';
import { eventually, story, typeAfter } from '../studio/browser';
import { knock, LARDER, openPage, sitDown, SOUP, watch } from './party-support';
import { rawPage } from './raw';
import {
  kill,
  network,
  runServer,
  scratchFolder,
  share,
  sharedDatabase,
  startServer,
  synced,
  withEmptyData,
} from './support';

const [database, folder] = [await sharedDatabase(), scratchFolder()];

async function party(files: Parameters<typeof share>[1] = { 'a.story': SOUP }) {
  const team = await share((await startServer(database)).owner, files);
  return { ...team, play: await team.link('play') };
}

/** A seat that says whatever the test has it say. */
async function rawSeat(link: Credentials, id: string, player = 'a-player-of-the-test') {
  const page = await rawPage(link, `party/${id}`);
  const say = (message: object) => page.send(MessageType.Stateless, JSON.stringify(message));
  say({ kind: 'sit', round: (await teamApi(link).party(id)).round, player, name: 'Raw' });
  await eventually(page.heard).toContain('seated');
  return { ...page, say };
}

test('seats pool their shares, a dropped one takes its share away, and it catches up when it is back', async () => {
  const { play } = await party();
  const [ada, bo] = [await sitDown(play, 'Ada'), await sitDown(play, '{Bo} <b>')];
  await eventually(ada.names).toEqual(['1 Ada', '2 {Bo} <b>']);
  bo.send('w. chop wood. e. n. take dill. e. take lovage');
  await eventually(() => [ada.step(0)?.got, ada.step(2)?.met]).toEqual([1, true]);
  bo.close();
  await eventually(() => [ada.step(0)?.got, ada.step(2)?.met]).toEqual([0, true]);
  ada.send(LARDER);
  const back = openPage(play, bo.stored);
  await eventually(back.status).toMatchObject({ room: 'Dunes', score: 10 });
  ada.send('wash hands. goals');
  expect(ada.read()).toContain('Everyone washes their hands, waiting for {Bo} <b>');
  back.close();
  const again = openPage(play, bo.stored);
  await eventually(again.status).toMatchObject({ room: 'Dunes', score: 10 });
  expect([back, again].map((page) => page.read()!.split('Everything goes into the pot').length - 1)).toEqual([1, 0]);
});

test('a thirteenth is told that the party is full, and gets the first seat that is left', async () => {
  const { play } = await party();
  const twelve = await Promise.all(Array.from({ length: 12 }, (_, at) => sitDown(play, `P${at}`)));
  expect(new Set(twelve.map(({ seat }) => seat.view.seat)).size).toBe(12);
  const late = await knock(play, 'Late');
  await eventually(() => late.seat.view.trouble).toBe('The party is full: all 12 seats are taken.');
  twelve.find(({ seat }) => seat.view.seat === 7)!.close();
  await eventually(late.names).toContain('7 Late');
});

test('nothing ticks while the host is away, until another takes over', async () => {
  const { play, project } = await party();
  const [ada, bo] = [await sitDown(play, 'Ada'), await sitDown(play, 'Bo')];
  bo.seat.takeOverAsHost();
  bo.send('w. chop wood. e');
  // A seat's messages are dealt with in order, so once its turns are recorded its bid has been refused.
  const { inputs } = watch(project);
  await eventually(() => String(inputs())).toContain('chop wood');
  await eventually(() => ada.step(0)?.got).toBe(1);
  expect(ada.names()).toEqual(['1 Ada', '2 Bo']);
  ada.close();
  await eventually(bo.names).toEqual(['2 Bo']);
  bo.send(LARDER);
  expect(bo.status()?.score).toBe(0);
  bo.seat.takeOverAsHost();
  await eventually(() => [bo.names(), bo.status()?.score]).toEqual([['1 Bo'], 10]);
  const back = openPage(play, ada.stored);
  await eventually(() => [back.names(), back.status()?.score]).toEqual([['1 Bo', '2 Ada'], 10]);
});

test('a second tab takes the seat over from the first', async () => {
  const { play } = await party();
  const first = await sitDown(play, 'Ada');
  const second = openPage(play, first.stored);
  await eventually(() => first.seat.view.trouble).toContain('another tab');
  await eventually(second.names).toEqual(['1 Ada']);
});

test('a share about another chapter is ignored, as are a guest’s ticks and a presence of its own making', async () => {
  const { play, id } = await party();
  const [ada, raw] = [await sitDown(play, 'Ada'), await rawSeat(play, id)];
  const { round } = await teamApi(play).party(id);
  const forged = encoding.encode((encoder) => {
    for (const number of [1, 999_999, 1]) encoding.writeVarUint(encoder, number);
    encoding.writeVarString(
      encoder,
      JSON.stringify({ round, seat: 3, sitting: 1, name: 'Forged', arcs: [], reports: 0 }),
    );
  });
  raw.send(MessageType.Awareness, forged);
  raw.say({ kind: 'share', arcs: [{ chapter: 1, ticked: 7, shares: [9, 7, 7], counts: [] }] });
  await eventually(() => ada.seat.view.peers[1]?.arcs[0]?.chapter).toBe(1);
  expect([ada.step(0), ada.names()]).toMatchObject([{ got: 0, met: false }, ['1 Ada', '2 Raw']]);
  raw.say({ kind: 'share', arcs: [{ chapter: 0, ticked: 7, shares: [3, 0, 0], counts: [] }] });
  await eventually(() => ada.step(0)).toMatchObject({ got: 3, met: false });
});

test('a play link is sent the game with its media, and no source, note, comment or other player’s words', async () => {
  const source = `## SECRET remark\n\n${SOUP}\ndefine image map from "map.png"\n`;
  const { play, id, project } = await party({
    'a.story': source,
    'map.png': utf8('a map'),
    'plans.png': utf8('plans'),
  });
  project.edits.setSettings('comment 1', { text: 'SECRET comment' }, 'Comment');
  await synced(project);
  const [ada, raw, watching] = [await sitDown(play, 'Ada'), await rawSeat(play, id), watch(project)];
  ada.send('say SECRET word');
  await eventually(watching.inputs).toEqual([['say SECRET word'], []]);
  expect(ada.seat.publication?.media).toEqual([['map.png', `data:image/png;base64,${btoa('a map')}`]]);
  const page = await (await fetch(new URL('play', play.server))).text();
  expect(page).toContain('Join the party');
  expect(page + JSON.stringify(ada.seat.publication) + raw.heard()).not.toMatch(
    /SECRET (remark|comment|word)|create the Kitchen|pooled by sum/,
  );
  const [api, player] = [teamApi(play), watching.getState().seats![0]!.id];
  for (const ask of [
    () => api.state(id),
    () => api.seating(id),
    () => api.turns(id, player, 0),
    () => api.isPartyBehind(id),
  ])
    await expect(ask()).rejects.toThrow('This link can only play.');
});

test('what a play link may not send ends its connection with a reason, and changes nothing', async () => {
  const { play, id } = await party();
  const [ada, before] = [await sitDown(play, 'Ada'), await storedContents(database, id)];
  const edit = new Y.Doc();
  edit.getMap('sources').set('a.story', new Y.Text('Gone'));
  const cases: [(raw: Awaited<ReturnType<typeof rawSeat>>) => void, string][] = [
    [(raw) => raw.update(Y.encodeStateAsUpdate(edit)), '4403 A party cannot be edited.'],
    [(raw) => raw.say({ kind: 'afresh' }), '4403 This link can only play.'],
    [(raw) => raw.say({ kind: 'share', arcs: [{ chapter: 0, ticked: 0, shares: ['9'], counts: [] }] }), '4400'],
    [(raw) => raw.say({ kind: 'report', turns: [{ line: 0, text: 'x'.repeat(7000) }] }), '4400'],
    [(raw) => raw.say({ kind: 'report', turns: [], more: 'x'.repeat(300_000) }), '4413'],
  ];
  for (const [act, reason] of cases) {
    const raw = await rawSeat(play, id);
    act(raw);
    expect(await raw.closed).toContain(reason);
  }
  expect(await storedContents(database, id)).toEqual(before);
  await eventually(ada.names).toEqual(['1 Ada']);
});

test('a revoked link is cut off, and the other links’ players go on', async () => {
  const { play, link, api, id } = await party();
  const [ada, bo] = [await sitDown(await link('play'), 'Ada'), await sitDown(play, 'Bo')];
  await api.revokeLink(id, play.id);
  await eventually(() => bo.seat.view).toMatchObject({ isShutOut: true, trouble: expect.stringContaining('revoked') });
  await eventually(ada.names).toEqual(['1 Ada']);
});

test('a late watcher sees all so far, and the party keeps its version until an editor starts it afresh', async () => {
  const { play, project, invite } = await party();
  const ada = await sitDown(play, 'Ada');
  ada.send(LARDER);
  typeAfter(project, 'title: Soup', ' and Bread');
  await synced(project);
  const bo = await sitDown(play, 'Bo');
  expect(bo.seat.publication?.program.about.title).toBe('Soup for the Ferry');
  const [editor, reader] = [watch(project), watch((await invite('Cy', 'comment')).project)];
  await eventually(reader.inputs).toEqual([[LARDER], []]);
  await eventually(() => reader.getState().seats?.[1]?.standing?.ledger[0]).toEqual({
    name: 'stocked',
    worth: 10,
    turn: 0,
  });
  await eventually(() => editor.getState().isBehind).toBe(true);
  expect(await reader.startAfresh()).toBeDefined();
  expect(await editor.startAfresh()).toBeUndefined();
  for (const page of [ada, bo]) {
    await eventually(page.read).toContain('Soup and Bread for the Ferry');
    await eventually(() => [page.names(), page.status()?.score]).toEqual([['1 Ada', '2 Bo'], 0]);
  }
  await eventually(() => [editor.inputs(), editor.getState().isBehind]).toEqual([[[], []], false]);
});

test('a story with errors says so without quoting itself, and one without arcs is simply played', async () => {
  const { play, project } = await party({ 'a.story': `${story('Tide')}\ncreate the cup\n  in the Attic\n` });
  const page = openPage(play);
  await eventually(() => page.seat.view.trouble).toBe(
    'The story has errors, so it cannot be played until they are fixed in the studio.',
  );
  typeAfter(project, 'in the Attic\n', '\ncreate the Attic\n  a room\n');
  await eventually(() => page.seat.publication?.program.about.title).toBe('Tide');
  const ada = await sitDown(play, 'Ada');
  ada.send('save. wait. wait. restore');
  expect(ada.read()).not.toMatch(/cannot|could not/);
  expect(ada.status()?.turn).toBeLessThan(2);
});

test('through a killed server everyone keeps their world, and no step ticks for want of those who are slow to return', async () => {
  const first = await runServer('--data', withEmptyData(folder));
  const team = await share(first.owner, { 'a.story': SOUP });
  const [play, near, far] = [
    await team.link('play'),
    await network(first.owner.server),
    await network(first.owner.server),
  ];
  const [ada, bo] = [
    await sitDown({ ...play, server: near.address }, 'Ada'),
    await sitDown({ ...play, server: far.address }, 'Bo'),
  ];
  ada.send(`${LARDER}. wash hands`);
  await eventually(() => bo.status()?.score).toBe(10);
  await kill(first.child);
  await eventually(() => [...ada.names(), ...bo.names()]).toEqual([]);
  bo.send('stoke stove');
  const { server } = (await runServer('--data', folder)).owner;
  for (const way of [near, team.way]) way.leadTo(server);
  await eventually(ada.names).toEqual(['1 Ada', '2 Bo']);
  expect(ada.step(0)).toMatchObject({ met: false, note: 'waiting for Bo' });
  far.leadTo(server);
  await eventually(() => ada.step(1)?.met).toBe(true);
  const watching = watch(team.project);
  await eventually(() => watching.inputs()?.[1]).toEqual(['stoke stove']);
});
