import { type Addition, planAdditions } from '../../storage/additions';
import type { Bytes } from '../../storage/files';
import { explain } from '../../storage/format';
import { checkLimits } from '../../storage/limits';
import { baseName, extensionOf, freePath, mediaExtensions, mediaType } from '../../storage/paths';
import type { Project } from '../project';
import { checkDecodes } from './decoding';
import { READ_ONLY } from '../read-only';
import { replaceContents } from '../replacing';
import { nameOnAdding } from '../script-languages';

export type { Addition };

export interface Added {
  /** The paths at which the project now has the files. */
  readonly paths: readonly string[];
  /** Files with the name of one that the project has. They wait for the designer to choose. */
  readonly clashes: readonly Addition[];
  /** A sentence for each file that was not added. */
  readonly problems: readonly string[];
}

/** For a file picker's `accept`. */
export function acceptedMedia(...kinds: ('sound' | 'image')[]): string {
  return kinds.flatMap((kind) => mediaExtensions(kind).map((extension) => `.${extension}`)).join(',');
}

function subjectFor(files: readonly Pick<Addition, 'path'>[]): string {
  return files.length === 1 ? `“${files[0]?.path}” was` : `${files.length} files were`;
}

function put(project: Project, additions: readonly Pick<Addition, 'path' | 'bytes'>[], verb: 'Add' | 'Replace'): void {
  if (additions.length === 0) return;
  const { main, files } = project.document.contents();
  const added = additions.map(({ path, bytes }) => [path, bytes] as const);
  replaceContents(
    project,
    { main, files: new Map([...files, ...added]) },
    `${verb} ${added.length === 1 ? 'a file' : 'files'}`,
  );
  project.history.toast(`${subjectFor(additions)} ${verb === 'Add' ? 'added to the project' : 'replaced'}.`, 'success');
}

async function readEach(picked: readonly File[], problems: string[]): Promise<[string, Bytes][]> {
  const read: [string, Bytes][] = [];
  for (const file of picked) {
    try {
      checkLimits('It', [file.size]);
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (bytes.length > 0) await checkDecodes(file.name, bytes);
      read.push([file.name, bytes]);
    } catch (error) {
      problems.push(`“${file.name}” was not added. ${explain(error)}`);
    }
  }
  return read;
}

/** Adds sounds, images, tests, translations and `.chord` files to the open project as one step of undo. It replaces nothing. */
export async function addFiles(project: Project, picked: readonly File[]): Promise<Added> {
  if (project.edits.isReadOnly()) return { paths: [], clashes: [], problems: [READ_ONLY] };
  const problems: string[] = [];
  const read = await readEach(picked, problems);
  await project.drafts.flush();
  const wanted = (await project.story.ask('fileUses', undefined))?.media ?? [];
  const named = read.map(([name, bytes]) => [nameOnAdding(project, name, bytes), bytes] as const);
  const { accepted, refused } = planAdditions(named, project.document.contents().files, wanted);
  const those = (comparison: Addition['comparison']): Addition[] =>
    accepted.filter((one) => one.comparison === comparison);
  put(project, those('new'), 'Add');
  if (those('same').length > 0) project.notices.toast(`${subjectFor(those('same'))} in the project already.`);
  return {
    paths: [...those('new'), ...those('same')].map(({ path }) => path),
    clashes: those('differs'),
    problems: [...problems, ...refused],
  };
}

/** Removes a file other than the text and the sidecar, and offers to bring it back. */
export function removeFile({ document, edits, history }: Project, path: string): void {
  const bytes = document.getState().others.get(path);
  if (!bytes) return;
  edits.writeFiles([[path, undefined]], 'Delete a file');
  history.toast(`“${path}” was removed.`);
}

/** Puts the files in place of those of their names, and gives those. */
export function replaceFiles(project: Project, clashes: readonly Addition[]): string[] {
  put(project, clashes, 'Replace');
  return clashes.map(({ path }) => path);
}

/** Adds the files under numbered names, and gives those. */
export function keepBoth(project: Project, clashes: readonly Addition[]): string[] {
  const taken = [...project.document.contents().files.keys()];
  const renamed = clashes.map(({ path, bytes }) => {
    const free = freePath(path, taken);
    taken.push(free);
    return { path: free, bytes };
  });
  put(project, renamed, 'Add');
  return renamed.map(({ path }) => path);
}

/** Gives a sound or image new content under its old name, whatever the picked file is called. Gives any problems. */
export async function replaceFile(project: Project, path: string, picked: File): Promise<readonly string[]> {
  if (mediaType(picked.name) !== mediaType(path))
    return [
      `“${picked.name}” cannot replace “${path}”, which is a .${extensionOf(path)} file. Add it, and change the Path.`,
    ];
  const problems: string[] = [];
  const renamed = (await readEach([picked], problems)).map(([, bytes]) => [baseName(path), bytes] as const);
  const { accepted, refused } = planAdditions(renamed, project.document.contents().files, [path]);
  if (accepted[0]?.comparison === 'same') project.notices.toast(`“${picked.name}” is the same as “${path}”.`);
  else replaceFiles(project, accepted);
  return [...problems, ...refused];
}
