import { getContents, putContents, sweepContents } from './contents';
import type { Contents, Files } from './files';
import { read, required, stamp, type Unreadable } from './format';
import { FOLDER_LINK, keyOf, PROJECT, type ProjectRecord, type Summary } from './records';
import type { Records, Vault } from './vault';
import { keepRoutineVersion } from './versions';

/** A project's work, apart from where and when it is stored. */
export interface Draft extends Contents {
  readonly id: string;
  readonly name?: string;
  readonly summary: Summary;
}

export interface StoredProject extends Draft {
  readonly revision: string;
}

export interface Library {
  /** Latest first, each with the name of its folder if it has one. */
  readonly projects: readonly (ProjectRecord & { readonly folder?: string })[];
  readonly unreadable: readonly (Unreadable & { readonly id: string })[];
}

async function getRecord(records: Records, id: string): Promise<ProjectRecord | undefined> {
  const stored = await records.get(keyOf.project(id));
  return stored === undefined ? undefined : required(read(PROJECT, stored), 'This project');
}

export function listProjects(vault: Vault): Promise<Library> {
  return vault.read(async (records) => {
    const projects: Library['projects'][number][] = [];
    const unreadable: Library['unreadable'][number][] = [];
    for (const key of await records.keys(keyOf.project())) {
      const id = key.slice(keyOf.project().length);
      const reading = read(PROJECT, await records.get(key));
      const link = read(FOLDER_LINK, await records.get(keyOf.folder(id)));
      if (reading.fault) unreadable.push({ ...reading, id });
      else projects.push({ ...reading.value, folder: link.fault ? undefined : link.value.handle.name });
    }
    return { projects: projects.sort((a, b) => b.modified - a.modified), unreadable };
  });
}

export function loadProject(vault: Vault, id: string, atHand?: Files): Promise<StoredProject | undefined> {
  return vault.read(async (records) => {
    const record = await getRecord(records, id);
    if (!record) return undefined;
    const { name, summary, revision } = record;
    return { id, name, summary, revision, ...(await getContents(records, id, record, atHand)) };
  });
}

/**
 * Stores `project` if the stored one is still at the revision `follows`, and says whether it did.
 * Work on a project that was trashed or deleted meanwhile brings it back.
 */
export function saveProject(
  vault: Vault,
  project: StoredProject,
  follows: string | undefined,
  now: number = Date.now(),
): Promise<boolean> {
  return vault.write(async (records) => {
    const { id, name, summary, revision, main } = project;
    const before = await getRecord(records, id);
    if (before && before.revision !== follows) return false;
    const files = await putContents(records, id, project.files);
    const record = { id, revision, name, summary, main, files, created: before?.created ?? now, modified: now };
    await records.put(keyOf.project(id), stamp(PROJECT, { ...record, copiedOut: before?.copiedOut }));
    await keepRoutineVersion(records, before, record);
    await sweepContents(records, id);
    return true;
  });
}

/** Changes what is known about a project, and none of its work. */
export function markProject(
  vault: Vault,
  id: string,
  marks: Pick<ProjectRecord, 'trashed' | 'copiedOut'>,
): Promise<void> {
  return vault.write(async (records) => {
    const record = await getRecord(records, id);
    if (record) await records.put(keyOf.project(id), stamp(PROJECT, { ...record, ...marks }));
  });
}

/** Deletes a project with its history, unless it has left the trash. Its folder on disk is not touched. */
export function purgeProject(vault: Vault, id: string): Promise<void> {
  return vault.write(async (records) => {
    if ((await getRecord(records, id))?.trashed === undefined) return;
    const parts = [...(await records.keys(keyOf.version(id))), ...(await records.keys(keyOf.content(id)))];
    await Promise.all([keyOf.project(id), keyOf.folder(id), ...parts].map(records.delete));
  });
}
