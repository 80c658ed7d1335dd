import { beforeEach, expect, test } from 'vitest';
import { unpack } from '../../src/storage/bundle';
import { utf8 } from '../../src/storage/files';
import { loadDocument, useDocument } from '../../src/studio/document';
import { redo, undo, useHistory } from '../../src/studio/history';
import { adopt, currentContents } from '../../src/studio/projects/contents';
import { useProject, writeFiles } from '../../src/studio/projects/files';

const side = (key: string, x: number) =>
  `${JSON.stringify({ version: 1, layout: { world: { [key]: { x, y: 0 } } }, settings: {} }, undefined, 2)}\n`;
const contentsOf = (texts: Record<string, string>) => ({
  main: 'a.story',
  files: new Map(Object.entries(texts).map(([path, text]) => [path, utf8(text)])),
});
const NOW = contentsOf({
  'a.story': 'create the Hall\n  a room\n\ndefine image map from "map.png"\n',
  'a.fretboard.json': side('entity:hall', 1),
  'more.chord': '## More\n',
  'map.png': 'new',
  'a.tests.json': '{}',
});
const THEN = contentsOf({
  'a.story': 'create the Yard\r\n  a room\r\n',
  'a.fretboard.json': side('entity:yard', 2),
  'bell.wav': 'RIFF',
});

beforeEach(() => {
  const { sources, side: sideData, others, encodings, sidePath } = unpack(NOW);
  loadDocument({ id: 'a', sources, side: sideData });
  useProject.setState({ id: 'a', files: others, packing: { encodings, sidePath } });
});

test('taking another version changes every file, and one undo or redo gives back every byte', () => {
  adopt(THEN, 'Restore');
  expect([currentContents(), useHistory.getState().past.length]).toEqual([THEN, 1]);
  undo();
  expect([currentContents(), useDocument.getState().sources.media]).toEqual([NOW, new Set(['map.png'])]);
  redo();
  expect([currentContents(), useDocument.getState().sources.media]).toEqual([THEN, new Set(['bell.wav'])]);
});

test('a side file that has become unreadable is not written over', () => {
  adopt({ ...NOW, files: new Map(NOW.files).set('a.fretboard.json', utf8('<<<<<<<')) }, 'Change from the folder');
  expect(useProject.getState().packing.sidePath).toBe('a.fretboard.v1.json');
});

test('deleting a large sound does not push earlier steps out of the undo history', () => {
  writeFiles([['long.wav', new Uint8Array(30 * 2 ** 20)]], 'Add');
  writeFiles([['long.wav', undefined]], 'Delete');
  writeFiles([['map.png', undefined]], 'Delete');
  for (let steps = 0; steps < 3; steps++) undo();
  expect(currentContents()).toEqual(NOW);
});
