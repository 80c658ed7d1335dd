import * as v from 'valibot';
import { getContents, putContents, sweepContents } from './contents';
import { type Contents, digestOf, type Files } from './files';
import { read, required, stamp, type Unreadable } from './format';
import {
  DOCUMENT,
  type DocumentRecord,
  FOLDER_LINK,
  keyOf,
  PROJECT,
  type ProjectRecord,
  type Summary,
} from './records';
import type { Records, ProjectStorage } from './project-storage';
import { keepRoutineVersion } from './versions';

/** A project's work, apart from where and when it is stored. */
export interface ProjectData extends Contents {
  readonly id: string;
  readonly name?: string;
  readonly summary: Summary;
}

export interface StoredProject extends ProjectData, Pick<ProjectRecord, 'revision' | 'outsideCopy'> {
  /** Left out, a save leaves the stored one as it is. */
  readonly document?: DocumentRecord;
}

export interface ListedProject extends ProjectRecord {
  /** The folder that it saves to, and whether that holds the latest work. */
  readonly folder: { readonly name: string; readonly isCurrent: boolean } | undefined;
  /** Whether these very files are known to exist outside the browser. */
  readonly hasOutsideCopy: boolean;
  /** Whether any of its files is missing from storage. */
  readonly isDamaged: boolean;
}

export interface Library {
  /** Latest first. */
  readonly projects: readonly ListedProject[];
  /** `subject` names the project, at the start of a sentence. */
  readonly unreadable: readonly (Unreadable & { readonly id: string; readonly subject: string })[];
}

export function nameOf({ name, summary }: Pick<ProjectData, 'name' | 'summary'>): string {
  return name ?? summary.title;
}

/** `wanted`, numbered if a project outside the trash is called that. */
export function freeName(wanted: string, { projects }: Library): string {
  const taken = new Set(projects.filter(({ trashed }) => !trashed).map(nameOf));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} (${number})`;
  return name;
}

/** Names a project by whatever is left of its record. */
function subjectFor(stored: unknown): string {
  if (v.is(v.object({ name: v.string() }), stored)) return `“${stored.name}”`;
  if (v.is(v.object({ summary: v.object({ title: v.string() }) }), stored)) return `“${stored.summary.title}”`;
  return v.is(v.object({ main: v.string() }), stored) ? `“${stored.main}”` : 'A project whose name is lost';
}

function outsideCopyOf({ outsideCopy, copiedOut, revision, files }: ProjectRecord): string | undefined {
  return outsideCopy ?? (copiedOut === revision && files.length === 1 ? digestOf(files) : undefined);
}

async function getRecord(records: Records, id: string): Promise<ProjectRecord | undefined> {
  const stored = await records.get(keyOf.project(id));
  return stored === undefined ? undefined : required(read(PROJECT, stored), subjectFor(stored));
}

async function listed(records: Records, record: ProjectRecord): Promise<ListedProject> {
  const { id, files } = record;
  const link = read(FOLDER_LINK, await records.get(keyOf.folder(id)));
  const contents = new Set(await records.keys(keyOf.content(id)));
  const digest = digestOf(files);
  return {
    ...record,
    folder: link.fault
      ? undefined
      : { name: link.value.handle.name, isCurrent: digestOf(link.value.agreed) === digest },
    hasOutsideCopy: outsideCopyOf(record) === digest,
    isDamaged: files.some(([, print]) => !contents.has(keyOf.content(id, print))),
  };
}

export function listProjects(storage: ProjectStorage): Promise<Library> {
  return storage.read(async (records) => {
    const projects: ListedProject[] = [];
    const unreadable: Library['unreadable'][number][] = [];
    for (const key of await records.keys(keyOf.project())) {
      const stored = await records.get(key);
      const reading = read(PROJECT, stored);
      if (reading.fault)
        unreadable.push({ ...reading, id: key.slice(keyOf.project().length), subject: subjectFor(stored) });
      else projects.push(await listed(records, reading.value));
    }
    return { projects: projects.sort((a, b) => b.modified - a.modified), unreadable };
  });
}

async function getProject(
  records: Records,
  id: string,
  known?: Pick<Files, 'get'>,
): Promise<StoredProject | undefined> {
  const record = await getRecord(records, id);
  if (!record) return undefined;
  const { name, summary, revision } = record;
  const contents = await getContents(records, id, record, `“${nameOf(record)}”`, known);
  return { id, name, summary, revision, outsideCopy: outsideCopyOf(record), ...contents };
}

/** Throws if it is newer. One that is missing or damaged is no loss, since the files hold all the work. */
async function getDocument(records: Records, project: ProjectData): Promise<DocumentRecord | undefined> {
  const reading = read(DOCUMENT, await records.get(keyOf.document(project.id)));
  return reading.fault === 'damaged' ? undefined : required(reading, `“${nameOf(project)}”`);
}

export function loadProject(storage: ProjectStorage, id: string): Promise<StoredProject | undefined> {
  return storage.read((records) => getProject(records, id));
}

/** As `loadProject`, with its document. Contents that are `known`, by fingerprint, are not read again. */
export function loadForEditing(
  storage: ProjectStorage,
  id: string,
  known?: Pick<Files, 'get'>,
): Promise<StoredProject | undefined> {
  return storage.read(async (records) => {
    const project = await getProject(records, id, known);
    return project && { ...project, document: await getDocument(records, project) };
  });
}

export function storedRevision(storage: ProjectStorage, id: string): Promise<string | undefined> {
  return storage.read(async (records) => (await getRecord(records, id))?.revision);
}

/** Stores again any of a project's files that storage has lost. */
export async function repairProject(storage: ProjectStorage, id: string, files: Files): Promise<void> {
  await storage.write(async (records) => (await getRecord(records, id)) && putContents(records, id, files));
}

/**
 * Stores `project` if the stored one is still at the revision `follows`, and says whether it did.
 * Work on a project that was trashed or deleted meanwhile brings it back.
 */
export function saveProject(
  storage: ProjectStorage,
  project: StoredProject,
  follows: string | undefined,
  now: number = Date.now(),
): Promise<boolean> {
  return storage.write(async (records) => {
    const { id, name, summary, revision, main } = project;
    const before = await getRecord(records, id);
    if (before && before.revision !== follows) return false;
    if (project.document) {
      await getDocument(records, project);
      await records.put(keyOf.document(id), stamp(DOCUMENT, project.document));
    }
    const files = await putContents(records, id, project.files);
    const record = { id, revision, name, summary, main, files, created: before?.created ?? now, modified: now };
    const outsideCopy = project.outsideCopy === digestOf(files) ? project.outsideCopy : before?.outsideCopy;
    const outsideCopyTime = outsideCopy === before?.outsideCopy ? before?.outsideCopyTime : now;
    await records.put(keyOf.project(id), stamp(PROJECT, { ...record, outsideCopy, outsideCopyTime }));
    await keepRoutineVersion(records, before, record);
    await sweepContents(records, id);
    return true;
  });
}

/** Changes what is known about a project, and none of its work. */
export function markProject(
  storage: ProjectStorage,
  id: string,
  marks: Pick<ProjectRecord, 'trashed' | 'outsideCopy' | 'outsideCopyTime'>,
): Promise<void> {
  return storage.write(async (records) => {
    const record = await getRecord(records, id);
    if (record) await records.put(keyOf.project(id), stamp(PROJECT, { ...record, ...marks }));
  });
}

/** Changes what the list says of a project, if it is still at `revision`. It is no new work, so the revision stays. */
export function saveSummary(storage: ProjectStorage, id: string, revision: string, summary: Summary): Promise<void> {
  return storage.write(async (records) => {
    const record = await getRecord(records, id);
    if (record?.revision === revision) await records.put(keyOf.project(id), stamp(PROJECT, { ...record, summary }));
  });
}

/** Deletes a project and its history if it is in the trash or damaged, and says whether it did. Its folder stays. */
export function purgeProject(storage: ProjectStorage, id: string): Promise<boolean> {
  return storage.write(async (records) => {
    const reading = read(PROJECT, await records.get(keyOf.project(id)));
    if (reading.fault ? reading.fault === 'newer' : reading.value.trashed === undefined) return false;
    const parts = [...(await records.keys(keyOf.version(id))), ...(await records.keys(keyOf.content(id)))];
    await Promise.all([keyOf.project(id), keyOf.folder(id), keyOf.document(id), ...parts].map(records.delete));
    return true;
  });
}
