import {
  changedPaths,
  type Contents,
  digestOf,
  type Files,
  type Manifest,
  manifestOf,
  sameFiles,
} from '../../storage/files';
import { explain } from '../../storage/format';
import {
  type Folder,
  type FolderCache,
  loadFolderLink,
  mayWrite,
  pickFolder,
  readFolder,
  saveFolderLink,
  withFolderLock,
  writeToFolder,
} from '../../storage/folder';
import { projectsAmong } from '../../storage/gathering';
import { compareSides, takeFiles } from '../../storage/merge';
import { kindOf } from '../../storage/paths';
import { storedRevision } from '../../storage/projects';
import { flushDrafts } from '../drafts';
import { dismissNotice, showNotice, toast } from '../notices';
import { adopt, currentContents } from './contents';
import { useFolder } from './folder-state';
import { telling } from './library';
import { openImported } from './opening';
import { keepVersion } from './past';
import { projectId, useProject } from './project';
import { hasUnsavedWork, lastSaved, noteOutsideCopy, saveNow, useSaving, vault } from './saving';

const LOOK_EVERY_MS = 2000;

interface Link {
  readonly project: string;
  readonly handle: Folder;
  readonly cache: FolderCache;
  /** The files as they were when the folder and the project last agreed. */
  agreed: Manifest;
  /** The digest of the agreement in storage, as this tab last read or wrote it. */
  stored: string | undefined;
}

/** `behind` asks for another look at once, and `waiting` for the designer or another tab. */
type Outcome = 'current' | 'behind' | 'waiting';

let link: Link | undefined;
let isBusy = false;

const isOpen = (current: Link): boolean => link === current && current.project === projectId();

/** Records that the project has seen each of `paths` as it is in `files`, present or not. */
async function agree(current: Link, files: Files, paths: readonly string[]): Promise<void> {
  const [agreed, prints] = [new Map(current.agreed), manifestOf(files)];
  for (const path of paths) {
    const print = prints.get(path);
    if (print) agreed.set(path, print);
    else agreed.delete(path);
  }
  current.agreed = agreed;
  if (digestOf(agreed) === current.stored) return;
  try {
    await saveFolderLink(await vault(), current.project, { handle: current.handle, agreed: [...agreed] });
    current.stored = digestOf(agreed);
  } catch {
    // The folder matters most when storage fails, so it goes on being written. The next look tries this again.
  }
}

/** Takes in what other tabs have agreed with the folder, and says whether this tab's work is the latest. */
async function catchUpWithTabs(current: Link): Promise<boolean> {
  const storage = await vault();
  const reading = Promise.all([loadFolderLink(storage, current.project), storedRevision(storage, current.project)]);
  const found = await reading.catch(() => undefined);
  if (!isOpen(current)) return false;
  // Where storage cannot be read, no other tab has saved to it either.
  if (!found) return true;
  const [stored, revision] = found;
  if (current.stored !== undefined && !(await stored?.handle.isSameEntry(current.handle))) {
    void attachStored();
    return false;
  }
  if (stored && current.stored !== undefined && digestOf(stored.agreed) !== current.stored) {
    current.agreed = new Map(stored.agreed);
    current.stored = digestOf(stored.agreed);
  }
  return revision === undefined || revision === lastSaved()?.revision;
}

/** Whichever side loses, its files are first kept as a version. */
async function resolve(
  current: Link,
  keeps: 'mine' | 'theirs',
  theirs: Files,
  clashing: readonly string[],
): Promise<void> {
  await withFolderLock(async () => {
    if (!(await catchUpWithTabs(current))) return;
    flushDrafts();
    const mine = currentContents();
    const paths = clashing.filter((path) => path !== mine.main || theirs.has(path));
    const taken = (): Contents => ({ main: mine.main, files: takeFiles(currentContents().files, theirs, paths) });
    if (keeps === 'mine') await keepVersion('The folder’s version, replaced', 'named', taken());
    else await keepVersion('Before taking the folder’s version', 'named', mine);
    if (!isOpen(current)) return;
    if (keeps === 'theirs') adopt(taken(), 'Take the folder’s version');
    await saveNow();
    await agree(current, theirs, clashing);
  });
  await sync();
}

function askAboutClash(current: Link, theirs: Files, clashing: readonly string[]): void {
  const choose = (keeps: 'mine' | 'theirs') => (): void =>
    void telling(() => resolve(current, keeps, theirs, clashing));
  showNotice({
    id: 'folder',
    tone: 'warning',
    fixed: true,
    message: `“${clashing.join('”, “')}” changed both here and in the folder. Whichever you choose, the other is kept in History.`,
    actions: [
      { label: 'Keep mine', run: choose('mine') },
      { label: 'Take the folder’s', run: choose('theirs') },
    ],
  });
}

/** Makes the folder hold `mine`, and says whether it could. It stops at a file that is no longer as in `theirs`. */
async function writeOut(current: Link, mine: Files, theirs: Files): Promise<boolean> {
  const unwritten = new Set(changedPaths(manifestOf(theirs), manifestOf(mine)));
  try {
    for (const path of unwritten) {
      current.cache.delete(path);
      if (!(await writeToFolder(current.handle, path, mine.get(path), theirs.get(path)))) return false;
      unwritten.delete(path);
    }
    return true;
  } finally {
    const settled = changedPaths(current.agreed, manifestOf(mine)).filter((path) => !unwritten.has(path));
    await agree(current, mine, settled);
  }
}

async function exchange(current: Link): Promise<Outcome> {
  if (!(await catchUpWithTabs(current))) return 'waiting';
  if (!(await mayWrite(current.handle, 'query'))) {
    showNotice({
      id: 'folder',
      tone: 'warning',
      message: `The browser needs your leave again to save to “${current.handle.name}”.`,
      actions: [{ label: 'Allow', run: () => void mayWrite(current.handle, 'request').then(sync) }],
    });
    return 'waiting';
  }
  const known = currentContents();
  const theirs = await readFolder(
    current.handle,
    (path) => known.files.has(path) || current.agreed.has(path) || !['other', 'story'].includes(kindOf(path)),
    current.cache,
  );
  if (!isOpen(current)) return 'waiting';
  if (changedPaths(current.agreed, manifestOf(theirs)).length > 0) flushDrafts();
  const before = currentContents();
  const { incoming, clashing } = compareSides(current.agreed, before.files, theirs);
  if (clashing.length > 0) {
    askAboutClash(current, theirs, clashing);
    return 'waiting';
  }
  // A story that vanishes from the disk is written back, never taken from the project.
  const arriving = incoming.filter((path) => path !== before.main || theirs.has(path));
  if (arriving.length > 0) {
    adopt({ main: before.main, files: takeFiles(before.files, theirs, arriving) }, 'Change from the folder');
    toast(`“${arriving.join('”, “')}” changed in the folder, and is up to date here.`);
  }
  const mine = currentContents();
  // Undo holds it too, so storage that refuses need not stop the folder.
  if (arriving.length > 0)
    await keepVersion('Before a change from the folder', 'safeguard', before).catch(() => undefined);
  // Storage is never behind the folder, or another tab would take its own older work for the newer.
  if (hasUnsavedWork() && useSaving.getState().status !== 'failed') await saveNow();
  if (!isOpen(current)) return 'waiting';
  const isWritten = await writeOut(current, mine.files, theirs);
  if (!isOpen(current)) return 'waiting';
  dismissNotice('folder');
  if (!isWritten) return 'waiting';
  return sameFiles(mine.files, currentContents().files) ? 'current' : 'behind';
}

async function sync(): Promise<void> {
  const current = link;
  if (!current || isBusy || !isOpen(current)) return;
  isBusy = true;
  const outcome = await withFolderLock(() => exchange(current)).catch((error: unknown) => {
    showNotice({
      id: 'folder',
      tone: 'danger',
      message: `Your work could not be saved to “${current.handle.name}”. ${explain(error)}`,
    });
    return 'waiting';
  });
  isBusy = false;
  if (link === current) useFolder.setState({ isCurrent: outcome === 'current' });
  if (outcome === 'behind' || link !== current) await sync();
}

function attach(next: Omit<Link, 'cache'> | undefined): Promise<void> {
  link = next && { ...next, cache: new Map() };
  dismissNotice('folder');
  useFolder.setState({ name: next?.handle.name, isCurrent: false });
  return sync();
}

async function attachStored(): Promise<void> {
  const project = projectId();
  void attach(undefined);
  if (project === undefined) return;
  const stored = await loadFolderLink(await vault(), project).catch(() => undefined);
  if (!stored || link || projectId() !== project) return;
  await attach({ project, handle: stored.handle, agreed: new Map(stored.agreed), stored: digestOf(stored.agreed) });
}

function attachNew(handle: Folder, agreed: Manifest): Promise<void> {
  const project = projectId();
  return attach(project === undefined ? undefined : { project, handle, agreed, stored: undefined });
}

export const saveToFolder = (): Promise<unknown> =>
  telling(async () => {
    const handle = await pickFolder();
    if (handle) await attachNew(handle, new Map());
  });

export const openFolder = (): Promise<unknown> =>
  telling(async () => {
    const handle = await pickFolder();
    const files = handle && (await readFolder(handle));
    if (!files) return;
    const top = new Map([...files].filter(([path]) => !path.includes('/') || kindOf(path) !== 'story'));
    const [contents] = projectsAmong(top);
    if (!contents) return;
    await openImported(contents);
    await attachNew(handle, manifestOf(contents.files));
  });

export const leaveFolder = (): Promise<unknown> =>
  telling(async () => {
    const current = link;
    if (!current) return;
    const contents = currentContents();
    void attach(undefined);
    await withFolderLock(async () => {
      // Another tab may have written the folder last, so what it holds is read from storage.
      const stored = await loadFolderLink(await vault(), current.project);
      const isWritten = digestOf(stored?.agreed ?? current.agreed) === digestOf(manifestOf(contents.files));
      if (isWritten && projectId() === current.project) void noteOutsideCopy(contents);
      await saveFolderLink(await vault(), current.project, undefined);
    });
  });

export function watchFolder(): void {
  void attachStored();
  useProject.subscribe(({ id }, previous) => id !== previous.id && void attachStored());
  useSaving.subscribe(({ saves, status }, previous) => {
    if (status === 'saving' && link) useFolder.setState({ isCurrent: false });
    if (saves !== previous.saves) void sync();
  });
  setInterval(sync, LOOK_EVERY_MS);
}
