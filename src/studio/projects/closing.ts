import * as Y from 'yjs';
import { pack, unpack } from '../../storage/bundle';
import { changedPaths, manifestOf, sameFiles } from '../../storage/files';
import type { StoredProject } from '../../storage/projects';
import { type Rescue, rescueRecord } from '../../storage/rescue';
import { fieldsOf, sidecarFrom } from '../../storage/sidecar';
import { addVersion } from '../../storage/versions';
import { encodeState } from '../document/loading';
import { writeFiles } from '../document/shared-types';
import type { Project } from '../project';

const toBase64 = (bytes: Uint8Array): string => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
const fromBase64 = (text: string): Uint8Array => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** Leaves the unsaved text, positions and settings for the next visit, and says whether that was all of the work. */
function leaveRescue({ id, document, saving, connection }: Project): boolean {
  const { saved, name } = saving.getState();
  if (!saved) return false;
  const { sources, sidecar, sidecarPath } = document.getState();
  const update = encodeState(document.doc, Y.encodeStateVector(saved.snapshot.sv));
  const isLeft = rescueRecord(connection.local, id).write({
    follows: saved.revision,
    texts: [...sources.files],
    side: fieldsOf(sidecar),
    update: { seed: document.seed, base64: toBase64(update) },
  });
  const changed = changedPaths(manifestOf(saved.contents.files), manifestOf(document.contents().files));
  return isLeft && name === saved.name && changed.every((path) => sources.files.has(path) || path === sidecarPath);
}

/** Does what can be done at once for a page that may be closing, and says whether it can close with nothing at risk. */
export function prepareToClose(project: Project): boolean {
  const { drafts, saving, connection } = project;
  drafts.flush();
  const { status } = saving.getState();
  if (status === 'unstored') return false;
  if (!saving.hasUnsavedWork()) return true;
  void saving.saveNow();
  // A rescue is no reason to let the page go while storage is in trouble: the next visit may not manage to read it.
  return leaveRescue(project) && status !== 'failed' && !connection.getState().isSlow;
}

/** Resolves to whether the work would outlast the page: in the browser's storage or, failing that, downloaded. */
export async function saveForReload({ drafts, saving }: Project): Promise<boolean> {
  drafts.flush();
  while (saving.hasUnsavedWork()) if (!(await saving.saveNow())) return saving.isCopiedOut();
  return saving.getState().status !== 'unstored' || saving.isCopiedOut();
}

/** Says whether the rescue could be merged, as another tab's edits are. */
function mergeRescue({ document }: Project, { update }: Rescue): boolean {
  if (update?.seed !== document.seed) return false;
  const { doc, shared, blobs } = document;
  const before = document.getState().others;
  const bytes = fromBase64(update.base64);
  try {
    // Applying a damaged update would stop halfway.
    Y.decodeUpdate(bytes);
  } catch {
    return false;
  }
  Y.applyUpdate(doc, bytes);
  // A rescue has no room for sounds and images, so those that it names stay as they were stored.
  const missing = [...shared.assets].filter(([, print]) => !blobs.has(print));
  doc.transact(() =>
    writeFiles(
      shared,
      blobs,
      missing.map(([path]) => [path, before.get(path)]),
    ),
  );
  return true;
}

/** Takes in what a closing page left of the project that has just been opened. */
export async function recoverRescue(project: Project, stored: StoredProject): Promise<void> {
  const { id, document, edits, notices, connection } = project;
  const record = rescueRecord(connection.local, id);
  const rescue = record.read();
  if (!rescue) return;
  const before = document.contents();
  if (mergeRescue(project, rescue)) {
    if (!sameFiles(before.files, document.contents().files)) notices.toast('Your last changes were recovered.');
    return;
  }
  const bundle = unpack(stored);
  const sources = { ...bundle.sources, files: new Map([...bundle.sources.files, ...rescue.texts]) };
  const rescued = pack({ ...bundle, sources, sidecar: rescue.side ? sidecarFrom(rescue.side) : bundle.sidecar });
  if (sameFiles(rescued.files, before.files)) return;
  if (rescue.follows === stored.revision) {
    edits.replaceContents(rescued, 'Recover the last changes');
    return notices.toast('Your last changes were recovered.');
  }
  await addVersion(await connection.projects(), id, rescued, {
    kind: 'named',
    label: 'Changes from a tab that closed',
  });
  record.write(undefined);
  notices.toast('Changes from a tab that closed are kept in History.');
}

export function guardClosing(project: Project): void {
  const { signal } = project;
  addEventListener('pagehide', () => prepareToClose(project), { signal });
  addEventListener('beforeunload', (event) => prepareToClose(project) || event.preventDefault(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && prepareToClose(project), { signal });
}
