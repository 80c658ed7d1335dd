import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { utf8 } from '../../src/storage/files';
import { projectsAmong } from '../../src/storage/find-projects';
import { readZip, writeProjectZip } from '../../src/storage/zip';

const STORY = 'story\n  title: Tide\n\ncreate the Hall\n  a room\n';
const filesOf = (texts: Record<string, string>) =>
  new Map(Object.entries(texts).map(([path, text]) => [path, utf8(text)]));
const hasHeader = async (text: string) => compile(text).model.header !== undefined;

test.each(['tide.story', 'tide.txt', 'tide.md', 'tide'])(
  'the zip of a project whose story is %s opens whole',
  async (main) => {
    const project = { main, files: filesOf({ 'more.chord': '## More\n', 'map.png': 'PNG', [main]: STORY }) };
    expect(await projectsAmong(await readZip('tide.zip', await writeProjectZip(project)), hasHeader)).toEqual([
      project,
    ]);
  },
);

test('notes that come first are not taken for the story', async () => {
  const found = await projectsAmong(filesOf({ 'notes.txt': 'Buy milk.', 'tide.txt': STORY }), hasHeader);
  expect(found.map(({ main }) => main)).toEqual(['tide.txt']);
});

test('files with no story among them are refused', async () => {
  await expect(projectsAmong(filesOf({ 'README.md': 'Hello.', 'map.png': 'PNG' }), hasHeader)).rejects.toThrow(
    /no .story file/,
  );
});
