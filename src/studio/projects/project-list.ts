import { commentDraftsKey } from '../../storage/comment-keys';
import { utf8 } from '../../storage/files';
import { stemForTitle } from '../../storage/paths';
import { playRecord } from '../../storage/play-tree';
import { membershipRecord } from '../team/membership';
import {
  type Library,
  listProjects,
  loadProject,
  markProject,
  nameOf,
  purgeProject,
  repairProject,
  saveProject,
} from '../../storage/projects';
import { newId } from '../../storage/records';
import { findRescues } from '../../storage/rescue';
import type { Studio } from '../studio';
import { dataOf, ifOpen, noticeFor, openLatest, openNew } from './library';
import { sampleContents } from './samples';

export { type Library, type ListedProject, nameOf } from '../../storage/projects';

/** Saves the open project, and puts back any of its files that storage has lost while they were still in hand. */
export async function settleOpenProject(studio: Studio): Promise<boolean> {
  const { project } = studio.getState();
  if (!project) return true;
  await project.drafts.flush();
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

/** Always as a new project, so that an edited copy is never touched. */
export function openSample(studio: Studio, id: string, view: string): Promise<unknown> {
  return studio.notices.reportErrors(async () => {
    await openNew(studio, await sampleContents(id));
    studio.workspace.showView(view);
  });
}

export function newStory(studio: Studio, title: string): Promise<unknown> {
  const main = `${stemForTitle(title)}.story`;
  return studio.notices.reportErrors(async () => {
    const { newStoryText } = await import('../../../engine/editing/new-story');
    return openNew(studio, { main, files: new Map([[main, utf8(newStoryText(title))]]) });
  });
}

export function duplicateProject(studio: Studio, id: string): Promise<unknown> {
  return studio.notices.reportErrors(async () => {
    const open = ifOpen(studio, id);
    await open?.drafts.flush();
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
    const { projects, local } = studio.connection;
    if (await purgeProject(await projects(), id)) {
      for (const record of [playRecord(local, id), membershipRecord(local, id), ...findRescues(local, id)])
        record.write(undefined);
      local.removeItem(commentDraftsKey(id));
    }
    studio.notices.dismiss(noticeFor(id));
  });
}
