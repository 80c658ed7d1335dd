import { series, quote } from '../../../engine/compiler/text/wording';
import type { Bundle } from '../../storage/bundle';
import { addVersion } from '../../storage/versions';
import { headingOf } from '../../team/blocks';
import { allows } from '../../team/roles';
import { nameOf } from './collisions';
import type { Membership } from './membership';
import { mend } from './mend';
import { watchForOverruled } from './overruled';
import type { TeamParts } from './parts';
import { type Stranding, watchForStranded } from './stranded';
import { startSync } from './sync';
import type { TeamSync } from './sync-state';

const called = (block: string): string => nameOf(block) || quote(headingOf(block));

export function syncProject(parts: TeamParts, membership: Membership): TeamSync {
  const { id, signal, connection, workspace, notices, document, story } = parts;

  async function record(before: Bundle, label: string): Promise<void> {
    await addVersion(await connection.projects(), id, document.contents(before), { kind: 'named', label });
  }

  function keep(before: Bundle, label: string, message: string): void {
    void notices.reportErrors(async () => {
      await record(before, label);
      notices.show({ id: label, tone: 'warning', message: `${message}, as ${quote(label)}.` });
    });
  }

  function onLost(names: readonly string[], before: Bundle): void {
    const isFile = (name: string): boolean => before.others.has(name) || before.sources.files.has(name);
    const what = series([...new Set(names.map((name) => (isFile(name) ? quote(name) : 'a note or setting')))], 'and');
    keep(
      before,
      'Before two changes met',
      `Two people changed ${what} at once, and one change was taken. History has the other`,
    );
  }

  function onRemoved(paths: readonly string[], before: Bundle): void {
    const what = series(
      paths.map((path) => quote(path)),
      'and',
    );
    keep(before, 'Before a file was removed', `A teammate removed ${what}. History has what you had`);
  }

  function onStranded({ blocks, words, joined, isStanding, repair }: Stranding, before: Bundle): void {
    const what = series(blocks.map(called), 'and');
    const [label, title] = ['Before a block was deleted', `Bring back ${blocks.length > 1 ? 'the blocks' : what}`];
    const stop = document.subscribe(({ sources }) => {
      if (isStanding(sources)) return;
      stop();
      notices.dismiss(label + what);
    });
    void notices.reportErrors(() => record(before, label));
    notices.show({
      id: label + what,
      tone: 'warning',
      message: `A teammate deleted ${what}, so ${quote(words)} has become part of ${called(joined)}.`,
      actions: [{ label: title, run: () => void mend(parts, title, repair) }],
    });
  }

  if (allows(membership.role, 'edit')) {
    watchForOverruled({ document, signal, onLost, onRemoved });
    watchForStranded({ document, signal, onStranded });
  }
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
