import { expect, test } from 'vitest';
import { utf8 } from '../../src/storage/files';
import { contentsOf, newBrowser } from './browser';
import { replaceContents } from '../../src/studio/replacing';

const sidecar = (key: string, x: number) => JSON.stringify({ version: 1, layout: { world: { [key]: { x, y: 0 } } } });
const TEXTS = {
  'a.story': 'create the Hall\n  a room\n\ndefine image map from "map.png"\n',
  'a.fretboard.json': sidecar('entity:hall', 1),
  'more.chord': '## More\n',
  'map.png': 'new',
  'a.tests.json': '{}',
};
const NOW = contentsOf(TEXTS);
const THEN = contentsOf({
  'a.story': 'create the Yard\r\n  a room\r\n\n',
  'a.fretboard.json': sidecar('entity:yard', 2),
  'bell.wav': 'RIFF',
});

test('taking another version changes every file, and one undo or redo gives back every byte', async () => {
  const { project } = await newBrowser().create(TEXTS);
  const { history, document, story } = project;
  const state = () => [document.contents(), document.getState().sources.media];
  await story.settled();
  replaceContents(project, THEN, 'Restore');
  await story.settled();
  expect(document.contents()).toEqual(THEN);
  await history.undo();
  expect([...state(), history.getState().undoLabel]).toEqual([NOW, new Set(['map.png']), undefined]);
  await history.redo();
  expect(state()).toEqual([THEN, new Set(['bell.wav'])]);
});

test('a side file that has become unreadable is not written over', async () => {
  const { project } = await newBrowser().create(TEXTS);
  const { edits, document } = project;
  replaceContents(project, contentsOf({ ...TEXTS, 'a.fretboard.json': '<<<<<<<' }), 'Change from the folder');
  edits.moveNodes('world', [['entity:hall', { x: 5, y: 5 }]]);
  const { files } = document.contents();
  expect([files.get('a.fretboard.json'), files.has('a.fretboard.v1.json')]).toEqual([utf8('<<<<<<<'), true]);
});

test('deleting a large sound does not push earlier steps out of the undo history', async () => {
  const { edits, history, document } = (await newBrowser().create(TEXTS)).project;
  edits.writeFiles([['long.wav', new Uint8Array(30 * 2 ** 20)]], 'Add');
  edits.writeFiles([['long.wav', undefined]], 'Delete');
  edits.writeFiles([['map.png', undefined]], 'Delete');
  for (let steps = 0; steps < 3; steps++) await history.undo();
  expect(document.contents()).toEqual(NOW);
});

test('a change of nothing is no step, and leaves redo as it was', async () => {
  const { project } = await newBrowser().create(TEXTS);
  const { edits, history } = project;
  edits.writeFiles([['map.png', undefined]], 'Delete');
  await history.undo();
  replaceContents(project, NOW, 'Restore');
  expect(history.getState()).toEqual({ undoLabel: undefined, redoLabel: 'Delete' });
});
