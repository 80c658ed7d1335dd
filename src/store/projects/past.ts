import { unpack } from '../../storage/bundle';
import type { Contents } from '../../storage/files';
import type { VersionRecord } from '../../storage/records';
import { addVersion, type History, listVersions, loadVersion } from '../../storage/versions';
import type { Sources } from '../../../engine/text/sources';
import { useDocument } from '../document';
import { flushDrafts } from '../drafts';
import { replaceSources } from '../edit';
import { record, transact } from '../history';
import { toast } from '../notices';
import { useProject } from './files';
import { telling } from './library';
import { currentContents, saveNow, vault } from './saving';

export type { History, VersionRecord };

const id = (): string => useProject.getState().id!;

export async function keepVersion(
  label: string,
  kind: VersionRecord['kind'] = 'named',
  contents?: Contents,
): Promise<void> {
  flushDrafts();
  await saveNow();
  await addVersion(await vault(), id(), contents ?? currentContents(), { kind, label });
}

export const versions = (): Promise<History | undefined> =>
  telling(async () => (await saveNow(), listVersions(await vault(), id())));
export const versionSources = (version: VersionRecord): Promise<Sources | undefined> =>
  telling(async () => unpack(await loadVersion(await vault(), id(), version)).sources);

/** Makes the open project these files, as one step that undo takes back. */
export function adopt(contents: Contents, label: string): void {
  const { sources, side, others } = unpack(contents);
  const old = useDocument.getState().side;
  transact(label, () => {
    replaceSources({ ...sources, media: useDocument.getState().sources.media }, { label });
    for (const view of new Set([...Object.keys(old.layout), ...Object.keys(side.layout)])) {
      const points = new Map([
        ...Object.keys(old.layout[view] ?? {}).map((key) => [key, undefined] as const),
        ...Object.entries(side.layout[view] ?? {}),
      ]);
      record({ kind: 'layout', view, points }, { label });
    }
    for (const section of new Set([...Object.keys(old.settings), ...Object.keys(side.settings)]))
      record({ kind: 'settings', section, value: side.settings[section] }, { label });
  });
  useProject.setState({ files: others });
}

export function restoreVersion(version: VersionRecord): Promise<unknown> {
  return telling(async () => {
    const contents = await loadVersion(await vault(), id(), version);
    await keepVersion('Before restoring a version', 'safeguard');
    adopt(contents, 'Restore a version');
    toast('The version is restored. What you had is kept in History.', { tone: 'success' });
  });
}
