import type { BackedUp } from './backup';
import { putContents } from './contents';
import { digestOf, manifestOf } from './files';
import { stamp } from './format';
import { type Library, type ListedProject, nameOf } from './projects';
import { keyOf, newId, PROJECT, type Summary, VERSION } from './records';
import type { ProjectStorage } from './project-storage';

/** How a project in a backup stands to the one that this browser has of it. `newer` and `older` speak of the backup's. */
export type Comparison = 'absent' | 'same' | 'newer' | 'older' | 'trashed-here' | 'unreadable-here';

function isSameProject(backedUp: BackedUp, id: string): boolean {
  if (backedUp.id !== undefined) return id === backedUp.id;
  return backedUp.idStart !== undefined && id.startsWith(backedUp.idStart);
}

function compare(backedUp: BackedUp, here: ListedProject): Comparison {
  if (here.isDamaged) return 'unreadable-here';
  if (here.trashed && !backedUp.trashed) return 'trashed-here';
  if (digestOf(here.files) === digestOf(manifestOf(backedUp.files))) return 'same';
  return backedUp.modified > here.modified ? 'newer' : 'older';
}

export function compareWithLibrary(backedUp: BackedUp, { projects, unreadable }: Library): Comparison {
  const here = projects.find(({ id }) => isSameProject(backedUp, id));
  if (here) return compare(backedUp, here);
  return unreadable.some(({ id }) => isSameProject(backedUp, id)) ? 'unreadable-here' : 'absent';
}

/**
 * Stores a project with its dates and history just as the backup has them, whole or not at all. It keeps its id, so that
 * it is known the next time. If the browser has that project already, it is left alone and this one becomes a copy.
 */
export function restoreProject(storage: ProjectStorage, backedUp: BackedUp, summary: Summary): Promise<string> {
  return storage.write(async (records) => {
    const { main, created, modified, trashed } = backedUp;
    const known = (await records.keys(keyOf.project())).map((key) => key.slice(keyOf.project().length));
    const isCopy = known.some((other) => isSameProject(backedUp, other));
    const id = isCopy ? newId() : (backedUp.id ?? `${backedUp.idStart ?? ''}${newId()}`);
    const name = isCopy ? `${nameOf({ name: backedUp.name, summary })} (from the backup)` : backedUp.name;
    const files = await putContents(records, id, backedUp.files);
    const record = { id, revision: newId(), name, summary, main, files, created, modified, trashed };
    await records.put(keyOf.project(id), stamp(PROJECT, { ...record, outsideCopy: digestOf(files) }));
    const batch = newId();
    for (const [at, version] of backedUp.versions.entries()) {
      // Versions of one moment are listed in the order of their ids.
      const stored = {
        ...version,
        id: `${batch}-${String(at).padStart(6, '0')}`,
        files: await putContents(records, id, version.files),
      };
      await records.put(keyOf.version(id, stored.id), stamp(VERSION, stored));
    }
    return id;
  });
}
