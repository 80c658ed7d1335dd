import * as Y from 'yjs';
import { pack, unpack } from '../../storage/bundle';
import { type Bytes, type Contents, fingerprint, sameFiles } from '../../storage/files';
import { kindOf } from '../../storage/paths';
import type { DocumentRecord } from '../../storage/records';
import { type Blobs, readBundle, sharedTypesOf, writeBundle } from './shared-types';

/** The contents of the files that a document may list as assets. */
export function blobsOf({ main, files }: Contents): Blobs {
  const assets = [...files].filter(([path]) => path !== main && kindOf(path) !== 'tests');
  return new Map(assets.map(([, bytes]) => [fingerprint(bytes), bytes]));
}

export function encodeState(doc: Y.Doc, since?: Uint8Array): Bytes {
  return new Uint8Array(Y.encodeStateAsUpdate(doc, since));
}

/** The same files give the same bytes in every tab, so two that open them at once do not each add the text. */
function seedFrom(contents: Contents): DocumentRecord {
  const doc = new Y.Doc();
  doc.clientID = 0;
  doc.transact(() => writeBundle(sharedTypesOf(doc), new Map(), unpack(contents)));
  const state = encodeState(doc);
  return { seed: fingerprint(state), state };
}

function spellsOut({ state }: DocumentRecord, { main, files }: Contents): boolean {
  try {
    const doc = new Y.Doc();
    const shared = sharedTypesOf(doc);
    Y.applyUpdate(doc, state);
    const packed = pack(readBundle(shared, blobsOf({ main, files })));
    return packed.main === main && sameFiles(packed.files, files);
  } catch {
    return false;
  }
}

/** The stored document, unless there is none, it is damaged, or a release that knows of none has saved since. */
export function documentFor(project: Contents & { readonly document?: DocumentRecord }): DocumentRecord {
  return project.document && spellsOut(project.document, project) ? project.document : seedFrom(project);
}

/** What a document holds, in a form that `Y.equalSnapshots` compares. */
export function snapshotOf({ state }: DocumentRecord): Y.Snapshot {
  const doc = new Y.Doc();
  Y.applyUpdate(doc, state);
  return Y.snapshot(doc);
}
