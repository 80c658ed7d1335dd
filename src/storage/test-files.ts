import type { Compilation } from '../../engine/compiler/compilation';
import {
  readTree,
  readTreeFolder,
  type TestTree,
  type TreeReading,
  writeTree,
  writeTreeFolder,
} from '../../engine/playtest/tree';
import { keepsTestsInFolder } from '../../engine/playtest/tree-dialects';
import { type Files, utf8 } from './files';
import { baseName, kindOf, safeFileName, withoutExtension } from './paths';

// A path of tests names a file, or a folder with its last slash.

/** The name by which a story's tests know it. */
export function storyIdOf({ model, sources }: Compilation): string {
  return model.draft.about.id ?? withoutExtension(baseName(sources.main));
}

/** Where a story's dialect and id want its tests. */
export function testsPathFor(story: Compilation): string {
  return `${safeFileName(storyIdOf(story))}.tests${keepsTestsInFolder(story.model.dialect) ? '/' : '.json'}`;
}

/** Where a story's tests are, if it has any. */
export function findTests(files: Files, story: Compilation): string | undefined {
  const found = [...files.keys()]
    .filter((path) => kindOf(path) === 'tests')
    .map((path) => path.replace(/(?<=\.tests\/).*/, ''))
    .sort();
  return found.find((path) => path.startsWith(`${storyIdOf(story)}.`)) ?? found[0];
}

/** The files that hold the tests at `path`. */
export function testFilesAt(files: Files, path: string): string[] {
  return [...files.keys()].filter((file) => file.startsWith(path) && file.endsWith('.json'));
}

export function readTests(files: Files, path: string): TreeReading {
  const text = (file: string): string => new TextDecoder().decode(files.get(file));
  if (!path.endsWith('/')) return readTree(text(path));
  return readTreeFolder(new Map(testFilesAt(files, path).map((file) => [baseName(file), text(file)])));
}

export function writeTests(tree: TestTree, path: string): Files {
  if (!path.endsWith('/')) return new Map([[path, utf8(writeTree(tree))]]);
  return new Map([...writeTreeFolder(tree)].map(([name, text]) => [path + name, utf8(text)]));
}
