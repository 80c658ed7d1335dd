import { needsSideFile, pack, unpack } from '../../storage/bundle';
import { changedPaths, type Contents, manifestOf } from '../../storage/files';
import { currentStory, useDocument } from '../document';
import { replaceSources } from '../edit';
import { record, transact } from '../history';
import { entryOf, type SideData } from '../side-data';
import { useProject } from './files';

/** The open project as files. */
export function currentContents(): Contents {
  const { sources, side } = useDocument.getState();
  const { files, packing } = useProject.getState();
  return pack({ sources, side: { ...side }, others: files, ...packing });
}

/** Whether the story's own file is all that the project holds. It is quick, whatever the story's size. */
export function isOneFile(): boolean {
  const { sources, side } = useDocument.getState();
  return sources.files.size === 1 && useProject.getState().files.size === 0 && !needsSideFile({ ...side });
}

function changedKeys(a: Readonly<Record<string, unknown>>, b: Readonly<Record<string, unknown>>): string[] {
  return Object.keys({ ...a, ...b }).filter(
    (key) => JSON.stringify(entryOf(a, key)) !== JSON.stringify(entryOf(b, key)),
  );
}

function adoptSide(side: SideData, label: string): void {
  const old = useDocument.getState().side;
  for (const view of changedKeys(old.layout, side.layout)) {
    const [before, after] = [entryOf(old.layout, view) ?? {}, entryOf(side.layout, view) ?? {}];
    const points = new Map(changedKeys(before, after).map((key) => [key, entryOf(after, key)]));
    record({ kind: 'layout', view, points }, { label });
  }
  for (const section of changedKeys(old.settings, side.settings))
    record({ kind: 'settings', section, value: entryOf(side.settings, section) }, { label });
}

/** Makes the open project these files, as one step that undo takes back. */
export function adopt(contents: Contents, label: string): void {
  const { sources, side, others, encodings, sidePath } = unpack(contents);
  const changed = changedPaths(manifestOf(useProject.getState().files), manifestOf(others));
  const files = new Map(changed.map((path) => [path, others.get(path)]));
  transact(label, () => {
    replaceSources(sources, { label });
    // Positions follow renames, so a large story has to be compiled before they are compared.
    if (Object.keys(useDocument.getState().side.layout).length > 0) currentStory();
    adoptSide(side, label);
    record({ kind: 'other-files', files, packing: { encodings, sidePath } }, { label });
  });
}
