import type { StoreApi } from 'zustand';
import { graft } from '../../engine/playtest/graft';
import type { ShownFailure, TestResults } from '../../engine/playtest/test-results';
import { cardKeys, mapCards, type TestCard, type TestTree, TREE_VERSION } from '../../engine/playtest/tree';
import { messageOf } from '../storage/format';
import {
  findTests,
  readTests,
  storyIdFrom,
  type TestedStory,
  testFilesAt,
  testsPathFor,
  writeTests,
} from '../storage/test-files';
import type { ProjectDocument } from './document/document';
import type { Edits } from './edits';
import type { Notices } from './notices';
import type { Watch } from './story/queries';
import type { Story, Summary } from './story/story';
import { mayEdit } from './read-only';

export interface TestsState {
  /** Why the tests cannot be read. They are then left as they are. */
  readonly problem: string | undefined;
  /** The tree that is being run. */
  readonly json: string | undefined;
  readonly report: TestResults | undefined;
  /** The sites of everything that some test runs or says. */
  readonly reached: ReadonlySet<number> | undefined;
  /** The valid revision that those sites belong to. */
  readonly revision: number | undefined;
}

export interface SuiteParts {
  readonly document: ProjectDocument;
  readonly edits: Edits;
  readonly story: Story;
  readonly notices: Notices;
  readonly signal: AbortSignal;
}

/** Reads and writes a project's test files, and has the service run what they hold. */
export interface TestSuite {
  read(): void;
  /** `seed` counts only for the first test, since all share one. */
  add(commands: readonly string[], seed: number): Promise<void>;
  accept(failures: readonly ShownFailure[]): void;
  remove(key: string): void;
}

interface Stored {
  readonly path: string;
  readonly tree?: TestTree;
  readonly problem?: string;
}

const PAUSE_MS = 250;
const DELETED = 'The test was deleted, with any that branch from it.';

export function createSuite(parts: SuiteParts, store: StoreApi<TestsState>, summary: () => Summary): TestSuite {
  const { document, edits, story, notices, signal } = parts;
  let watch: Watch<'testResults'> | undefined;

  function tested(): TestedStory {
    const { listing, dialect } = summary();
    const { main } = document.getState().sources;
    return { id: storyIdFrom(listing.storyId, main), main, dialect };
  }

  function stored(): Stored {
    const { others } = document.getState();
    const path = findTests(others, tested());
    if (path === undefined) return { path: testsPathFor(tested()) };
    const reading = readTests(others, path);
    if ('tree' in reading) return { path, tree: reading.tree };
    return { path, problem: `“${path}” ${reading.problem}. It has been left as it is.` };
  }

  function show(report?: TestResults): void {
    store.setState({ report, reached: report?.reached, revision: report?.revision });
  }

  function onError(error: unknown): void {
    show();
    notices.toast(`The tests could not be run. ${messageOf(error)}`, { tone: 'danger' });
  }

  function read(): void {
    const { tree, problem } = stored();
    const [before, json] = [store.getState().json, tree && JSON.stringify(tree)];
    store.setState({ problem, json });
    if (json === before) return;
    // Its Undo would now take back more than the deletion.
    notices.dismiss(DELETED);
    watch?.stop();
    if (json === undefined) return show();
    watch = story.watch('testResults', { json }, { delay: PAUSE_MS, onAnswer: (got) => got && show(got), onError });
  }

  function write(path: string, tree: TestTree, label: string): void {
    const old = testFilesAt(document.getState().others, path).map((file) => [file, undefined] as const);
    edits.writeFiles([...old, ...writeTests(tree, path)], label);
  }

  async function add(commands: readonly string[], playedWith: number): Promise<void> {
    if (!mayEdit({ edits, notices })) return;
    const seed = stored().tree?.seed ?? playedWith;
    const recorded = await story.ask('recordedCards', { commands, seed });
    if (recorded === undefined || signal.aborted) return;
    const { path, problem, tree = { version: TREE_VERSION, story: tested().id, seed, cards: [] } } = stored();
    if (problem) return notices.toast(problem, { tone: 'danger' });
    write(path, graft(tree, JSON.parse(recorded)), 'Keep a test');
    if (seed === playedWith) notices.toast('Kept as a test. It runs again after every edit.', { tone: 'success' });
    else
      notices.toast(
        `Kept as a test with seed ${seed}, which all of this story’s tests share. Chance may fall differently there.`,
        { tone: 'warning' },
      );
  }

  function accept(failures: readonly ShownFailure[]): void {
    const { path, tree } = stored();
    if (!tree) return;
    const keys = cardKeys(tree);
    const accepted = new Map<string | undefined, string>(failures.map((failure) => [failure.key, failure.accepted]));
    const acceptCard = (card: TestCard): TestCard => {
      const recorded = accepted.get(keys.get(card));
      return recorded === undefined ? card : { ...JSON.parse(recorded), branches: card.branches };
    };
    write(path, mapCards(tree, acceptCard), 'Accept differences');
  }

  function remove(key: string): void {
    if (!mayEdit({ edits, notices })) return;
    const { path, tree } = stored();
    const [first] = (tree && [...cardKeys(tree)].find(([, found]) => found === key)) ?? [];
    if (!tree || !first) return;
    const rest = mapCards(tree, (card) => (card === first ? undefined : card));
    write(path, rest, 'Delete a test');
    const bringBack = (): void => void (signal.aborted || write(path, tree, 'Bring back a test'));
    notices.toast(DELETED, { actions: [{ label: 'Undo', run: bringBack }] });
  }

  return { read, add, accept, remove };
}
