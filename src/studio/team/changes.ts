import { createStore, type StoreApi } from 'zustand';
import { remembering } from '../../../engine/compiler/text/remembering';
import type { Sources } from '../../../engine/compiler/text/sources';
import { CHANGES_PER_PAGE, type TeamChange } from '../../team/protocol';
import type { Project } from '../project';
import { teamApi } from './api';
import { type PlacedBlock, placedBlocks } from './placed-blocks';

export { headingOf } from '../../team/blocks';
export type { TeamChange };

export interface ChangeList {
  readonly changes: readonly TeamChange[];
  readonly hasMore: boolean;
}

export const blocksOf: (sources: Sources) => PlacedBlock[] = remembering(placedBlocks);

/** The page after `held`. Work goes on meanwhile, so a page may repeat the end of the last. */
export async function moreChanges({ team, signal }: Project, held: readonly TeamChange[] = []): Promise<ChangeList> {
  const { membership } = team.getState();
  const page = membership ? await teamApi(membership, signal).changes(membership.project, held.length) : [];
  const changes = [...new Map([...held, ...page].map((change) => [change.id, change])).values()];
  return { changes, hasMore: page.length === CHANGES_PER_PAGE };
}

interface RecentChanges extends StoreApi<readonly TeamChange[]> {
  /** They are asked for only while something shows them. Returns the way to stop watching. */
  watch(): () => void;
}

/** The server records a change a moment after it has passed it on, and does not say when. */
const ASK_EVERY_MS = 2000;
const ASKS_AFTER_AN_EDIT = 5;

export const recentChangesOf: (project: Project) => RecentChanges = remembering((project: Project) => {
  const store = createStore<readonly TeamChange[]>(() => []);
  let [watchers, asks] = [0, 0];
  let timer: ReturnType<typeof setInterval> | undefined;
  project.document.subscribe((now, before) => now.sources !== before.sources && (asks = 0));
  function ask(): void {
    if (asks >= ASKS_AFTER_AN_EDIT || project.team.getState().sync?.getState().status === 'unsynced') return;
    asks++;
    // Without them the problems are still listed, and the status says what is wrong with the server.
    moreChanges(project).then(
      ({ changes }) => store.setState(changes, true),
      () => undefined,
    );
  }
  return {
    ...store,
    watch() {
      if (watchers++ === 0) {
        timer = setInterval(ask, ASK_EVERY_MS);
        ask();
      }
      return () => void (--watchers === 0 && clearInterval(timer));
    },
  };
});
