import { createStore, type StoreApi } from 'zustand';
import type { Compilation } from '../../engine/compiler/compilation';
import { inputsOf } from '../../engine/playtest/branches';
import { type CardFailure, recordLine, runTests, type TestReport } from '../../engine/playtest/testing';
import { graft, mapCards, type TestCard, type TestTree, TREE_VERSION } from '../../engine/playtest/tree';
import { loadGame } from '../../engine/runtime/load';
import { messageOf } from '../storage/format';
import { findTests, readTests, storyIdOf, testFilesAt, testsPathFor, writeTests } from '../storage/test-files';
import type { ProjectDocument } from './document/document';
import type { Edits } from './edits';
import { createJob } from './jobs';
import type { Notices } from './notices';
import type { Play } from './play';
import type { Story, ValidCompilation } from './story';
import type { Workspace } from './workspace';

export interface TestsState {
  readonly tree: TestTree | undefined;
  /** Why the tests cannot be read. They are then left as they are. */
  readonly problem: string | undefined;
  readonly report: TestReport | undefined;
  /** The story that the report's sites belong to. */
  readonly story: ValidCompilation | undefined;
}

export interface Tests extends StoreApi<TestsState> {
  /** Records the play so far, or the branch that ends at `leaf`. */
  addFromPlay(leaf?: number): void;
  acceptDifferences(failures: readonly CardFailure[]): void;
  remove(first: TestCard): void;
}

interface Parts {
  readonly document: ProjectDocument;
  readonly edits: Edits;
  readonly story: Story;
  readonly play: Play;
  readonly notices: Notices;
  readonly workspace: Workspace;
  readonly signal: AbortSignal;
}

const PAUSE_MS = 250;

function* runAll({ program, sources }: ValidCompilation, tree: TestTree): Generator<unknown, TestReport> {
  return yield* runTests(loadGame(program), sources, tree);
}

export function createTests({ document, edits, story, play, notices, workspace, signal }: Parts): Tests {
  const store = createStore<TestsState>(() => ({
    tree: undefined,
    problem: undefined,
    report: undefined,
    story: undefined,
  }));
  const job = createJob(signal);

  /** While the text is broken, its id may be too. */
  const testedStory = (): Compilation => story.getState().lastValid ?? story.current();

  function rerun(): void {
    job.cancel();
    const [{ lastValid }, { tree }] = [story.getState(), store.getState()];
    const show = (report?: TestReport): void => store.setState({ report, story: lastValid });
    if (!lastValid || !tree) return show();
    job.inSlices(runAll(lastValid, tree), show, {
      onError(error) {
        show();
        notices.toast(`The tests could not be run. ${messageOf(error)}`, { tone: 'danger' });
      },
    });
  }

  function read(): void {
    const { others } = document.getState();
    const path = findTests(others, testedStory());
    const reading = path === undefined ? undefined : readTests(others, path);
    store.setState({
      tree: reading && 'tree' in reading ? reading.tree : undefined,
      problem: reading && 'problem' in reading ? `“${path}” ${reading.problem}. It has been left as it is.` : undefined,
    });
    rerun();
  }

  function write(tree: TestTree, label: string): void {
    const { others } = document.getState();
    const path = findTests(others, testedStory()) ?? testsPathFor(testedStory());
    const old = testFilesAt(others, path).map((file) => [file, undefined] as const);
    edits.writeFiles([...old, ...writeTests(tree, path)], label);
  }

  document.subscribe(({ others }, previous) => others !== previous.others && read());
  story.subscribe(({ lastValid }, previous) => lastValid !== previous.lastValid && job.after(PAUSE_MS, rerun));
  read();

  return {
    ...store,
    addFromPlay(leaf) {
      const { story: played, branches, seed } = play.getState();
      const { tree = { version: TREE_VERSION, story: storyIdOf(testedStory()), seed, cards: [] }, problem } =
        store.getState();
      workspace.showTab('tests');
      if (problem) return notices.toast(problem, { tone: 'danger' });
      if (!played) return;
      write(graft(tree, recordLine(loadGame(played.program), tree.seed, inputsOf(branches, leaf))), 'Keep a test');
      notices.toast('Kept as a test. It runs again after every edit.', { tone: 'success' });
    },
    acceptDifferences(failures) {
      const { tree } = store.getState();
      const accepted = new Map(failures.map((failure) => [failure.card, failure.accepted]));
      if (tree)
        write(
          mapCards(tree, (card) => accepted.get(card) ?? card),
          'Accept differences',
        );
    },
    remove(first) {
      const { tree } = store.getState();
      if (!tree) return;
      write(
        mapCards(tree, (card) => (card === first ? undefined : card)),
        'Delete a test',
      );
      notices.toast('The test was deleted, with any that branch from it.', {
        actions: [{ label: 'Undo', run: () => write(tree, 'Bring back a test') }],
      });
    },
  };
}
