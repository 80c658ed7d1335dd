import type { Sources } from '../../../engine/compiler/text/sources';
import { unpack } from '../../storage/bundle';
import { changedPaths, type Contents, type Files, manifestOf } from '../../storage/files';
import { type FileKind, kindOf } from '../../storage/paths';
import type { VersionRecord } from '../../storage/records';
import { addVersion, type History, listVersions, loadVersion } from '../../storage/versions';
import type { Project } from '../project';
import { replaceContents } from '../replacing';

export type { History, VersionRecord };

export interface FileChange {
  /** A folder of tests counts as one file, and ends in a slash. */
  readonly path: string;
  readonly kind: FileKind;
  readonly change: 'added' | 'removed' | 'changed';
}

/** What restoring a version would do. */
export interface Preview {
  readonly sources: Sources;
  readonly changes: readonly FileChange[];
}

export async function keepVersion(
  project: Project,
  label: string,
  kind: VersionRecord['kind'] = 'named',
  contents?: Contents,
): Promise<void> {
  await project.drafts.flush();
  await project.saving.saveNow();
  await addVersion(await project.connection.projects(), project.id, contents ?? project.document.contents(), {
    kind,
    label,
  });
  project.connection.askToPersist();
}

export function keepNamedVersion(project: Project, name: string): Promise<unknown> {
  return project.notices.reportErrors(async () => {
    await keepVersion(project, name.trim() || 'Named version');
    project.notices.toast('The version is kept in History.', { tone: 'success' });
  });
}

export function loadHistory(project: Project): Promise<History | undefined> {
  return project.notices.reportErrors(async () => {
    await project.drafts.flush();
    await project.saving.saveNow();
    return listVersions(await project.connection.projects(), project.id);
  });
}

export function fileChanges(from: Files, to: Files): FileChange[] {
  const listedAs = (path: string): string => path.replace(/(?<=\.tests\/).*/, '');
  const [before, after] = [new Set([...from.keys()].map(listedAs)), new Set([...to.keys()].map(listedAs))];
  return [...new Set(changedPaths(manifestOf(from), manifestOf(to)).map(listedAs))].map((path) => {
    const kind = kindOf(path);
    if (!before.has(path)) return { path, kind, change: 'added' };
    return { path, kind, change: after.has(path) ? 'changed' : 'removed' };
  });
}

/** Rejects, with words for the designer, if the version is damaged. */
export async function previewVersion(project: Project, version: VersionRecord): Promise<Preview> {
  const contents = await loadVersion(await project.connection.projects(), project.id, version);
  return { sources: unpack(contents).sources, changes: fileChanges(project.document.contents().files, contents.files) };
}

export function restoreVersion(project: Project, version: VersionRecord): Promise<unknown> {
  return project.notices.reportErrors(async () => {
    const contents = await loadVersion(await project.connection.projects(), project.id, version);
    await keepVersion(project, 'Before restoring a version', 'safeguard');
    if (project.signal.aborted) return;
    replaceContents(project, contents, 'Restore a version');
    project.history.toast('The version is restored. Undo takes it back, and History keeps what you had.', 'success');
  });
}
