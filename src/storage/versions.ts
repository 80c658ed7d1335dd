import { quote, series } from '../../engine/compiler/text/wording';
import { getContents, putContents } from './contents';
import { changedPaths, type Contents } from './files';
import { read, stamp } from './format';
import { kindOf } from './paths';
import { keyOf, newId, PROJECT, type ProjectRecord, VERSION, type VersionRecord } from './records';
import { expiredVersions, ROUTINE_INTERVAL } from './retention';
import type { Records, ProjectStorage } from './project-storage';

export interface History {
  /** Latest first. */
  readonly versions: readonly VersionRecord[];
  /** How many are damaged or of a newer format. They are left as they are. */
  readonly unreadable: number;
}

export async function getHistory(records: Records, project: string): Promise<History> {
  const stored = await Promise.all((await records.keys(keyOf.version(project))).map(records.get));
  const versions = stored.map((record) => read(VERSION, record)).flatMap((one) => (one.fault ? [] : [one.value]));
  return { versions: versions.sort((a, b) => b.time - a.time), unreadable: stored.length - versions.length };
}

async function putVersion(records: Records, project: string, version: VersionRecord): Promise<void> {
  await records.put(keyOf.version(project, version.id), stamp(VERSION, version));
  const head = read(PROJECT, await records.get(keyOf.project(project)));
  const { versions } = await getHistory(records, project);
  const expired = expiredVersions(versions, head.fault ? [] : head.value.files, version.time);
  await Promise.all(expired.map(({ id }) => records.delete(keyOf.version(project, id))));
}

function storyBytes({ main, files }: ProjectRecord): number {
  return parseInt(new Map(files).get(main) ?? '0', 36);
}

const isLargeDeletion = (before: number, after: number): boolean => before - after > Math.min(1000, before / 2);

/**
 * The version owed to files that a save deletes or replaces. Text, translations and card positions change too often
 * for one each.
 */
function versionForLosses(
  before: ProjectRecord,
  after: ProjectRecord,
): Pick<VersionRecord, 'kind' | 'label'> | undefined {
  const now = new Map(after.files);
  const lost = before.files.filter(([path, print]) => {
    if (kindOf(path) === 'sidecar' || now.get(path) === print) return false;
    if (kindOf(path) === 'translation' && now.has(path))
      return isLargeDeletion(parseInt(print, 36), parseInt(now.get(path) ?? '0', 36));
    return !now.has(path) || !(path === before.main || kindOf(path) === 'chord');
  });
  if (lost.length === 0) return undefined;
  // Each recorded test rewrites its file, and must not crowd out the safeguards.
  const onlyTestsGrew = lost.every(
    ([path, print]) => kindOf(path) === 'tests' && parseInt(now.get(path) ?? '0', 36) > parseInt(print, 36),
  );
  const verb = lost.some(([path]) => now.has(path)) ? 'changing' : 'deleting';
  const names = series(
    lost.map(([path]) => quote(path)),
    'and',
    2,
  );
  return { kind: onlyTestsGrew ? 'routine' : 'safeguard', label: `Before ${verb} ${names}` };
}

/** Keeps a new project as it began, and later what a save replaces: now and then, and before a file or much text goes. */
export async function keepRoutineVersion(
  records: Records,
  before: ProjectRecord | undefined,
  after: ProjectRecord,
): Promise<void> {
  const { main, files, modified: time } = before ?? after;
  const keep = (kind: VersionRecord['kind'], label: string): Promise<void> =>
    putVersion(records, after.id, { id: newId(), time, kind, label, main, files });
  if (!before) return keep('routine', 'First version');
  const [latest] = (await getHistory(records, after.id)).versions;
  if (latest && changedPaths(new Map(latest.files), new Map(files)).length === 0) return;
  if (isLargeDeletion(storyBytes(before), storyBytes(after))) {
    return keep('safeguard', 'Before a large deletion');
  }
  const owed = versionForLosses(before, after);
  if (owed) return keep(owed.kind, owed.label);
  if (!latest || after.modified - latest.time >= ROUTINE_INTERVAL) return keep('routine', 'Automatic version');
}

export function addVersion(
  storage: ProjectStorage,
  project: string,
  contents: Contents,
  { kind, label, time = Date.now() }: Pick<VersionRecord, 'kind' | 'label'> & { readonly time?: number },
): Promise<void> {
  return storage.write(async (records) => {
    const files = await putContents(records, project, contents.files);
    await putVersion(records, project, { id: newId(), time, kind, label, main: contents.main, files });
  });
}

export function listVersions(storage: ProjectStorage, project: string): Promise<History> {
  return storage.read((records) => getHistory(records, project));
}

export function loadVersion(storage: ProjectStorage, project: string, version: VersionRecord): Promise<Contents> {
  return storage.read((records) => getContents(records, project, version, `The version “${version.label}”`));
}
