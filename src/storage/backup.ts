import * as v from 'valibot';
import { type Bytes, type Contents, type Files, fingerprint, utf8 } from './files';
import { FileError, type Format, readJson, required, stamp } from './format';
import { stemForTitle } from './paths';
import { listProjects, loadProject } from './projects';
import type { VersionRecord } from './records';
import type { Vault } from './vault';
import { listVersions, loadVersion } from './versions';

export const BACKUP_INDEX = 'fretboard-backup.json';

const Past = v.object({
  label: v.string(),
  time: v.number(),
  kind: v.picklist(['routine', 'safeguard', 'named']),
  main: v.string(),
  files: v.array(v.tuple([v.string(), v.string()])),
});
const Index = v.object({
  projects: v.array(
    v.object({
      folder: v.string(),
      main: v.string(),
      name: v.optional(v.string()),
      trashed: v.optional(v.number()),
      versions: v.array(Past),
    }),
  ),
});
export const BACKUP: Format<v.InferOutput<typeof Index>> = { schema: Index, migrations: [] };

export interface BackedUp extends Contents {
  readonly name?: string | undefined;
  readonly trashed?: number | undefined;
  readonly versions: readonly (Contents & Pick<VersionRecord, 'kind' | 'label' | 'time'>)[];
}

/** A plain folder for each project, and under `history/` each content that a version lists. */
export async function makeBackup(vault: Vault): Promise<Files> {
  const files = new Map<string, Bytes>();
  const projects = [];
  for (const { id, name, summary, trashed } of (await listProjects(vault)).projects) {
    const project = (await loadProject(vault, id))!;
    const folder = `${stemForTitle(name ?? summary.title)}-${id.slice(0, 6)}`;
    const { versions } = await listVersions(vault, id);
    for (const [path, bytes] of project.files) files.set(`${folder}/${path}`, bytes);
    for (const version of versions)
      for (const bytes of (await loadVersion(vault, id, version)).files.values())
        files.set(`history/${fingerprint(bytes)}`, bytes);
    projects.push({
      folder,
      main: project.main,
      name,
      trashed,
      versions: versions.map(({ id: _id, ...rest }) => rest),
    });
  }
  return files.set(BACKUP_INDEX, utf8(JSON.stringify(stamp(BACKUP, { projects }))));
}

export function readBackup(files: Files): BackedUp[] {
  const { projects } = required(readJson(BACKUP, new TextDecoder().decode(files.get(BACKUP_INDEX))), 'This backup');
  const content = (path: string): Bytes => {
    if (!files.has(path)) throw new FileError(`This backup is damaged: it lacks “${path}”.`);
    return files.get(path)!;
  };
  return projects.map(({ folder, versions, ...rest }) => ({
    ...rest,
    files: new Map([
      [rest.main, content(`${folder}/${rest.main}`)],
      ...[...files]
        .filter(([path]) => path.startsWith(`${folder}/`))
        .map(([path, bytes]) => [path.slice(folder.length + 1), bytes] as const),
    ]),
    versions: versions.map((version) => ({
      ...version,
      files: new Map(version.files.map(([path, print]) => [path, content(`history/${print}`)])),
    })),
  }));
}
