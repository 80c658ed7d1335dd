import * as Y from 'yjs';
import { pack, unpack } from '../../storage/bundle';
import { type Bytes, type Contents, fingerprint, sameFiles } from '../../storage/files';
import type { DocumentRecord } from '../../storage/records';
import { readBundle, sharedTypesOf, writeBundle } from './shared-types';

export interface LoadedDocument extends DocumentRecord {
  /** What it holds, in a form that `Y.equalSnapshots` compares. */
  readonly snapshot: Y.Snapshot;
}

/** The contents of the files that a document may list by fingerprint. */
export function blobsOf({ main, files }: Contents): Map<string, Bytes> {
  return new Map([...files].filter(([path]) => path !== main).map(([, bytes]) => [fingerprint(bytes), bytes]));
}

export function encodeState(doc: Y.Doc, since?: Uint8Array): Bytes {
  return Y.encodeStateAsUpdate(doc, since) as Bytes;
}

/** The same files give the same bytes in every tab, so two that open them at once do not each add the text. */
function seedFrom(contents: Contents, outdated: DocumentRecord | undefined): LoadedDocument {
  const doc = new Y.Doc();
  doc.clientID = 0;
  doc.transact(() => writeBundle(sharedTypesOf(doc), new Map(), unpack(contents)));
  const state = encodeState(doc);
  // Files that have gone back to how they began must not pass for a document that has merely not been edited yet.
  const seed = outdated ? `${fingerprint(state)}-${fingerprint(outdated.state)}` : fingerprint(state);
  return { seed, state, snapshot: Y.snapshot(doc) };
}

/** Gives nothing unless the document spells out these very files. */
function checked(record: DocumentRecord, contents: Contents): LoadedDocument | undefined {
  try {
    const doc = new Y.Doc();
    const shared = sharedTypesOf(doc);
    Y.applyUpdate(doc, record.state);
    const { main, files } = pack(readBundle(shared, blobsOf(contents)));
    if (main !== contents.main || !sameFiles(files, contents.files)) return undefined;
    return { ...record, snapshot: Y.snapshot(doc) };
  } catch {
    return undefined;
  }
}

/** The stored document, unless there is none, it is damaged, or a release that knows of none has saved since. */
export function documentFor(project: Contents & { readonly document?: DocumentRecord }): LoadedDocument {
  return (project.document && checked(project.document, project)) ?? seedFrom(project, project.document);
}
