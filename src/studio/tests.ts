import { createStore, type StoreApi } from 'zustand';
import { inputsOf } from '../../engine/playtest/branches';
import { firstSetting } from '../../engine/playtest/setting-lines';
import type { ShownFailure } from '../../engine/playtest/test-results';
import { kindOf } from '../storage/paths';
import type { Play } from './play';
import { createQueue } from './queue';
import type { SuiteParts, TestsState, TestSuite } from './test-suite';
import type { Workspace } from './workspace';

/** The project's recorded tests, which run again after every edit. Changes to them are made in order. */
export interface Tests extends StoreApi<TestsState> {
  /** Runs them for the first time. The first screen does not wait for that. */
  start(): void;
  /** Records the play so far, or the branch that ends at `leaf`. */
  addFromPlay(leaf?: number): Promise<void>;
  acceptDifferences(failures: readonly ShownFailure[]): Promise<void>;
  /** Takes away the line with this key, and any that branch from it. */
  remove(key: string): Promise<void>;
}

interface Parts extends SuiteParts {
  readonly play: Play;
  readonly workspace: Workspace;
}

const SET_BY_HAND = 'State was set by hand in this play, which no player can do, so it was not kept as a test.';

export function createTests(parts: Parts): Tests {
  const { document, story, play, notices, workspace, signal } = parts;
  const store = createStore<TestsState>(() => ({
    problem: undefined,
    json: undefined,
    report: undefined,
    reached: undefined,
    revision: undefined,
  }));
  const queue = createQueue();
  let suite: TestSuite | undefined;
  /** While the text is broken, its id may be too. */
  let trusted = story.getState();

  /** The code for tests is fetched only for a project that has some. */
  async function withSuite(work: (suite: TestSuite) => unknown): Promise<void> {
    const run = async (): Promise<unknown> => {
      if (!suite) {
        suite = (await import('./test-suite')).createSuite(parts, store, () => trusted);
        suite.read();
      }
      return signal.aborted || work(suite);
    };
    await queue.add(run).catch((error: unknown) => notices.reportErrors(() => Promise.reject(error)));
  }

  function read(): void {
    const hasTests = [...document.getState().others.keys()].some((path) => kindOf(path) === 'tests');
    if (suite) suite.read();
    else if (hasTests) void withSuite((loaded) => loaded.read());
  }

  document.subscribe(({ others }, previous) => others !== previous.others && read());
  story.subscribe((summary) => {
    if (summary.errors > 0 && summary.validRevision !== undefined) return;
    const isRenamed = summary.listing.storyId !== trusted.listing.storyId;
    trusted = summary;
    if (isRenamed) read();
  });

  return {
    ...store,
    start: read,
    async addFromPlay(leaf) {
      const { branches, seed } = play.getState();
      const commands = inputsOf(branches, leaf);
      if (firstSetting(commands) !== undefined) return notices.toast(SET_BY_HAND, { tone: 'warning' });
      workspace.showTab('tests');
      return withSuite((loaded) => loaded.add(commands, seed));
    },
    acceptDifferences: (failures) => withSuite((loaded) => loaded.accept(failures)),
    remove: (key) => withSuite((loaded) => loaded.remove(key)),
  };
}
