import type { Bytes } from '../storage/files';
import { mediaType } from '../storage/paths';
import type { ProjectDocument } from './document/document';

export interface Media {
  /** A file other than the story's text and its sidecar. The same bytes come back until it changes. */
  read(path: string): Bytes | undefined;
  /** A URL for a sound or image, good until the file changes or the project closes. */
  urlOf(path: string): string | undefined;
}

export function newUrl(bytes: Bytes, type: string | undefined): string {
  // An SVG under an object URL, opened in a tab of its own, could run scripts with the studio's storage in reach.
  if (type !== 'image/svg+xml') return URL.createObjectURL(new Blob([bytes], { type }));
  return `data:${type},${Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, '0')}`).join('')}`;
}

export function createMedia(document: ProjectDocument, signal: AbortSignal): Media {
  const urls = new Map<string, { readonly bytes: Bytes; readonly url: string }>();
  const read: Media['read'] = (path) => document.getState().others.get(path.replace(/^(\.\/)+/, ''));

  function revokeStale(): void {
    for (const [path, { bytes, url }] of urls) {
      if (!signal.aborted && read(path) === bytes) continue;
      URL.revokeObjectURL(url);
      urls.delete(path);
    }
  }
  document.subscribe(revokeStale);
  signal.addEventListener('abort', revokeStale);

  return {
    read,
    urlOf(path) {
      const bytes = read(path);
      if (!bytes || signal.aborted) return undefined;
      const entry = urls.get(path) ?? { bytes, url: newUrl(bytes, mediaType(path)) };
      urls.set(path, entry);
      return entry.url;
    },
  };
}
