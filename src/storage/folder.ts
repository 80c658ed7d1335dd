import { type Bytes, type Files, sameBytes } from './files';
import { read, required, stamp } from './format';
import { checkLimits } from './limits';
import { baseName, isClutter, kindOf } from './paths';
import { FOLDER_LINK, type FolderLink, keyOf } from './records';
import type { ProjectStorage } from './project-storage';

export type Folder = FileSystemDirectoryHandle;

// These parts of the File System Access API are Chromium's alone, and TypeScript does not declare them.
interface Picker {
  showDirectoryPicker?(options: { id: string; mode: 'readwrite' }): Promise<Folder>;
}
type Permissions = Record<'queryPermission' | 'requestPermission', (options: object) => Promise<PermissionState>>;

/** Gives nothing if the designer cancels. */
export async function pickFolder(): Promise<Folder | undefined> {
  try {
    return await (window as Picker).showDirectoryPicker?.({ id: 'fretboard', mode: 'readwrite' });
  } catch (error) {
    if ((error as Error).name === 'AbortError') return undefined;
    throw error;
  }
}

/** The browser lets a page ask only in answer to a click or a key. */
export async function mayWrite(folder: Folder, how: 'query' | 'request'): Promise<boolean> {
  return (await (folder as Folder & Permissions)[`${how}Permission`]({ mode: 'readwrite' })) === 'granted';
}

async function* walk(folder: Folder, prefix: string): AsyncGenerator<[string, FileSystemFileHandle]> {
  for await (const [name, handle] of folder.entries()) {
    if (isClutter(name)) continue;
    if (handle.kind === 'directory') yield* walk(handle as Folder, `${prefix}${name}/`);
    else yield [prefix + name, handle as FileSystemFileHandle];
  }
}

/** What was last read of each file, so that looking again reads only those that have changed. */
export type FolderCache = Map<string, { readonly modified: number; readonly bytes: Bytes }>;

/** Some disks keep times to the nearest two seconds, so a file this fresh may change again unseen. */
const SETTLED_MS = 3000;

export async function readFolder(
  folder: Folder,
  wanted: (path: string) => boolean = (path) => kindOf(path) !== 'other',
  cache: FolderCache = new Map(),
): Promise<Files> {
  const found: [string, File][] = [];
  for await (const [path, handle] of walk(folder, '')) if (wanted(path)) found.push([path, await handle.getFile()]);
  const sizes = found.map(([, file]) => file.size);
  checkLimits(`The folder “${folder.name}”`, sizes);

  const files = new Map<string, Bytes>();
  for (const [path, file] of found) {
    const known = cache.get(path);
    const unchanged = known?.modified === file.lastModified && known.bytes.length === file.size;
    const bytes = unchanged ? known.bytes : new Uint8Array(await file.arrayBuffer());
    if (Date.now() - file.lastModified > SETTLED_MS) cache.set(path, { modified: file.lastModified, bytes });
    files.set(path, bytes);
  }
  return files;
}

async function bytesIn(parent: Folder, name: string): Promise<Bytes | undefined> {
  try {
    const file = await (await parent.getFileHandle(name)).getFile();
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    if ((error as Error).name === 'NotFoundError') return undefined;
    throw error;
  }
}

const EMPTY: Bytes = new Uint8Array();

/**
 * Writes a file, or with no bytes removes it, only if it still holds `expected`, and says whether it did.
 * The browser swaps a written file in whole, so a failure leaves the old one.
 */
export async function writeToFolder(
  folder: Folder,
  path: string,
  bytes: Bytes | undefined,
  expected: Bytes | undefined,
): Promise<boolean> {
  let parent = folder;
  for (const part of path.split('/').slice(0, -1)) parent = await parent.getDirectoryHandle(part, { create: true });
  const name = baseName(path);
  const holds = async (content: Bytes | undefined): Promise<boolean> => sameBytes(await bytesIn(parent, name), content);
  if (!(await holds(expected))) return false;
  if (!bytes) {
    await parent.removeEntry(name);
    return true;
  }
  const handle = await parent.getFileHandle(name, { create: true });
  try {
    const stream = await handle.createWritable();
    await stream.write(bytes);
    // Writing takes time, and nothing shows in the file until the stream closes.
    const isUntouched = await holds(expected ?? EMPTY);
    await (isUntouched ? stream.close() : stream.abort());
    return isUntouched;
  } catch (error) {
    // The empty file that was made for it would later pass for someone else's.
    if (!expected && (await holds(EMPTY))) await parent.removeEntry(name);
    throw error;
  }
}

/** One tab at a time. Folders have no name to lock by, and two projects may share one, so the lock covers them all. */
export async function withFolderLock<T>(work: () => Promise<T>): Promise<T> {
  return navigator.locks.request('fretboard.folders', work);
}

export async function loadFolderLink(storage: ProjectStorage, project: string): Promise<FolderLink | undefined> {
  const stored = await storage.read((records) => records.get(keyOf.folder(project)));
  return stored === undefined ? undefined : required(read(FOLDER_LINK, stored), 'The link to this project’s folder');
}

export async function saveFolderLink(
  storage: ProjectStorage,
  project: string,
  link: FolderLink | undefined,
): Promise<void> {
  const key = keyOf.folder(project);
  await storage.write((records) => (link ? records.put(key, stamp(FOLDER_LINK, link)) : records.delete(key)));
}
