import { changedPaths, type Contents, digestOf, type Files, manifestOf, sameFiles } from '../../storage/files';
import { explain } from '../../storage/format';
import {
  loadFolderLink,
  mayWrite,
  pickFolder,
  readFolder,
  saveFolderLink,
  withFolderLock,
  writeToFolder,
} from '../../storage/folder';
import { projectsAmong } from '../../storage/find-projects';
import { compareWithBase, takeFiles } from '../../storage/merge';
import { kindOf } from '../../storage/paths';
import { storedRevision } from '../../storage/projects';
import type { Project } from '../project';
import type { Studio } from '../studio';
import type { Link } from './folder-state';
import { openImported } from './importing';
import { withStoryReader } from './story-reader';
import { keepVersion } from './versions';
import { READ_ONLY } from '../read-only';
import { replaceContents } from '../replacing';

const LOOK_EVERY_MS = 2000;

/** `behind` asks for another look at once, and `waiting` for the designer or another tab. */
type Outcome = 'current' | 'behind' | 'waiting';

const isOpen = ({ folder, signal }: Project, link: Link): boolean => folder.getState().link === link && !signal.aborted;

/** Records that the project has seen each of `paths` as it is in `files`, present or not. */
async function agree(project: Project, link: Link, files: Files, paths: readonly string[]): Promise<void> {
  const [agreed, prints] = [new Map(link.agreed), manifestOf(files)];
  for (const path of paths) {
    const print = prints.get(path);
    if (print) agreed.set(path, print);
    else agreed.delete(path);
  }
  link.agreed = agreed;
  if (digestOf(agreed) === link.stored) return;
  try {
    await saveFolderLink(await project.connection.projects(), project.id, { handle: link.handle, agreed: [...agreed] });
    link.stored = digestOf(agreed);
  } catch {
    // The folder matters most when storage fails, so it goes on being written. The next look tries this again.
  }
}

/** Takes in what other tabs have agreed with the folder, and says whether this tab's work is the latest. */
async function catchUpWithTabs(project: Project, link: Link): Promise<boolean> {
  const storage = await project.connection.projects();
  const reading = Promise.all([loadFolderLink(storage, project.id), storedRevision(storage, project.id)]);
  const found = await reading.catch(() => undefined);
  if (!isOpen(project, link)) return false;
  // Where storage cannot be read, no other tab has saved to it either.
  if (!found) return true;
  const [stored, revision] = found;
  if (link.stored !== undefined && !(await stored?.handle.isSameEntry(link.handle))) {
    void attach(project, undefined).then(() => attachStored(project));
    return false;
  }
  if (stored && link.stored !== undefined && digestOf(stored.agreed) !== link.stored) {
    link.agreed = new Map(stored.agreed);
    link.stored = digestOf(stored.agreed);
  }
  return revision === undefined || revision === project.saving.getState().saved?.revision;
}

/** Whichever side loses, its files are first kept as a version. */
async function resolve(
  project: Project,
  link: Link,
  keeps: 'mine' | 'theirs',
  theirs: Files,
  clashing: readonly string[],
): Promise<void> {
  await withFolderLock(async () => {
    if (!(await catchUpWithTabs(project, link))) return;
    await project.drafts.flush();
    const mine = project.document.contents();
    const paths = clashing.filter((path) => path !== mine.main || theirs.has(path));
    const taken = (): Contents => ({
      main: mine.main,
      files: takeFiles(project.document.contents().files, theirs, paths),
    });
    if (keeps === 'mine') await keepVersion(project, 'The folder’s version, replaced', 'named', taken());
    else await keepVersion(project, 'Before taking the folder’s version', 'named', mine);
    if (!isOpen(project, link)) return;
    if (keeps === 'theirs') replaceContents(project, taken(), 'Take the folder’s version');
    await project.saving.saveNow();
    await agree(project, link, theirs, clashing);
  });
  await sync(project);
}

function askAboutClash(project: Project, link: Link, theirs: Files, clashing: readonly string[]): void {
  const choose = (keeps: 'mine' | 'theirs') => (): void =>
    void project.notices.reportErrors(() => resolve(project, link, keeps, theirs, clashing));
  project.notices.show({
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
async function writeOut(project: Project, link: Link, mine: Files, theirs: Files): Promise<boolean> {
  const unwritten = new Set(changedPaths(manifestOf(theirs), manifestOf(mine)));
  try {
    for (const path of unwritten) {
      link.cache.delete(path);
      if (!(await writeToFolder(link.handle, path, mine.get(path), theirs.get(path)))) return false;
      unwritten.delete(path);
    }
    return true;
  } finally {
    const settled = changedPaths(link.agreed, manifestOf(mine)).filter((path) => !unwritten.has(path));
    await agree(project, link, mine, settled);
  }
}

async function exchange(project: Project, link: Link): Promise<Outcome> {
  if (!(await catchUpWithTabs(project, link))) return 'waiting';
  if (!(await mayWrite(link.handle, 'query'))) {
    project.notices.show({
      id: 'folder',
      tone: 'warning',
      message: `The browser needs your leave again to save to “${link.handle.name}”.`,
      actions: [{ label: 'Allow', run: () => void mayWrite(link.handle, 'request').then(() => sync(project)) }],
    });
    return 'waiting';
  }
  const known = project.document.contents();
  const theirs = await readFolder(
    link.handle,
    (path) => known.files.has(path) || link.agreed.has(path) || !['other', 'story'].includes(kindOf(path)),
    link.cache,
  );
  if (changedPaths(link.agreed, manifestOf(theirs)).length > 0) await project.drafts.flush();
  if (!isOpen(project, link)) return 'waiting';
  const before = project.document.contents();
  const { incoming, clashing } = compareWithBase(link.agreed, before.files, theirs);
  if (project.edits.isReadOnly() && incoming.length + clashing.length > 0) {
    const message = `“${link.handle.name}” has changes of its own, and is left as it is. ${READ_ONLY}`;
    project.notices.show({ id: 'folder', tone: 'warning', message });
    return 'waiting';
  }
  if (clashing.length > 0) {
    askAboutClash(project, link, theirs, clashing);
    return 'waiting';
  }
  // A story that vanishes from the disk is written back, never taken from the project.
  const arriving = incoming.filter((path) => path !== before.main || theirs.has(path));
  if (arriving.length > 0) {
    replaceContents(
      project,
      { main: before.main, files: takeFiles(before.files, theirs, arriving) },
      'Change from the folder',
    );
    project.notices.toast(`“${arriving.join('”, “')}” changed in the folder, and is up to date here.`);
  }
  const mine = project.document.contents();
  // Undo holds it too, so storage that refuses need not stop the folder.
  if (arriving.length > 0)
    await keepVersion(project, 'Before a change from the folder', 'safeguard', before).catch(() => undefined);
  // Storage is never behind the folder, or another tab would take its own older work for the newer.
  if (project.saving.hasUnsavedWork() && project.saving.getState().status !== 'failed') await project.saving.saveNow();
  if (!isOpen(project, link)) return 'waiting';
  const isWritten = await writeOut(project, link, mine.files, theirs);
  if (!isOpen(project, link)) return 'waiting';
  project.notices.dismiss('folder');
  if (!isWritten) return 'waiting';
  return sameFiles(mine.files, project.document.contents().files) ? 'current' : 'behind';
}

async function sync(project: Project): Promise<void> {
  const { folder, notices } = project;
  const { link, isBusy } = folder.getState();
  if (!link || isBusy || !isOpen(project, link)) return;
  folder.setState({ isBusy: true });
  const outcome = await withFolderLock(() => exchange(project, link)).catch((error: unknown) => {
    const message = `Your work could not be saved to “${link.handle.name}”. ${explain(error)}`;
    notices.show({ id: 'folder', tone: 'danger', message });
    return 'waiting';
  });
  const isLinked = folder.getState().link === link;
  folder.setState({ isBusy: false, isCurrent: isLinked && outcome === 'current' });
  if (outcome === 'behind' || !isLinked) await sync(project);
}

function attach(project: Project, next: Omit<Link, 'cache'> | undefined): Promise<void> {
  project.notices.dismiss('folder');
  project.folder.setState({ link: next && { ...next, cache: new Map() }, isCurrent: false });
  return sync(project);
}

async function attachStored(project: Project): Promise<void> {
  const stored = await loadFolderLink(await project.connection.projects(), project.id).catch(() => undefined);
  if (!stored || project.folder.getState().link) return;
  await attach(project, { handle: stored.handle, agreed: new Map(stored.agreed), stored: digestOf(stored.agreed) });
}

export function saveToFolder(project: Project): Promise<unknown> {
  return project.notices.reportErrors(async () => {
    const handle = await pickFolder();
    if (handle) await attach(project, { handle, agreed: new Map(), stored: undefined });
  });
}

export function openFolder(studio: Studio): Promise<unknown> {
  return studio.notices.reportErrors(async () => {
    const handle = await pickFolder();
    const files = handle && (await readFolder(handle));
    if (!files) return;
    const top = new Map([...files].filter(([path]) => !path.includes('/') || kindOf(path) !== 'story'));
    const [contents] = await withStoryReader(studio.service, ({ hasHeader }) => projectsAmong(top, hasHeader));
    if (!contents) return;
    await attach(await openImported(studio, contents), {
      handle,
      agreed: manifestOf(contents.files),
      stored: undefined,
    });
  });
}

export function leaveFolder(project: Project): Promise<unknown> {
  return project.notices.reportErrors(async () => {
    const { link } = project.folder.getState();
    if (!link) return;
    const contents = project.document.contents();
    void attach(project, undefined);
    await withFolderLock(async () => {
      const storage = await project.connection.projects();
      // Another tab may have written the folder last, so what it holds is read from storage.
      const stored = await loadFolderLink(storage, project.id);
      const isWritten = digestOf(stored?.agreed ?? link.agreed) === digestOf(manifestOf(contents.files));
      if (isWritten) void project.saving.noteOutsideCopy(contents);
      await saveFolderLink(storage, project.id, undefined);
    });
  });
}

/** Keeps a project and its folder, if it has or gets one, the same until the project closes. */
export function watchFolder(project: Project): void {
  if (project.signal.aborted) return;
  void attachStored(project);
  project.saving.subscribe(({ saves, status }, previous) => {
    if (status === 'saving') project.folder.setState({ isCurrent: false });
    if (saves !== previous.saves) void sync(project);
  });
  const timer = setInterval(() => sync(project), LOOK_EVERY_MS);
  project.signal.addEventListener('abort', () => clearInterval(timer));
}
