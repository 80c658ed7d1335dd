import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { convert } from '../../engine/export/convert';
import { recordLine, runTests } from '../../engine/playtest/testing';
import { carryTests, convertedContents } from '../../src/storage/converted';
import { type Files, utf8 } from '../../src/storage/files';
import { readTests, writeTests } from '../../src/storage/test-files';
import { compileValid } from '../support/stories';

const fixture = (name: string) => readFileSync(`tests/storage/first-release/${name}`, 'utf8');
const story = compileValid(fixture('tide.story'));
const others = new Map([
  ['art/cup.png', utf8('png')],
  ['old-name.tests.json', utf8(fixture('tide.tests.json'))],
  ['story.fretboard.json', utf8('{')],
]);

function treeAt(files: Files, path: string) {
  const reading = readTests(files, path);
  if ('problem' in reading) throw new Error(reading.problem);
  return reading.tree;
}

test('a converted story takes its media and tests, and leaves the side file', () => {
  const { files } = convertedContents(others, story, convert(story, '3.3').story);
  expect([...files.keys()].sort()).toEqual(['art/cup.png', 'story.story', 'tide.tests.json']);
});

test('tests become a folder with no boot card for Chord 4, and a file again for 3.3', () => {
  const raised = convert(story, '4.2').story;
  const { files } = convertedContents(others, story, raised);
  const folder = treeAt(files, 'tide.tests/');
  expect([...files.keys()].filter((path) => path.endsWith('.tests.json'))).toEqual([]);
  expect(folder.cards.map(({ type }) => type)).toEqual(['opening', 'turn']);
  expect(folder.cards[0]).toMatchObject({ assertions: { contains: ['Hall'] }, branches: [{ branch: 1 }] });
  expect(runTests(raised.program!, raised.sources, folder)).toMatchObject({ cards: 3, failed: 0 });

  const file = treeAt(convertedContents(files, raised, convert(raised, '3.3').story).files, 'tide.tests.json');
  expect([file.version, ...file.cards.map(({ type }) => type)]).toEqual([1, 'opening', 'boot', 'turn']);
  expect(JSON.stringify(file)).not.toMatch(/"segment"|f0000/);
});

test('tests that cannot be read leave as they are', () => {
  const damaged = new Map([['tide.tests.json', utf8('{"version": 99}')]]);
  const { files } = convertedContents(damaged, story, convert(story, '4.2').story);
  expect(files.get('tide.tests.json')).toBe(damaged.get('tide.tests.json'));
});

test('our own claims stay in a converted project, and out of an export, where Chord Writer would refuse them', () => {
  const tree = { version: 1, story: 'tide', seed: 1, cards: recordLine(story.program, 1, ['look']) };
  const [files, raised] = [writeTests(tree, 'tide.tests.json'), convert(story, '4.2').story];
  const claimsIn = (from: Files) => treeAt(from, 'tide.tests/').cards.map(({ assertions }) => Object.keys(assertions!));
  expect(claimsIn(carryTests(files, story, raised))).toEqual([
    ['channels', 'contains', 'fretboard'],
    ['contains', 'fretboard'],
  ]);
  expect(claimsIn(convertedContents(files, story, raised).files)).toEqual([['channels', 'contains'], ['contains']]);
});
