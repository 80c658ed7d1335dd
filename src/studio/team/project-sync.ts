import { series, quote } from '../../../engine/compiler/text/wording';
import type { Bundle } from '../../storage/bundle';
import { addVersion } from '../../storage/versions';
import { allows } from '../../team/roles';
import type { Membership } from './membership';
import { watchForOverruled } from './overruled';
import type { TeamParts } from './parts';
import { startSync } from './sync';
import type { TeamSync } from './sync-state';

export function syncProject(parts: TeamParts, membership: Membership): TeamSync {
  const { id, signal, connection, workspace, notices, document, story } = parts;

  function onLost(names: readonly string[], before: Bundle): void {
    void notices.reportErrors(async () => {
      await addVersion(await connection.projects(), id, document.contents(before), {
        kind: 'named',
        label: 'Before two changes met',
      });
      const what = series(
        [...new Set(names.map((name) => (before.others.has(name) ? quote(name) : 'a note or setting')))],
        'and',
      );
      notices.show({
        id: 'overruled',
        tone: 'warning',
        message: `Two people changed ${what} at once, and one change was taken. History has the other, as “Before two changes met”.`,
      });
    });
  }

  if (allows(membership.role, 'edit')) watchForOverruled({ document, signal, onLost });
  const sync = startSync({
    document,
    membership,
    signal,
    name: workspace.authorName.get(),
    title: () => story.getState().listing.title,
  });
  signal.addEventListener('abort', workspace.authorName.subscribe(sync.setName));
  globalThis.addEventListener?.('online', sync.retry, { signal });
  return sync;
}
