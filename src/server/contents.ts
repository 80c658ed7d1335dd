import { pack } from '../storage/bundle';
import type { Bytes, Contents } from '../storage/files';
import { readBundle, sharedTypesOf } from '../studio/document/shared-types';
import type { Database } from './database/database';
import { getFile, loadDocument } from './projects';

/** A stored project as plain files. `lacking` has the paths of those whose contents have not been sent yet. */
export async function storedContents(
  database: Database,
  id: string,
): Promise<Contents & { readonly lacking: string[] }> {
  const shared = sharedTypesOf((await loadDocument(database, id)).doc);
  const [blobs, lacking] = [new Map<string, Bytes>(), new Array<string>()];
  for (const [path, print] of shared.others) {
    const bytes = blobs.get(print) ?? (await getFile(database, id, print));
    if (bytes) blobs.set(print, bytes);
    else lacking.push(path);
  }
  return { ...pack(readBundle(shared, blobs)), lacking };
}
