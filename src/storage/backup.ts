import * as v from 'valibot';
import { type Bytes, type Contents, digestOf, type Files, fingerprint, manifestOf, utf8 } from './files';
import { explain, type Format, readJson, refuse, type Report, required, stamp } from './format';
import { freePath, stemForTitle } from './paths';
import { type ProjectData, listProjects, loadProject, nameOf } from './projects';
import { Id, type ProjectRecord, VERSION_KINDS, type VersionRecord } from './records';
import type { ProjectStorage } from './project-storage';
import { listVersions, loadVersion } from './versions';

export const BACKUP_INDEX = 'fretboard-backup.json';

const BackedUpVersion = v.object({
  label: v.string(),
  time: v.number(),
  kind: v.picklist(VERSION_KINDS),
  main: v.string(),
  files: v.array(v.tuple([v.string(), v.string()])),
});
const Entry = v.object({
  folder: v.string(),
  main: v.string(),
  name: v.optional(v.string()),
  trashed: v.optional(v.number()),
  versions: v.array(BackedUpVersion),
  // Older backups lack these.
  id: v.optional(Id),
  created: v.optional(v.number()),
  modified: v.optional(v.number()),
});
type Entry = v.InferOutput<typeof Entry>;
/** Latest first. */
const Index = v.object({ projects: v.array(Entry) });
const BACKUP: Format<v.InferOutput<typeof Index>> = { schema: Index, migrations: [] };

export interface BackedUp extends Contents, Pick<ProjectRecord, 'name' | 'trashed' | 'created' | 'modified'> {
  readonly id: string | undefined;
  /** How the id began. Older backups have no more of it than this. */
  readonly idStart: string | undefined;
  readonly versions: readonly (Contents & Pick<VersionRecord, 'kind' | 'label' | 'time'>)[];
}

export interface Backup {
  readonly files: Files;
  /** The digest of each project that it holds, by id. */
  readonly digests: ReadonlyMap<string, string>;
  /** A sentence for each project or part of a history that had to be left out. */
  readonly problems: readonly string[];
}

/** Puts the contents of each version that can be read into `files`, and counts those that cannot. */
async function copyHistory(
  storage: ProjectStorage,
  id: string,
  files: Map<string, Bytes>,
): Promise<{ versions: Entry['versions']; lost: number }> {
  const history = await listVersions(storage, id);
  const versions: Entry['versions'] = [];
  for (const version of history.versions) {
    const contents = await loadVersion(storage, id, version).catch(() => undefined);
    if (!contents) continue;
    for (const bytes of contents.files.values()) files.set(`history/${fingerprint(bytes)}`, bytes);
    const { id: _id, ...entry } = version;
    versions.push(entry);
  }
  return { versions, lost: history.unreadable + history.versions.length - versions.length };
}

/**
 * A plain folder for each project, and under `history/` each content that a version lists.
 * `unsaved` is work that storage would not take, and stands in for what is stored of that project.
 */
export async function makeBackup(storage: ProjectStorage, unsaved?: ProjectData): Promise<Backup> {
  const library = await listProjects(storage);
  const files = new Map<string, Bytes>();
  const digests = new Map<string, string>();
  const problems = library.unreadable.map(({ subject, reason }) => `${subject} ${reason}.`);
  const projects: Entry[] = [];

  async function add(project: ProjectData, dates: Pick<Entry, 'created' | 'modified' | 'trashed'>): Promise<void> {
    const { id, name, main } = project;
    const taken = projects.map(({ folder }) => folder);
    const folder = freePath(`${stemForTitle(nameOf(project))}-${id.slice(0, 6)}`, taken);
    const { versions, lost } = await copyHistory(storage, id, files);
    if (lost > 0) problems.push(`${lost} of the versions in the history of “${nameOf(project)}” cannot be read.`);
    for (const [path, bytes] of project.files) files.set(`${folder}/${path}`, bytes);
    digests.set(id, digestOf(manifestOf(project.files)));
    projects.push({ folder, id, main, name, ...dates, versions });
  }

  if (unsaved) {
    const created = library.projects.find(({ id }) => id === unsaved.id)?.created;
    await add(unsaved, { created, modified: Date.now() });
  }
  for (const { id, created, modified, trashed } of library.projects) {
    if (id === unsaved?.id) continue;
    try {
      const project = await loadProject(storage, id);
      if (project) await add(project, { created, modified, trashed });
    } catch (error) {
      problems.push(explain(error));
    }
  }
  return { files: files.set(BACKUP_INDEX, utf8(JSON.stringify(stamp(BACKUP, { projects })))), digests, problems };
}

function versionsIn(files: Files, entry: Entry): BackedUp['versions'] {
  return entry.versions.flatMap((version) => {
    const found = version.files.flatMap(([path, print]) => {
      const bytes = files.get(`history/${print}`);
      return bytes ? [[path, bytes] as const] : [];
    });
    return found.length === version.files.length ? [{ ...version, files: new Map(found) }] : [];
  });
}

/** The projects in a backup, latest first. With `onDamaged`, what is missing is reported and the rest is given. */
export function readBackup(files: Files, onDamaged: Report = refuse): BackedUp[] {
  const index = required(readJson(BACKUP, new TextDecoder().decode(files.get(BACKUP_INDEX))), 'This backup');
  const projects: BackedUp[] = [];
  for (const entry of index.projects) {
    const { folder, id, main, name, trashed } = entry;
    const own = [...files].filter(([path]) => path.startsWith(`${folder}/`));
    if (!files.has(`${folder}/${main}`)) {
      onDamaged(`This backup is damaged: it lacks “${folder}/${main}”.`);
      continue;
    }
    const versions = versionsIn(files, entry);
    const lost = entry.versions.length - versions.length;
    if (lost > 0) onDamaged(`This backup is damaged: it lacks ${lost} of the versions of “${name ?? main}”.`);
    // Without dates, its history says roughly when, and its place in the list keeps the order.
    const latest = (projects.at(-1)?.modified ?? Date.now()) - 1;
    const modified = entry.modified ?? Math.min(entry.versions[0]?.time ?? latest, latest);
    projects.push({
      id,
      idStart: /-(\w+)$/.exec(folder)?.[1],
      main,
      name,
      trashed,
      created: entry.created ?? Math.min(entry.versions.at(-1)?.time ?? modified, modified),
      modified,
      files: new Map(own.map(([path, bytes]) => [path.slice(folder.length + 1), bytes])),
      versions,
    });
  }
  return projects;
}
