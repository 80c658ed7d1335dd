import type { Compilation } from '../../engine/compiler/compilation';
import type { Dialect } from '../../engine/language/dialect';
import { readTree, type TestTree, type TreeReading, writeTree } from '../../engine/playtest/tree';
import { keepsTestsInFolder } from '../../engine/playtest/tree-dialects';
import { readTreeFolder, writeTreeFolder } from '../../engine/playtest/tree-folder';
import { type Files, utf8 } from './files';
import { baseName, kindOf, safeFileName, withoutExtension } from './paths';

// A path of tests names a file, or a folder with its last slash.

/** What decides where a story's tests are stored. */
export interface TestedStory {
  /** The name by which its tests know it. */
  readonly id: string;
  /** The path of its main file. */
  readonly main: string;
  readonly dialect: Dialect;
}

/** A story that declares no id goes by its main file's name. */
export function storyIdFrom(declared: string | undefined, main: string): string {
  return declared ?? withoutExtension(baseName(main));
}

export function testedStoryOf({ model, sources }: Compilation): TestedStory {
  return { id: storyIdFrom(model.draft.about.id, sources.main), main: sources.main, dialect: model.dialect };
}

/** Where a story's dialect and id want its tests. */
export function testsPathFor({ id, dialect }: TestedStory): string {
  return `${safeFileName(id)}.tests${keepsTestsInFolder(dialect) ? '/' : '.json'}`;
}

/** The files and folders of tests among some paths. */
export function testsAmong(paths: Iterable<string>): string[] {
  const found = [...paths]
    .filter((path) => kindOf(path) === 'tests')
    .map((path) => path.replace(/(?<=\.tests\/).*/, ''));
  return [...new Set(found)].sort();
}

/** The tests that are named for a story's id, or else for its main file. */
export function testsNamedFor(tests: readonly string[], { id, main }: TestedStory): string | undefined {
  return [id, safeFileName(id), storyIdFrom(undefined, main)]
    .flatMap((stem) => [`${stem}.tests.json`, `${stem}.tests/`])
    .find((path) => tests.includes(path));
}

/** Where a story's tests are, if it has any. A project has one story, so tests named for an earlier id are its too. */
export function findTests(files: Files, story: TestedStory): string | undefined {
  const tests = testsAmong(files.keys());
  return testsNamedFor(tests, story) ?? tests[0];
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
