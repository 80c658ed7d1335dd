import { pack, unpack } from '../../storage/bundle';
import { changedPaths, manifestOf, sameFiles } from '../../storage/files';
import type { StoredProject } from '../../storage/projects';
import { findRescue, leaveRescue } from '../../storage/rescue';
import { addVersion } from '../../storage/versions';
import { useDocument } from '../document';
import { flushDrafts } from '../drafts';
import { toast } from '../notices';
import { adopt, currentContents } from './contents';
import { useProject } from './project';
import { hasUnsavedWork, isCopiedOut, lastSaved, saveNow, useSaving, vault } from './saving';

/** Leaves the unsaved text, positions and settings for the next visit, and says whether that was all of the work. */
function rescueWork(): boolean {
  const [saved, { id, name, packing }, { sources, side }] = [
    lastSaved(),
    useProject.getState(),
    useDocument.getState(),
  ];
  if (!saved || id === undefined) return false;
  const isLeft = leaveRescue(id, { follows: saved.revision, texts: [...sources.files], side: { ...side } });
  const changed = changedPaths(manifestOf(saved.contents.files), manifestOf(currentContents().files));
  return isLeft && name === saved.name && changed.every((path) => sources.files.has(path) || path === packing.sidePath);
}

/** Does what can be done at once for a page that may be closing, and says whether it can close with nothing at risk. */
export function prepareToClose(): boolean {
  flushDrafts();
  const { status, isSlow } = useSaving.getState();
  if (status === 'unstored') return false;
  if (!hasUnsavedWork()) return true;
  void saveNow();
  // A rescue is no reason to let the page go while storage is in trouble: the next visit may not manage to read it.
  return rescueWork() && status !== 'failed' && !isSlow;
}

/** Resolves to whether the work would outlast the page: in the browser's storage or, failing that, downloaded. */
export async function saveForReload(): Promise<boolean> {
  flushDrafts();
  while (hasUnsavedWork()) if (!(await saveNow())) return isCopiedOut();
  return useSaving.getState().status !== 'unstored' || isCopiedOut();
}

/** Takes in what a closing page left of the project that has just been opened. */
export async function recoverRescue(stored: StoredProject): Promise<void> {
  const rescue = findRescue(stored.id);
  if (!rescue) return;
  const bundle = unpack(stored);
  const sources = { ...bundle.sources, files: new Map([...bundle.sources.files, ...rescue.texts]) };
  const rescued = pack({ ...bundle, sources, side: rescue.side ?? bundle.side });
  if (sameFiles(rescued.files, currentContents().files)) return;
  if (rescue.follows === stored.revision) {
    adopt(rescued, 'Recover the last changes');
    return toast('Your last changes were recovered.');
  }
  await addVersion(await vault(), stored.id, rescued, { kind: 'named', label: 'Changes from a tab that closed' });
  leaveRescue(stored.id, undefined);
  toast('Changes from a tab that closed are kept in History.');
}

export function guardClosing(): void {
  addEventListener('pagehide', prepareToClose);
  addEventListener('beforeunload', (event) => prepareToClose() || event.preventDefault());
  document.addEventListener('visibilitychange', () => document.hidden && prepareToClose());
}
