import type { Dialect } from '../../../engine/language/dialect';
import { type Contents, utf8 } from '../../storage/files';
import { DamagedError, explain } from '../../storage/format';
import { stemForTitle } from '../../storage/paths';
import {
  freeName,
  type Library,
  listProjects,
  loadProject,
  markProject,
  mendProject,
  nameOf,
  purgeProject,
  saveProject,
} from '../../storage/projects';
import { newId } from '../../storage/records';
import { useDocument } from '../document';
import { flushDrafts } from '../drafts';
import { dismissNotice, showNotice, toast } from '../notices';
import { guardClosing, recoverRescue } from './closing';
import { currentContents } from './contents';
import { projectId, useProject } from './project';
import { sampleContents, SAMPLES } from './samples';
import { lastProject, lastSaved, leaveProject, saveNow, show, startSaving, summaryOf, vault } from './saving';

export { type Library, type ListedProject, nameOf } from '../../storage/projects';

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

export async function openNew(contents: Contents, name?: string): Promise<string> {
  // Storage that cannot be listed must not keep a story from opening.
  const others = await listProjects(await vault()).catch(() => undefined);
  await leaveProject();
  const id = newId();
  show(id, contents, undefined, name);
  const wanted = nameOf({ name, summary: summaryOf(useDocument.getState().compilation) });
  const free = others ? freeName(wanted, others) : wanted;
  if (free !== wanted) {
    useProject.setState({ name: free });
    toast(`You have a project called “${wanted}” already, so this one is “${free}”.`);
  }
  await saveNow();
  return id;
}

const noticeFor = (id: string): string => `unopened ${id}`;

/** Opens a copy of whatever can still be read of a damaged project. */
export function recoverProject(id: string): Promise<unknown> {
  return telling(async () => {
    const { salvageProject } = await import('../../storage/salvage');
    const { name, older, lost, ...contents } = await salvageProject(await vault(), id);
    await openNew(contents, name && `${name} (recovered)`);
    const notes = [
      'This is a copy of what could be recovered.',
      older.length > 0 && `From an earlier version: “${older.join('”, “')}”.`,
      lost.length > 0 && `Lost: “${lost.join('”, “')}”.`,
    ];
    showNotice({ id: noticeFor(id), tone: 'warning', message: notes.filter(Boolean).join(' ') });
  });
}

/** Says whether it opened. One that cannot be read is named in a notice of its own. */
export async function openProject(id: string): Promise<boolean> {
  try {
    const stored = await loadProject(await vault(), id);
    if (!stored) return false;
    await leaveProject();
    show(id, stored, stored);
    await telling(() => recoverRescue(stored));
    return true;
  } catch (error) {
    const actions = error instanceof DamagedError ? [{ label: 'Recover it', run: () => void recoverProject(id) }] : [];
    showNotice({ id: noticeFor(id), tone: 'danger', message: `A project was not opened. ${explain(error)}`, actions });
    return false;
  }
}

/** Saves the open project, and puts back any of its files that storage has lost while they were still in hand. */
export async function settleOpenProject(): Promise<boolean> {
  flushDrafts();
  if (!(await saveNow())) return false;
  const [id, saved] = [projectId(), lastSaved()];
  if (id && saved) await mendProject(await vault(), id, saved.contents.files).catch(() => undefined);
  return true;
}

export function library(): Promise<Library | undefined> {
  return telling(async () => {
    await settleOpenProject();
    return listProjects(await vault());
  });
}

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
    const isOpen = id === projectId();
    const stored = isOpen
      ? {
          ...currentContents(),
          name: useProject.getState().name,
          summary: summaryOf(useDocument.getState().compilation),
        }
      : await loadProject(await vault(), id);
    if (stored) await openNew({ main: stored.main, files: stored.files }, `${nameOf(stored)} (copy)`);
  });
}

export function renameProject(id: string, typed: string): Promise<unknown> {
  const name = typed.trim() || undefined;
  return telling(async () => {
    if (id === projectId()) return useProject.setState({ name });
    const stored = await loadProject(await vault(), id);
    if (stored) await saveProject(await vault(), { ...stored, name, revision: newId() }, stored.revision);
  });
}

async function openLatest(): Promise<void> {
  const found = await telling(async () => listProjects(await vault()));
  // An unreadable record has no date, and may be the latest. Trying it is what names it.
  const candidates = [...(found?.unreadable ?? []), ...(found?.projects.filter(({ trashed }) => !trashed) ?? [])];
  for (const { id } of candidates) if (await openProject(id)) return;
  await openNew(await sampleContents(SAMPLES[0].id));
}

export function setTrashed(id: string, isTrashed: boolean): Promise<unknown> {
  return telling(async () => {
    const isLeaving = isTrashed && id === projectId();
    if (isLeaving) await leaveProject();
    await markProject(await vault(), id, { trashed: isTrashed ? Date.now() : undefined });
    dismissNotice(noticeFor(id));
    if (isLeaving) await openLatest();
  });
}

export function deleteForGood(id: string): Promise<unknown> {
  return telling(async () => {
    await purgeProject(await vault(), id);
    dismissNotice(noticeFor(id));
  });
}

let starting: Promise<void> | undefined;

async function start(): Promise<void> {
  startSaving();
  guardClosing();
  const id = location.hash.slice(1) || lastProject.get();
  if (!id || !(await openProject(id))) await openLatest();
}

/** Opens the first project, once. Whatever needs an open project can wait for this. */
export function startProjects(): Promise<void> {
  return (starting ??= start());
}
