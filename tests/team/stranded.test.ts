import { expect, test } from 'vitest';
import { replace } from '../../engine/compiler/text/change';
import type { Project } from '../../src/studio/project';
import { eventually, said, sourceOf, story, typeAfter } from '../studio/browser';
import { share, sharedDatabase, startServer, synced } from './support';

const database = await sharedDatabase();
const [KITE, PLUM] = ['create the kite\n  in the Hall', 'create the plum\n  in the Hall'];
const textOf = (...blocks: string[]) => `${story('Tide')}\n${blocks.join('\n\n')}\n`;

async function pair(...blocks: string[]) {
  const host = await share((await startServer(database)).owner, { 'a.story': textOf(...blocks) });
  return { host: host.project, hostWay: host.way, guest: await host.invite('Writer') };
}

function swap(project: Project, old: string, typed = '') {
  const start = sourceOf(project).indexOf(old);
  project.edits.changeText([replace({ file: 'a.story', start, end: start + old.length }, typed)]);
}

test.each([
  ['in the middle of its file', [KITE, PLUM], `${KITE}\n\n`, 'the Hall'],
  ['at the end of its file', [PLUM, KITE], `\n\n${KITE}`, 'the plum'],
])(
  'what was written in a block that a teammate deleted %s is told of, and comes back in it',
  async (_, blocks, cut, above) => {
    const { host, guest } = await pair(...blocks);
    guest.way.setUp(false);
    typeAfter(guest.project, KITE, '\n\n  Red, with a tail.');
    swap(host, cut);
    typeAfter(host, 'Bare.', ' Cold.');
    await synced(host);
    guest.way.setUp(true);
    await synced(guest.project);
    await eventually(() => said(guest.project)).toBe(
      `A teammate deleted the kite, so “Red, with a tail.” has become part of ${above}.`,
    );
    typeAfter(guest.project, 'Cold.', ' Wide.');
    guest.project.notices.getState().lasting[0]!.actions![0]!.run();
    await eventually(() => sourceOf(host)).toBe(
      textOf(PLUM, `${KITE}\n\n  Red, with a tail.`).replace('Bare.', 'Bare. Cold. Wide.'),
    );
    expect([said(host), guest.project.notices.getState().lasting]).toEqual(['', []]);
  },
);

test.each([
  ['deletes the block with all that is in it', `${KITE}\n\n  Red.\n\n`, ''],
  ['renames it', 'kite', 'flag'],
  ['takes out its first line to type another', 'create the kite\n', ''],
])('nothing is said of a teammate who %s', async (_, old, typed) => {
  const { host, guest } = await pair(KITE, PLUM);
  typeAfter(guest.project, KITE, '\n\n  Red.');
  await eventually(() => sourceOf(host)).toContain('Red.');
  swap(host, old, typed);
  await eventually(() => sourceOf(guest.project)).toBe(sourceOf(host));
  expect(said(guest.project)).toBe('');
});

test('words from an earlier opening are told of too, until the teammate takes the deletion back', async () => {
  const { host, hostWay, guest } = await pair(KITE, PLUM);
  hostWay.setUp(false);
  swap(host, `${KITE}\n\n`);
  typeAfter(guest.project, KITE, '\n\n  Red.');
  await eventually(() => guest.browser.storedText(guest.project.id)).toContain('Red.');
  guest.studio.close();
  const { project } = await guest.browser.open(guest.project.id);
  await synced(project);
  hostWay.setUp(true);
  await synced(host);
  await eventually(() => said(project)).toContain('A teammate deleted the kite');
  await host.history.undo();
  await eventually(() => said(project)).toBe('');
});
