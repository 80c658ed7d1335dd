import { mediaIn } from '../../storage/bundle';
import { type Bytes, sameBytes } from '../../storage/files';
import { leavesProject, mediaType } from '../../storage/paths';
import { setMediaPaths, useDocument } from '../document';
import { record } from '../history';
import { useProject } from './project';

export { download } from '../../storage/download';
export type { Bytes } from '../../storage/files';
export { projectId, useProject } from './project';

function tidy(path: string): string {
  return path.replace(/^(\.\/)+/, '');
}

/** A file other than the story's text and its side file. The same bytes come back until it changes. */
export function readFile(path: string): Bytes | undefined {
  return useProject.getState().files.get(tidy(path));
}

/** Writes several files as one change, which is saved and undone like any other. `undefined` removes a file. */
export function writeFiles(changes: Iterable<readonly [string, Bytes | undefined]>, label: string): void {
  const { files: before } = useProject.getState();
  const files = new Map([...new Map(changes)].filter(([path, bytes]) => !sameBytes(before.get(path), bytes)));
  const stray = [...files.keys()].find(leavesProject);
  if (stray) throw new RangeError(`“${stray}” is outside the project’s folder.`);
  if (files.size > 0) record({ kind: 'other-files', files }, { label });
}

const urls = new Map<string, { readonly bytes: Bytes; readonly url: string }>();

export function newUrl(bytes: Bytes, type: string | undefined): string {
  // An SVG under an object URL, opened in a tab of its own, could run scripts with the studio's storage in reach.
  if (type !== 'image/svg+xml') return URL.createObjectURL(new Blob([bytes], { type }));
  return `data:${type},${Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, '0')}`).join('')}`;
}

/** A URL for a sound or image, good until the file changes or the project closes. */
export function mediaUrl(path: string): string | undefined {
  const bytes = readFile(path);
  if (!bytes) return undefined;
  if (!urls.has(path)) urls.set(path, { bytes, url: newUrl(bytes, mediaType(path)) });
  return urls.get(path)!.url;
}

useProject.subscribe(({ files }, previous) => {
  if (files === previous.files) return;
  let isStale = false;
  for (const [path, { bytes, url }] of urls) {
    if (readFile(path) === bytes) continue;
    URL.revokeObjectURL(url);
    urls.delete(path);
    isStale = true;
  }
  // Compiling again also replays the game, which then shows a replaced image.
  const [media, known] = [mediaIn(files), useDocument.getState().sources.media];
  if (isStale || media.size !== known?.size || [...media].some((path) => !known.has(path))) setMediaPaths(media);
});
