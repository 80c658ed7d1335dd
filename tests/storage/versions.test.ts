import { expect, test } from 'vitest';
import { utf8 } from '../../src/storage/files';
import { saveProject } from '../../src/storage/projects';
import { memoryProjects } from '../../src/storage/project-storage';
import { listVersions, loadVersion } from '../../src/storage/versions';

const filesOf = (texts: Record<string, string>) =>
  new Map(Object.entries({ 'a.story': 'story', ...texts }).map(([path, text]) => [path, utf8(text)]));

/** Saves a bare story and then each state, a second apart. Gives the versions after the first. */
async function keptAfter(...states: Record<string, string>[]) {
  const storage = memoryProjects();
  for (const [at, texts] of [{}, ...states].entries()) {
    const project = { id: 'a', main: 'a.story', files: filesOf(texts), summary: { title: 'A' }, revision: `r${at}` };
    await saveProject(storage, project, `r${at - 1}`, at * 1000);
  }
  const { versions } = await listVersions(storage, 'a');
  return Promise.all(
    versions.slice(0, -1).map(async (version) => [version.label, (await loadVersion(storage, 'a', version)).files]),
  );
}

test.each(['map.png', 'bell.wav', 'a.tests.json', 'a.tests/one.json'])('%s is kept before it goes', async (path) => {
  expect(await keptAfter({ [path]: 'old' }, { [path]: 'newer' }, {})).toEqual([
    [`Before deleting “${path}”`, filesOf({ [path]: 'newer' })],
    [`Before changing “${path}”`, filesOf({ [path]: 'old' })],
  ]);
});

test('typing and moving cards keep no version of their own, and deleting an import does', async () => {
  const typed = (text: string) => ({ 'a.story': `story ${text}`, 'b.chord': text, 'a.fretboard.json': text });
  expect(await keptAfter(typed('a'), typed('b'), { 'a.story': 'story b' })).toEqual([
    ['Before deleting “b.chord”', filesOf(typed('b'))],
  ]);
});
