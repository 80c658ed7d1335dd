import { create } from 'zustand';
import { projectsAmong } from '../../storage/bundle';
import { changedPaths, type Files, type Manifest, manifestOf } from '../../storage/files';
import { explain } from '../../storage/format';
import {
  type Folder,
  type FolderCache,
  loadFolderLink,
  mayWrite,
  pickFolder,
  readFolder,
  saveFolderLink,
  writeToFolder,
} from '../../storage/folder';
import { compareSides, takeFiles } from '../../storage/merge';
import { kindOf } from '../../storage/paths';
import { flushDrafts } from '../drafts';
import { dismissNotice, showNotice, toast } from '../notices';
import { useProject } from './files';
import { openNew, telling } from './library';
import { adopt, keepVersion } from './past';
import { currentContents, useSaving, vault } from './saving';

export { canUseFolders } from '../../storage/folder';

const LOOK_EVERY_MS = 2000;

/** The folder that the open project saves to, and whether it holds the latest work. */
export const useFolder = create<{ readonly name: string | undefined; readonly isCurrent: boolean }>(() => ({
  name: undefined,
  isCurrent: false,
}));

let link:
  { readonly project: string; readonly handle: Folder; agreed: Manifest; readonly cache: FolderCache } | undefined;
let isBusy = false;

async function agree(files: Files): Promise<void> {
  link!.agreed = manifestOf(files);
  await saveFolderLink(await vault(), link!.project, { handle: link!.handle, agreed: [...link!.agreed] });
}

/** Whichever side loses, its files are first kept as a version. */
async function resolve(keeps: 'mine' | 'theirs', theirs: Files, clashing: readonly string[]): Promise<void> {
  const mine = currentContents();
  const taken = {
    main: mine.main,
    files: takeFiles(
      mine.files,
      theirs,
      clashing.filter((path) => path !== mine.main || theirs.has(path)),
    ),
  };
  await keepVersion(
    keeps === 'mine' ? 'The folder’s version, replaced' : 'Before taking the folder’s version',
    'named',
    keeps === 'mine' ? taken : mine,
  );
  if (keeps === 'theirs') adopt(taken, 'Take the folder’s version');
  const [agreed, there] = [new Map(link!.agreed), manifestOf(theirs)];
  for (const path of clashing) if (!(there.has(path) && agreed.set(path, there.get(path)!))) agreed.delete(path);
  link!.agreed = agreed;
  await sync();
}

async function exchange(current: NonNullable<typeof link>): Promise<boolean> {
  if (!(await mayWrite(current.handle, 'query'))) {
    showNotice({
      id: 'folder',
      tone: 'warning',
      message: `The browser needs your leave again to save to “${current.handle.name}”.`,
      actions: [{ label: 'Allow', run: () => void mayWrite(current.handle, 'request').then(sync) }],
    });
    return false;
  }
  const known = currentContents();
  const theirs = await readFolder(
    current.handle,
    (path) => known.files.has(path) || current.agreed.has(path) || !['other', 'story'].includes(kindOf(path)),
    current.cache,
  );
  if (link !== current) return false;
  if (changedPaths(current.agreed, manifestOf(theirs)).length > 0) flushDrafts();
  let mine = currentContents();
  const { incoming, clashing } = compareSides(current.agreed, mine.files, theirs);
  if (clashing.length > 0) {
    const actions = [
      { label: 'Keep mine', run: () => void telling(() => resolve('mine', theirs, clashing)) },
      { label: 'Take the folder’s', run: () => void telling(() => resolve('theirs', theirs, clashing)) },
    ];
    showNotice({
      id: 'folder',
      tone: 'warning',
      fixed: true,
      message: `“${clashing.join('”, “')}” changed both here and in the folder. Whichever you choose, the other is kept in History.`,
      actions,
    });
    return false;
  }
  // A story that vanishes from the disk is written back, never taken from the project.
  const arriving = incoming.filter((path) => path !== mine.main || theirs.has(path));
  if (arriving.length > 0) {
    const before = mine;
    adopt({ main: mine.main, files: takeFiles(mine.files, theirs, arriving) }, 'Change from the folder');
    toast(`“${arriving.join('”, “')}” changed in the folder, and is up to date here.`);
    mine = currentContents();
    await keepVersion('Before a change from the folder', 'safeguard', before);
  }
  const outgoing = changedPaths(manifestOf(theirs), manifestOf(mine.files));
  for (const path of outgoing) await writeToFolder(current.handle, path, mine.files.get(path));
  if (link === current && changedPaths(current.agreed, manifestOf(mine.files)).length > 0) await agree(mine.files);
  dismissNotice('folder');
  return true;
}

async function sync(): Promise<void> {
  const current = link;
  if (!current || isBusy || current.project !== useProject.getState().id) return;
  isBusy = true;
  const isCurrent = await exchange(current).catch((error: unknown) => {
    showNotice({
      id: 'folder',
      tone: 'danger',
      message: `Your work could not be saved to “${current.handle.name}”. ${explain(error)} It is still kept in this browser.`,
    });
    return false;
  });
  isBusy = false;
  if (link === current) useFolder.setState({ isCurrent });
}

async function attach(handle: Folder | undefined, agreed: Manifest = new Map()): Promise<void> {
  link = handle && { project: useProject.getState().id!, handle, agreed, cache: new Map() };
  dismissNotice('folder');
  useFolder.setState({ name: handle?.name, isCurrent: false });
  await sync();
}

export const saveToFolder = (): Promise<unknown> =>
  telling(async () => {
    const handle = await pickFolder();
    if (handle) await attach(handle);
  });

export const openFolder = (): Promise<unknown> =>
  telling(async () => {
    const handle = await pickFolder();
    const files = handle && (await readFolder(handle));
    if (!files) return;
    const top = new Map([...files].filter(([path]) => !path.includes('/') || kindOf(path) !== 'story'));
    const [contents] = projectsAmong(top);
    await openNew(contents!);
    await attach(handle, manifestOf(contents!.files));
    await agree(contents!.files);
  });

export const leaveFolder = (): Promise<unknown> =>
  telling(async () => (await saveFolderLink(await vault(), useProject.getState().id!, undefined), attach(undefined)));

export function watchFolder(): void {
  useProject.subscribe(({ id }, previous) => {
    if (id === previous.id || !id) return;
    void attach(undefined).then(async () => {
      const stored = await loadFolderLink(await vault(), id).catch(() => undefined);
      if (stored && useProject.getState().id === id) await attach(stored.handle, new Map(stored.agreed));
    });
  });
  useSaving.subscribe(({ saves, status }, previous) => {
    if (status === 'saving' && link) useFolder.setState({ isCurrent: false });
    if (saves !== previous.saves) void sync();
  });
  setInterval(sync, LOOK_EVERY_MS);
}
