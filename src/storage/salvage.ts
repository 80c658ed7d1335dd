import { getContent } from './contents';
import type { Bytes, Contents } from './files';
import { FileError, read } from './format';
import { nameOf } from './projects';
import { keyOf, PROJECT } from './records';
import type { ProjectStorage } from './project-storage';
import { getHistory } from './versions';

export interface Salvage extends Contents {
  /** The project's name, if its record can be read. */
  readonly name: string | undefined;
  /** Paths whose content had to come from an earlier version. */
  readonly older: readonly string[];
  /** Paths of which no version can be read. */
  readonly lost: readonly string[];
}

/** The latest readable content of each of a damaged project's files. The project itself is not touched. */
export function salvageProject(storage: ProjectStorage, id: string): Promise<Salvage> {
  return storage.read(async (records) => {
    const reading = read(PROJECT, await records.get(keyOf.project(id)));
    const head = reading.fault ? undefined : reading.value;
    const listings = [...(head ? [head] : []), ...(await getHistory(records, id)).versions];
    const files = new Map<string, Bytes>();
    const older: string[] = [];
    const lost: string[] = [];
    for (const [path] of listings[0]?.files ?? []) {
      for (const listing of listings) {
        const print = listing.files.find(([other]) => other === path)?.[1];
        const bytes = print === undefined ? undefined : await getContent(records, id, print);
        if (!bytes) continue;
        files.set(path, bytes);
        if (listing !== head) older.push(path);
        break;
      }
      if (!files.has(path)) lost.push(path);
    }
    const main = listings[0]?.main;
    if (main === undefined || !files.has(main))
      throw new FileError('No version of that story is left in this browser. Open a backup or a download of it.');
    return { main, files, name: head && nameOf(head), older, lost };
  });
}
