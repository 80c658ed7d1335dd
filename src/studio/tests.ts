import { boolean } from 'valibot';
import { create } from 'zustand';
import type { Compilation } from '../../engine/compiler/compilation';
import { inputsOf } from '../../engine/playtest/branches';
import { type CardFailure, recordLine, runTests, type TestReport } from '../../engine/playtest/testing';
import { graft, mapCards, type TestCard, type TestTree, TREE_VERSION } from '../../engine/playtest/tree';
import { loadGame } from '../../engine/runtime/load';
import { findTests, readTests, storyIdOf, testFilesAt, testsPathFor, writeTests } from '../storage/test-files';
import { type SoundCompilation, useDocument } from './document';
import { toast } from './notices';
import { usePlay } from './play';
import { definePreference, type Preference } from './preferences';
import { useProject, writeFiles } from './projects/files';
import { inSlices, type Job } from './slices';
import { showTab } from './workspace';

export interface TestsState {
  readonly tree: TestTree | undefined;
  /** Why the tests cannot be read. They are then left as they are. */
  readonly problem: string | undefined;
  readonly report: TestReport | undefined;
  /** The story that the report's sites belong to. */
  readonly story: SoundCompilation | undefined;
}

export const useTests = create<TestsState>(() => ({
  tree: undefined,
  problem: undefined,
  report: undefined,
  story: undefined,
}));
export const shadesUntested: Preference<boolean> = definePreference('shade-untested', boolean(), false);

const PAUSE_MS = 250;
let job: Job | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** While the text is broken, its id may be too. */
function testedStory(): Compilation {
  const { sound, compilation } = useDocument.getState();
  return sound ?? compilation;
}

function read(): void {
  const { files } = useProject.getState();
  const path = findTests(files, testedStory());
  const reading = path === undefined ? undefined : readTests(files, path);
  useTests.setState({
    tree: reading && 'tree' in reading ? reading.tree : undefined,
    problem: reading && 'problem' in reading ? `“${path}” ${reading.problem}. It has been left as it is.` : undefined,
  });
  rerun();
}

function rerun(): void {
  job?.cancel();
  const [{ sound: story }, { tree }] = [useDocument.getState(), useTests.getState()];
  if (!story || !tree) return useTests.setState({ report: undefined, story });
  const work = function* (): Generator<unknown, TestReport> {
    return yield* runTests(loadGame(story.program), story.sources, tree);
  };
  job = inSlices(work(), (report) => useTests.setState({ report, story }));
}

function write(tree: TestTree, label: string): void {
  const { files } = useProject.getState();
  const path = findTests(files, testedStory()) ?? testsPathFor(testedStory());
  writeFiles([...testFilesAt(files, path).map((file) => [file, undefined] as const), ...writeTests(tree, path)], label);
}

export function keepAsTest(leaf?: number): void {
  const { story, branches, seed } = usePlay.getState();
  const { tree = { version: TREE_VERSION, story: storyIdOf(testedStory()), seed, cards: [] }, problem } =
    useTests.getState();
  showTab('tests');
  if (problem) return toast(problem, { tone: 'danger' });
  if (!story) return;
  write(graft(tree, recordLine(loadGame(story.program), tree.seed, inputsOf(branches, leaf))), 'Keep a test');
  toast('Kept as a test. It runs again after every edit.', { tone: 'success' });
}

export function acceptDifferences(failures: readonly CardFailure[]): void {
  const accepted = new Map(failures.map((failure) => [failure.card, failure.accepted]));
  write(
    mapCards(useTests.getState().tree!, (card) => accepted.get(card) ?? card),
    'Accept differences',
  );
}

export function deleteTest(first: TestCard): void {
  const tree = useTests.getState().tree!;
  write(
    mapCards(tree, (card) => (card === first ? undefined : card)),
    'Delete a test',
  );
  toast('The test was deleted, with any that branch from it.', {
    actions: [{ label: 'Undo', run: () => write(tree, 'Bring back a test') }],
  });
}

useProject.subscribe(({ files }, previous) => files !== previous.files && read());
useDocument.subscribe(({ sound }, previous) => {
  if (sound === previous.sound) return;
  clearTimeout(timer);
  timer = setTimeout(rerun, PAUSE_MS);
});
