import { compile } from '../../../engine/compile';

import type { Dialect } from '../../../engine/language/dialect';
import { decodeStory } from '../../../engine/text/encoding';
import { BACKUP_INDEX, makeBackup, readBackup } from '../../storage/backup';
import { projectsAmong, unpack } from '../../storage/bundle';
import { download } from '../../storage/download';
import { type Bytes, type Contents, type Files, utf8 } from '../../storage/files';
import { explain, FileError } from '../../storage/format';
import { BACKUP_LIMITS, checkLimits } from '../../storage/limits';
import { freePath, kindOf, safeFileName, stemForTitle } from '../../storage/paths';
import {
  type Library,
  listProjects,
  loadProject,
  markProject,
  purgeProject,
  saveProject,
} from '../../storage/projects';
import { newId } from '../../storage/records';
import { addVersion } from '../../storage/versions';

import { useDocument } from '../document';
import { flushDrafts } from '../drafts';
import { replaceSources } from '../edit';
import { dismissNotice, showNotice, toast } from '../notices';
import { listFiles, useProject, writeFiles } from './files';
import { sampleContents, SAMPLES } from './samples';
import {
  currentContents,
  downloadProject,
  lastProject,
  noteCopiedOut,
  openStored,
  saveNow,
  show,
  startSaving,
  summaryOf,
  vault,
} from './saving';

export type { Library };

/** Tells the designer of anything that goes wrong, in a notice that stays. */
export async function telling<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    dismissNotice('library');
    return await work();
  } catch (error) {
    showNotice({ id: 'library', tone: 'danger', message: explain(error) });
    return undefined;
  }
}

/** Work that could not be stored is only left behind with a copy of it in hand. */
async function leave(): Promise<void> {
  flushDrafts();
  if (await saveNow()) return;
  downloadProject();
  toast('The project you were in could not be saved, so it has been downloaded.', { tone: 'warning' });
}

export async function openNew(contents: Contents, name?: string): Promise<string> {
  await leave();
  const id = newId();
  show(id, contents, undefined, name);
  await saveNow();
  return id;
}

async function store(contents: Contents, name?: string): Promise<string> {
  const id = newId();
  await saveProject(
    await vault(),
    { ...contents, id, name, summary: summaryOf(compile(unpack(contents).sources)), revision: newId() },
    undefined,
  );
  return id;
}

export const library = (): Promise<Library | undefined> =>
  telling(async () => (await saveNow(), listProjects(await vault())));
export const openProject = (id: string): Promise<unknown> => telling(async () => (await leave(), openStored(id)));
export const openSample = (id: string): Promise<unknown> => telling(async () => openNew(await sampleContents(id)));

export function newStory(title: string, dialect: Dialect): Promise<unknown> {
  const main = `${stemForTitle(title)}.story`;
  return telling(async () => {
    const { newStoryText } = await import('../../../engine/editing/starters');
    return openNew({ main, files: new Map([[main, utf8(newStoryText(title, dialect))]]) });
  });
}

export function duplicateProject(id: string): Promise<unknown> {
  return telling(async () => {
    flushDrafts();
    const isOpen = id === useProject.getState().id;
    const stored = isOpen
      ? {
          ...currentContents(),
          name: useProject.getState().name,
          summary: summaryOf(useDocument.getState().compilation),
        }
      : await loadProject(await vault(), id);
    if (stored)
      await openNew({ main: stored.main, files: stored.files }, `${stored.name ?? stored.summary.title} (copy)`);
  });
}

export function renameProject(id: string, typed: string): Promise<unknown> {
  const name = typed.trim() || undefined;
  return telling(async () => {
    if (id === useProject.getState().id) return useProject.setState({ name });
    const stored = await loadProject(await vault(), id);
    if (stored) await saveProject(await vault(), { ...stored, name, revision: newId() }, stored.revision);
  });
}

async function openLatest(): Promise<void> {
  for (const { id } of (await listProjects(await vault())).projects.filter(({ trashed }) => !trashed))
    if (await telling(() => openStored(id))) return;
  await openNew(await sampleContents(SAMPLES[0].id));
}

export function setTrashed(id: string, isTrashed: boolean): Promise<unknown> {
  return telling(async () => {
    await leave();
    await markProject(await vault(), id, { trashed: isTrashed ? Date.now() : undefined });
    if (isTrashed && id === useProject.getState().id) await openLatest();
  });
}

export const deleteForGood = (id: string): Promise<unknown> => telling(async () => purgeProject(await vault(), id));
export function backUp(): Promise<unknown> {
  return telling(async () => {
    const { writeZip } = await import('../../storage/zip');
    await leave();
    download(
      `fretboard-backup-${new Date().toISOString().slice(0, 10)}.zip`,
      writeZip(await makeBackup(await vault())),
    );
  });
}

export function downloadStory(): void {
  flushDrafts();
  const { main, files } = currentContents();
  download(main, files.get(main)!);
  noteCopiedOut();
}

/** Sounds, images, tests and `.chord` files join the open project, and never replace what it has. */
function addToProject(files: Files): void {
  const { sources, compilation } = useDocument.getState();
  const wanted = compilation.model.draft.assets.flatMap(({ path }) => path ?? []);
  const texts = new Map(sources.files);
  for (const [name, bytes] of files) {
    const path = freePath(wanted.find((asset) => asset.endsWith(`/${name}`)) ?? name, [
      ...listFiles(),
      ...texts.keys(),
    ]);
    const decoded = kindOf(path) === 'chord' ? decodeStory(bytes) : undefined;
    if (decoded && !decoded.ok) throw new FileError(`“${name}” was not added. ${decoded.message}`);
    if (decoded) texts.set(path, decoded.text);
    else writeFiles([[path, bytes]]);
    toast(`“${path}” was added to the project.`, { tone: 'success' });
  }
  if (texts.size > sources.files.size)
    replaceSources({ ...useDocument.getState().sources, files: texts }, { label: 'Add a file' });
}

async function restoreBackup(files: Files): Promise<void> {
  const projects = readBackup(files);
  for (const { name, trashed, versions, ...contents } of projects) {
    const id = await store(contents, name);
    for (const version of versions.toReversed()) await addVersion(await vault(), id, version, version);
    if (trashed) await markProject(await vault(), id, { trashed });
  }
  toast(`${projects.length} project${projects.length === 1 ? ' was' : 's were'} restored from the backup.`, {
    tone: 'success',
  });
}

/** Opens whatever was picked or dropped: stories, a zip, a backup, or more files for the open project. */
export function importFiles(picked: readonly File[]): Promise<unknown> {
  return telling(async () => {
    checkLimits(
      'What you chose',
      picked.map(({ size }) => size),
      BACKUP_LIMITS,
    );
    const { isZip, readZip, zipPaths } = await import('../../storage/zip');
    const loose = new Map<string, Bytes>();
    const projects: Contents[] = [];
    for (const file of picked) {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const isArchive = /\.zip$/i.test(file.name) || (isZip(bytes) && kindOf(file.name) === 'other');
      if (!isArchive) loose.set(freePath(safeFileName(file.name), loose.keys()), bytes);
      else if (zipPaths(file.name, bytes).includes(BACKUP_INDEX))
        await restoreBackup(readZip(file.name, bytes, BACKUP_LIMITS));
      else projects.push(...projectsAmong(readZip(file.name, bytes)));
    }
    if ([...loose.keys()].every((path) => !['story', 'other'].includes(kindOf(path)))) addToProject(loose);
    else projects.push(...projectsAmong(loose));
    for (const contents of projects.slice(1)) await store(contents);
    if (projects[0]) await openNew(projects[0]).then(noteCopiedOut);
    if (projects.length > 1) toast(`${projects.length} stories were opened. The others are under Projects.`);
  });
}

export async function startProjects(): Promise<void> {
  startSaving();
  const id = location.hash.slice(1) || lastProject.get();
  if (!(id && (await telling(() => openStored(id)))))
    await openLatest().catch(async () => openNew(await sampleContents(SAMPLES[0].id)));
  // Browsers evict storage that has not been asked to persist.
  void navigator.storage?.persist?.().catch(() => false);
}
