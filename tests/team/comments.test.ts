import { expect, test } from 'vitest';
import { commentsOf, lineTarget } from '../../src/studio/comments';
import { reply, startThread } from '../../src/studio/comments-writing';
import type { Project } from '../../src/studio/project';
import { eventually, sourceOf, typeAfter } from '../studio/browser';
import { share, sharedDatabase, startServer, synced, syncOf } from './support';

const database = await sharedDatabase();
const threadsOf = (project: Project) => commentsOf(project).getState().threads;
const commentOn = async (project: Project, words: string, text: string) =>
  startThread(project, await lineTarget(project, { file: 'a.story', offset: sourceOf(project).indexOf(words) }), text);

test('a comment link comments offline, and that merges with a reply and a rename made meanwhile', async () => {
  const { project: owner, invite } = await share((await startServer(database)).owner);
  await commentOn(owner, 'Bare.', 'Too bare?');
  await synced(owner);
  const { project: reader, way } = await invite('Ada', 'comment');
  way.setUp(false);
  await eventually(() => syncOf(reader)?.status).not.toBe('synced');
  reply(reader, threadsOf(reader)[0]!, 'Yes.');
  const id = await commentOn(reader, 'create the Hall', 'Which hall?');
  reply(owner, threadsOf(owner)[0]!, 'I think so.');
  typeAfter(owner, 'create the Hall', 'way');
  way.setUp(true);
  for (const project of [owner, reader]) {
    const said = () =>
      threadsOf(project).flatMap(({ messages }) => messages.map((one) => `${one.author}: ${one.text}`));
    await eventually(() => said().sort()).toEqual([
      'Ada: Which hall?',
      'Ada: Yes.',
      'Owner: I think so.',
      'Owner: Too bare?',
    ]);
    await eventually(() => commentsOf(project).getState().found.get(id)?.called).toBe('the room “Hallway”');
  }
  await synced(owner, reader);
  expect(threadsOf(reader)).toEqual(threadsOf(owner));
});
