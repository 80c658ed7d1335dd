import { DamagedError, explain, FileError, messageOf } from '../../storage/format';
import { freeName, listProjects, loadForEditing, nameOf, type ProjectData } from '../../storage/projects';
import { newId } from '../../storage/records';
import { findRescues } from '../../storage/rescue';
import type { Opening, Project } from '../project';
import type { Studio } from '../studio';
import { FIRST_SAMPLE, sampleContents } from './samples';

// The ways to open a project. What else the list of projects can do is in `project-list.ts`, which loads later.

/** The id of the notice that says why a project was not opened. */
export const noticeFor = (id: string): string => `unopened ${id}`;

/** The project with this id, if it is the open one. */
export function ifOpen(studio: Studio, id: string): Project | undefined {
  const { project } = studio.getState();
  return project?.id === id ? project : undefined;
}

export function dataOf({ id, document, saving, story }: Project): ProjectData {
  return { ...document.contents(), id, name: saving.getState().name, summary: story.getState().listing };
}

async function show(studio: Studio, opening: Omit<Opening, 'reopen'>): Promise<Project> {
  let isReopening = false;
  const reopen = async (): Promise<void> => {
    if (isReopening || !ifOpen(studio, opening.id)) return;
    isReopening = true;
    if (await openProject(studio, opening.id))
      studio.notices.toast('This project was changed in another tab, and is up to date here.');
    isReopening = false;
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

export async function openNew(
  studio: Studio,
  contents: Opening['contents'],
  name?: string,
  membership?: Opening['membership'],
): Promise<Project> {
  // Storage that cannot be listed must not keep a story from opening.
  const others = await listProjects(await studio.connection.projects()).catch(() => undefined);
  const project = await show(studio, { id: newId(), contents, name, membership });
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
    // Another tab may have saved while this one was opening.
    await project.saving.catchUp();
    const rescues = findRescues(studio.connection.local, id);
    if (rescues.length > 0)
      await project.notices.reportErrors(async () => (await import('./rescued')).recoverRescues(project, rescues));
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

/** Opens the latest project that can be opened, or else a sample. */
export async function openLatest(studio: Studio): Promise<void> {
  const found = await studio.notices.reportErrors(async () => listProjects(await studio.connection.projects()));
  // An unreadable record has no date, and may be the latest. Trying it is what names it.
  const candidates = [...(found?.unreadable ?? []), ...(found?.projects.filter(({ trashed }) => !trashed) ?? [])];
  for (const { id } of candidates) if (await openProject(studio, id)) return;
  await openNew(studio, await sampleContents(FIRST_SAMPLE));
}

/** Opens the project that is `wanted`, or else the last one, or else a sample. */
export function openFirstProject(studio: Studio, wanted?: string): Promise<unknown> {
  const id = wanted || studio.workspace.lastProject.get();
  const starting = studio.notices.reportErrors(async () => {
    if (!id || !(await openProject(studio, id))) await openLatest(studio);
  });
  studio.setState({ starting });
  return starting;
}
