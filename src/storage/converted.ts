import type { Compilation } from '../../engine/compiler/compilation';
import type { TestTree } from '../../engine/playtest/tree';
import { treeForDialect, withoutOwnClaims } from '../../engine/playtest/tree-dialects';
import { encodeStory } from './story-file';
import type { Contents, Files } from './files';
import { kindOf } from './paths';
import { findTests, readTests, testedStoryOf, testFilesAt, testsPathFor, writeTests } from './test-files';

/** `files`, with the tests of `original` in the form that `converted` needs. Unreadable tests stay as they are. */
export function carryTests(
  files: Files,
  original: Compilation,
  converted: Compilation,
  adapt = (tree: TestTree): TestTree => tree,
): Files {
  const path = findTests(files, testedStoryOf(original));
  if (path === undefined) return files;
  const reading = readTests(files, path);
  if ('problem' in reading) return files;
  const tested = testedStoryOf(converted);
  const tree = treeForDialect(adapt(reading.tree), tested.id, tested.dialect);
  const replaced = new Set(testFilesAt(files, path));
  return new Map([...[...files].filter(([file]) => !replaced.has(file)), ...writeTests(tree, testsPathFor(tested))]);
}

/**
 * A converted story with what goes with it. `others` are the project's files besides its text.
 * The side file and our own kinds of claim stay behind, since they mean nothing outside Fretboard.
 */
export function convertedContents(others: Files, original: Compilation, converted: Compilation): Contents {
  const { main, files: texts } = converted.sources;
  const companions = [...carryTests(others, original, converted, withoutOwnClaims)].filter(
    ([path]) => kindOf(path) !== 'sidecar',
  );
  const encoded = [...texts].map(([path, text]) => [path, encodeStory(text)] as const);
  return { main, files: new Map([...companions, ...encoded]) };
}
