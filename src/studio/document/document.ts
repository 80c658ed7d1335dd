import * as Y from 'yjs';
import { createStore, type StoreApi } from 'zustand';
import type { Position } from '../../../engine/compiler/text/span';
import { type Bundle, pack, type Packed } from '../../storage/bundle';
import { type Bytes, type Contents, fingerprint } from '../../storage/files';
import type { DocumentRecord } from '../../storage/records';
import { type Blobs, createBlobStore } from './blobs';
import { blobsOf } from './loading';
import { readBundle, type SharedTypes, sharedTypesOf } from './shared-types';

/** A place in the text that follows every edit, this tab's or another's. It is plain data. */
export interface Anchor {
  readonly file: string;
  readonly position: Y.RelativePosition;
}

/** The open project's work. The store is a plain reading of the Yjs document, made again after each change. */
export interface ProjectDocument extends Omit<StoreApi<Bundle>, 'setState'> {
  readonly doc: Y.Doc;
  readonly seed: string;
  readonly shared: SharedTypes;
  /** Every content that the project has had while open, so that undo can bring it back. */
  readonly blobs: Blobs;
  /** The project, or an earlier reading of it, as plain files. What is still in a field is not among them: see `Drafts`. */
  contents(bundle?: Bundle): Contents;
  /** Takes a content that the document lists, or is about to, from elsewhere. */
  supply(print: string, bytes: Bytes): void;
  /** It stays with the character after the position, or with the one before. */
  anchorAt(position: Position, character?: 'after' | 'before'): Anchor | undefined;
  resolve(anchor: Anchor): Position | undefined;
}

export function createDocument({ seed, state }: DocumentRecord, opened: Contents): ProjectDocument {
  const doc = new Y.Doc();
  const [shared, blobs] = [sharedTypesOf(doc), createBlobStore(blobsOf(opened))];
  Y.applyUpdate(doc, state);
  const store = createStore(() => readBundle(shared, blobs));
  let changed = new Set<unknown>();
  let packed: Packed | undefined;

  doc.on('afterTransaction', ({ changedParentTypes }) => {
    for (const type of changedParentTypes.keys()) changed.add(type);
  });
  doc.on('afterAllTransactions', () => {
    if (changed.size === 0) return;
    const earlier = { bundle: store.getState(), changed };
    changed = new Set();
    const bundle = readBundle(shared, blobs, earlier);
    if (bundle.others !== earlier.bundle.others)
      for (const [path, print] of shared.others) {
        const old = earlier.bundle.others.get(path);
        if (old) blobs.supersede(fingerprint(old), print);
      }
    store.setState(bundle);
  });

  return {
    ...store,
    doc,
    seed,
    shared,
    blobs,
    contents(bundle = store.getState()) {
      if (packed?.bundle !== bundle) packed = { bundle, contents: pack(bundle, packed) };
      return packed.contents;
    },
    supply(print, bytes) {
      blobs.set(print, bytes);
      const earlier = { bundle: store.getState(), changed: new Set([shared.others]) };
      if ([...shared.others.values()].includes(print)) store.setState(readBundle(shared, blobs, earlier));
    },
    anchorAt({ file, offset }, character = 'after') {
      const text = shared.sources.get(file);
      return (
        text && { file, position: Y.createRelativePositionFromTypeIndex(text, offset, character === 'after' ? 0 : -1) }
      );
    },
    resolve({ file, position }) {
      const found = Y.createAbsolutePositionFromRelativePosition(position, doc);
      return found && found.type === shared.sources.get(file) ? { file, offset: found.index } : undefined;
    },
  };
}
