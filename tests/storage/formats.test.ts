import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTree, writeTree } from '../../engine/playtest/tree';
import { readTreeFolder, writeTreeFolder } from '../../engine/playtest/tree-folder';
import { Bests } from '../../engine/rewards/bests';
import { restoreWorld } from '../../engine/runtime/saves';
import { statusOf } from '../../engine/runtime/status';
import { BACKUP_INDEX, readBackup } from '../../src/storage/backup';
import { pack, unpack } from '../../src/storage/bundle';
import { SIDECAR } from '../../src/storage/sidecar';
import { type Format, read } from '../../src/storage/format';
import { loadProject } from '../../src/storage/projects';
import { DOCUMENT, FOLDER_LINK, PROJECT, VERSION } from '../../src/storage/records';
import { RESCUE } from '../../src/storage/rescue';
import { memoryProjects } from '../../src/storage/project-storage';
import { listVersions, loadVersion } from '../../src/storage/versions';
import { play } from '../support/stories';

/** Each format as it was first released. These files are never regenerated: later releases must open them. */
const fixture = (name: string) => readFileSync(`tests/storage/first-release/${name}`, 'utf8');
const utf8 = (text: string) => new TextEncoder().encode(text);
const textFiles = (name: string) => new Map(Object.entries<string>(JSON.parse(fixture(name))));
const STORY = fixture('tide.story');

test('a browser’s project and its history', async () => {
  const records = Object.entries<any>(JSON.parse(fixture('browser.json')));
  const storage = memoryProjects(records.map(([key, value]) => [key, typeof value === 'string' ? utf8(value) : value]));
  const { sources, sidecar } = unpack((await loadProject(storage, 'tide'))!);
  expect([sources.files.get('tide.story'), sidecar.layout.get('world')]).toEqual([
    STORY,
    new Map([['entity:hall', { x: 10, y: 20 }]]),
  ]);
  const named = (await listVersions(storage, 'tide')).versions.find(({ label }) => label === 'Draft')!;
  expect((await loadVersion(storage, 'tide', named)).files.get('tide.story')).toEqual(utf8(STORY));
});

test('a backup', () => {
  const files = new Map([...textFiles('backup.json')].map(([path, text]) => [path, utf8(text)]));
  const [project] = readBackup(files);
  expect([project!.files.get('tide.story'), project!.versions.at(0)!.label]).toEqual([utf8(STORY), 'Draft']);
  expect(() => readBackup(files.set(BACKUP_INDEX, utf8('{"version":2}')))).toThrow(/newer/);
});

test('a side file, whose unknown fields are kept', () => {
  const files = new Map([
    ['tide.story', utf8(STORY)],
    ['tide.fretboard.json', utf8(fixture('tide.fretboard.json'))],
  ]);
  const written = pack(unpack({ main: 'tide.story', files })).files.get('tide.fretboard.json');
  expect(JSON.parse(new TextDecoder().decode(written))).toEqual(JSON.parse(fixture('tide.fretboard.json')));
});

test('tests, as a file and as a folder', () => {
  const reading = readTree(fixture('tide.tests.json'));
  if (!('tree' in reading)) throw new Error(reading.problem);
  expect(JSON.parse(writeTree(reading.tree))).toEqual(JSON.parse(fixture('tide.tests.json')));
  const folder = readTreeFolder(textFiles('tests-folder.json'));
  if (!('tree' in folder)) throw new Error(folder.problem);
  expect(folder.tree.cards.map(({ command }) => command)).toContain('take cup');
  expect(writeTreeFolder(folder.tree)).toEqual(textFiles('tests-folder.json'));
});

test('a saved game, even after the story has grown', () => {
  const { world } = play(STORY.replace('create the cup', 'create the jug\n  in the Hall\n\ncreate the cup')).session;
  expect(restoreWorld(world, fixture('save.json').replace(/"version": ?1/, '"version":2'))).toBe('newer');
  expect(statusOf(world).score).toBe(0);
  expect(restoreWorld(world, fixture('save.json'))).toBe('restored');
  expect(statusOf(world)).toMatchObject({ score: 5, turn: 2 });
});

test('personal bests', () => {
  const store = { getItem: () => fixture('bests.json'), setItem: () => undefined };
  expect(new Bests(store, 'tide').get()).toMatchObject({ score: 5, stars: 3 });
});

test('typing rescued from a closing page, and a link to a folder', () => {
  const { rescue, folder } = JSON.parse(fixture('small-records.json'));
  expect(read(RESCUE, rescue)).toEqual({ value: { follows: 'r1', texts: [['tide.story', 'story']] } });
  expect(read(FOLDER_LINK, folder)).toMatchObject({ value: { agreed: [['tide.story', 'abc']] } });
});

test.each<Format<unknown>>([PROJECT, VERSION, DOCUMENT, FOLDER_LINK, SIDECAR, RESCUE])(
  'a newer or unversioned record is refused',
  (format) => {
    expect([read(format, { version: 2 }).fault, read(format, {}).fault]).toEqual(['newer', 'damaged']);
  },
);
