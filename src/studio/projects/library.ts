import type { Dialect } from '../../../engine/language/dialect';
import { type Contents, utf8 } from '../../storage/files';
import { DamagedError, explain, FileError, messageOf } from '../../storage/format';
import { stemForTitle } from '../../storage/paths';
import { playRecord } from '../../storage/play-tree';
import {
  freeName,
  type Library,
  listProjects,
  loadForEditing,
  loadProject,
  markProject,
  nameOf,
  type ProjectData,
  purgeProject,
  repairProject,
  saveProject,
} from '../../storage/projects';
import { newId } from '../../storage/records';
import type { Opening, Project } from '../project';
import type { Studio } from '../studio';
import { recoverRescue } from './closing';
import { sampleContents, SAMPLES } from './samples';
import { summaryOf } from './saving';

export { type Library, type ListedProject, nameOf } from '../../storage/projects';

const noticeFor = (id: string): string => `unopened ${id}`;

/** The project with this id, if it is the open one. */
function ifOpen(studio: Studio, id: string): Project | undefined {
  const { project } = studio.getState();
  return project?.id === id ? project : undefined;
}

export function dataOf({ id, document, saving, story }: Project): ProjectData {
  return { ...document.contents(), id, name: saving.getState().name, summary: summaryOf(story.current()) };
}

async function show(studio: Studio, opening: Omit<Opening, 'reopen'>): Promise<Project> {
  const reopen = async (): Promise<void> => {
    if (ifOpen(studio, opening.id) && (await openProject(studio, opening.id)))
      studio.notices.toast('This project was changed in another tab, and is up to date here.');
  };
  try {
    return await studio.open({ ...opening, reopen: () => void reopen() });
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError(
      `Fretboard failed while opening “${opening.contents.main}”, and has changed nothing: ${messageOf(error)}`,
    );
  }
}

export async function openNew(studio: Studio, contents: Contents, name?: string): Promise<Project> {
  // Storage that cannot be listed must not keep a story from opening.
  const others = await listProjects(await studio.connection.projects()).catch(() => undefined);
  const project = await show(studio, { id: newId(), contents, name });
  const wanted = nameOf(dataOf(project));
  const free = others ? freeName(wanted, others) : wanted;
  if (free !== wanted) {
    project.saving.rename(free);
    project.notices.toast(`You have a project called “${wanted}” already, so this one is “${free}”.`);
  }
  await project.saving.saveNow();
  return project;
}

/** Opens a copy of whatever can still be read of a damaged project. */
export function recoverProject(studio: Studio, id: string): Promise<unknown> {
  return studio.notices.reportErrors(async () => {
    const { salvageProject } = await import('../../storage/salvage');
    const { name, older, lost, ...contents } = await salvageProject(await studio.connection.projects(), id);
    const { notices } = await openNew(studio, contents, name && `${name} (recovered)`);
    const notes = [
      'This is a copy of what could be recovered.',
      older.length > 0 && `From an earlier version: “${older.join('”, “')}”.`,
      lost.length > 0 && `Lost: “${lost.join('”, “')}”.`,
    ];
    studio.notices.dismiss(noticeFor(id));
    notices.show({ id: 'recovered', tone: 'warning', message: notes.filter(Boolean).join(' ') });
  });
}

/** Says whether it opened. One that cannot be read is named in a notice of its own. */
export async function openProject(studio: Studio, id: string): Promise<boolean> {
  try {
    const stored = await loadForEditing(await studio.connection.projects(), id);
    if (!stored) return false;
    const project = await show(studio, { id, contents: stored, name: stored.name, stored });
    await studio.notices.reportErrors(() => recoverRescue(project, stored));
    return true;
  } catch (error) {
    const recover = { label: 'Recover it', run: () => void recoverProject(studio, id) };
    const actions = error instanceof DamagedError ? [recover] : [];
    studio.notices.show({
      id: noticeFor(id),
      tone: 'danger',
      message: `A project was not opened. ${explain(error)}`,
      actions,
    });
    return false;
  }
}

/** Saves the open project, and puts back any of its files that storage has lost while they were still in hand. */
export async function settleOpenProject(studio: Studio): Promise<boolean> {
  const { project } = studio.getState();
  if (!project) return true;
  project.drafts.flush();
  if (!(await project.saving.saveNow())) return false;
  const { saved } = project.saving.getState();
  if (saved)
    await repairProject(await studio.connection.projects(), project.id, saved.contents.files).catch(() => undefined);
  return true;
}

export function loadLibrary(studio: Studio): Promise<Library | undefined> {
  return studio.notices.reportErrors(async () => {
    await settleOpenProject(studio);
    return listProjects(await studio.connection.projects());
  });
}

export function openSample(studio: Studio, id: string): Promise<unknown> {
  return studio.notices.reportErrors(async () => openNew(studio, await sampleContents(id)));
}

export function newStory(studio: Studio, title: string, dialect: Dialect): Promise<unknown> {
  const main = `${stemForTitle(title)}.story`;
  return studio.notices.reportErrors(async () => {
    const { newStoryText } = await import('../../../engine/editing/starters');
    return openNew(studio, { main, files: new Map([[main, utf8(newStoryText(title, dialect))]]) });
  });
}

export function duplicateProject(studio: Studio, id: string): Promise<unknown> {
  return studio.notices.reportErrors(async () => {
    const open = ifOpen(studio, id);
    open?.drafts.flush();
    const original = open ? dataOf(open) : await loadProject(await studio.connection.projects(), id);
    if (original) await openNew(studio, { main: original.main, files: original.files }, `${nameOf(original)} (copy)`);
  });
}

export function renameProject(studio: Studio, id: string, typed: string): Promise<unknown> {
  const name = typed.trim() || undefined;
  return studio.notices.reportErrors(async () => {
    const open = ifOpen(studio, id);
    if (open) return open.saving.rename(name);
    const storage = await studio.connection.projects();
    let stored;
    // Another tab may save between the reading and the writing.
    do stored = await loadProject(storage, id);
    while (stored && !(await saveProject(storage, { ...stored, name, revision: newId() }, stored.revision)));
    studio.connection.announceSave(id);
  });
}

async function openLatest(studio: Studio): Promise<void> {
  const found = await studio.notices.reportErrors(async () => listProjects(await studio.connection.projects()));
  // An unreadable record has no date, and may be the latest. Trying it is what names it.
  const candidates = [...(found?.unreadable ?? []), ...(found?.projects.filter(({ trashed }) => !trashed) ?? [])];
  for (const { id } of candidates) if (await openProject(studio, id)) return;
  await openNew(studio, await sampleContents(SAMPLES[0].id));
}

export function setTrashed(studio: Studio, id: string, isTrashed: boolean): Promise<unknown> {
  return studio.notices.reportErrors(async () => {
    const isLeaving = isTrashed && ifOpen(studio, id) !== undefined;
    if (isLeaving) await studio.secureWork();
    await markProject(await studio.connection.projects(), id, { trashed: isTrashed ? Date.now() : undefined });
    studio.notices.dismiss(noticeFor(id));
    if (isLeaving) await openLatest(studio);
  });
}

export function deleteForGood(studio: Studio, id: string): Promise<unknown> {
  return studio.notices.reportErrors(async () => {
    if (await purgeProject(await studio.connection.projects(), id))
      playRecord(studio.connection.local, id).write(undefined);
    studio.notices.dismiss(noticeFor(id));
  });
}

/** Opens the project that is `wanted`, or else the last one, or else a sample. */
export function openFirstProject(studio: Studio, wanted?: string): Promise<void> {
  const id = wanted || studio.workspace.lastProject.get();
  const starting = (async () => {
    if (!id || !(await openProject(studio, id))) await openLatest(studio);
  })();
  studio.setState({ starting });
  return starting;
}
