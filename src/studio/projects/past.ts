import type { Sources } from '../../../engine/compiler/text/sources';
import { unpack } from '../../storage/bundle';
import { changedPaths, type Contents, type Files, manifestOf } from '../../storage/files';
import { type FileKind, kindOf } from '../../storage/paths';
import type { VersionRecord } from '../../storage/records';
import { addVersion, type History, listVersions, loadVersion } from '../../storage/versions';
import { flushDrafts } from '../drafts';
import { toastChange } from '../history';
import { adopt, currentContents } from './contents';
import { telling } from './library';
import { useProject } from './project';
import { askToPersist, saveNow, vault } from './saving';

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

const id = (): string => useProject.getState().id!;

export async function keepVersion(
  label: string,
  kind: VersionRecord['kind'] = 'named',
  contents?: Contents,
): Promise<void> {
  flushDrafts();
  await saveNow();
  await addVersion(await vault(), id(), contents ?? currentContents(), { kind, label });
  askToPersist();
}

export function versions(): Promise<History | undefined> {
  return telling(async () => {
    await saveNow();
    return listVersions(await vault(), id());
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
export async function previewVersion(version: VersionRecord): Promise<Preview> {
  const contents = await loadVersion(await vault(), id(), version);
  return { sources: unpack(contents).sources, changes: fileChanges(currentContents().files, contents.files) };
}

export function restoreVersion(version: VersionRecord): Promise<unknown> {
  return telling(async () => {
    const project = id();
    const contents = await loadVersion(await vault(), project, version);
    await keepVersion('Before restoring a version', 'safeguard');
    if (id() !== project) return;
    adopt(contents, 'Restore a version');
    toastChange('The version is restored. Undo takes it back, and History keeps what you had.', { tone: 'success' });
  });
}
