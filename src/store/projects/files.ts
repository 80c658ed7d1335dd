import { type Bytes, sameBytes, utf8 } from '../../storage/files';
import { leavesProject, mediaType } from '../../storage/paths';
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

/** The paths that begin with `prefix`, in order. */
export function listFiles(prefix = ''): string[] {
  return [...useProject.getState().files.keys()].filter((path) => path.startsWith(prefix)).sort();
}

/** Writes several files as one change, which is saved like any other. `undefined` removes a file. */
export function writeFiles(changes: Iterable<readonly [string, Bytes | string | undefined]>): void {
  const files = new Map(useProject.getState().files);
  let changed = false;
  for (const [path, content] of changes) {
    if (leavesProject(path)) throw new RangeError(`“${path}” is outside the project’s folder.`);
    const bytes = typeof content === 'string' ? utf8(content) : content;
    if (sameBytes(files.get(path), bytes)) continue;
    changed = true;
    if (bytes) files.set(path, bytes);
    else files.delete(path);
  }
  if (changed) useProject.setState({ files });
}

export function writeFile(path: string, content: Bytes | string): void {
  writeFiles([[path, content]]);
}

export function removeFile(path: string): void {
  writeFiles([[path, undefined]]);
}

const urls = new Map<string, { readonly bytes: Bytes; readonly url: string }>();

function newUrl(bytes: Bytes, type: string | undefined): string {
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

useProject.subscribe(() => {
  for (const [path, { bytes, url }] of urls) {
    if (readFile(path) === bytes) continue;
    URL.revokeObjectURL(url);
    urls.delete(path);
  }
});
