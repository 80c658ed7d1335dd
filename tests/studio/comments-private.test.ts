import { expect, test, vi } from 'vitest';
import { TARGETS } from '../../engine/export/targets';
import { commentsOf, lineTarget } from '../../src/studio/comments';
import { startThread } from '../../src/studio/comments-writing';
import { exportStory } from '../../src/studio/converting';
import { deleteForGood, setTrashed } from '../../src/studio/projects/project-list';
import { startEdition } from '../../src/studio/publish';
import { newBrowser, story } from './browser';

const { exposed, downloads } = vi.hoisted(() => ({ exposed: {}, downloads: [] as Blob[] }));
vi.mock('virtual:player', () => ({ default: { withHints: { script: '', style: '' } } }));
vi.mock('../../src/storage/download', () => ({ download: (_: string, page: Blob) => downloads.push(page) }));
// The real workers' code, in this thread.
vi.stubGlobal('Worker', Object);
vi.mock('../../src/workers/serve', () => ({ serve: (methods: object) => Object.assign(exposed, methods) }));
vi.mock('../../src/workers/connect', () => ({
  runOnce: async (_worker: unknown, _signal: unknown, work: (methods: object) => unknown) => work(exposed),
}));
await Promise.all([import('../../src/workers/audit'), import('../../src/workers/export')]);

const STORY = `${story('Tide')}\ncreate the player\n  starts in the Hall\n`;
const textOf = (files: ReadonlyMap<string, Uint8Array>) => Buffer.concat([...files.values()]).toString();

async function commented() {
  const browser = newBrowser();
  const { studio, project } = await browser.create({ 'a.story': STORY });
  startThread(project, await lineTarget(project, { file: 'a.story', offset: STORY.indexOf('Bare.') }), 'Between us');
  expect(textOf(project.document.contents().files)).toContain('Between us');
  return { browser, studio, project };
}

test('a published game has no comments', async () => {
  const { project } = await commented();
  await (await startEdition(project, project.signal)).download('html');
  const page = await downloads[0]!.text();
  expect([page.includes('Bare.'), page.includes('Between us')]).toEqual([true, false]);
});

test.each(TARGETS)('an export to Chord %s has no comments', async (target) => {
  const { project } = await commented();
  const text = textOf((await exportStory(project.document.getState(), target, {}, project.signal))!.contents.files);
  expect([text.includes('Bare.'), text.includes('Between us')]).toEqual([true, false]);
});

test('drafts of comments go with a project that is deleted for good', async () => {
  const { browser, studio, project } = await commented();
  const isStored = () => browser.local.keys().some((key) => browser.local.getItem(key)!.includes('Half a thought'));
  commentsOf(project).keep('one', { text: 'Half a thought' });
  await setTrashed(studio, project.id, true);
  expect(isStored()).toBe(true);
  await deleteForGood(studio, project.id);
  expect(isStored()).toBe(false);
});
