import { extensionOf, MEDIA_TYPES, mediaKindOf } from '../../engine/language/media-types';
import { safeFileName } from './safe-names';

export { safeFileName };
export { extensionOf, mediaType } from '../../engine/language/media-types';

export type FileKind =
  'story' | 'chord' | 'sound' | 'image' | 'tests' | 'sidecar' | 'playthrough' | 'translation' | 'other';

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[^./]+$/, '');
}

/** Where a story's side file is. */
export function sidecarPathOf(story: string): string {
  return `${withoutExtension(story)}.fretboard.json`;
}

/** The extensions of the sounds and images that a project can hold. */
export function mediaExtensions(kind: 'sound' | 'image'): string[] {
  return [...MEDIA_TYPES.keys()].filter((extension) => kindOf(`.${extension}`) === kind);
}

export function kindOf(path: string): FileKind {
  const extension = extensionOf(path);
  if (extension === 'story' || extension === 'chord') return extension;
  if (/\.fretboard(\.v\d+)?\.json$/i.test(path)) return 'sidecar';
  if (/\.tests(\.json$|\/)/i.test(path)) return 'tests';
  if (/\.playthrough[^./]*\.json$/i.test(path)) return 'playthrough';
  if (/\.translation\.json$/i.test(path)) return 'translation';
  return mediaKindOf(path) ?? 'other';
}

/** What systems and tools leave in folders, which is nobody's work. */
export function isClutter(path: string): boolean {
  return path.split('/').some((part) => /^(\.(?!\.?$).*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/.test(part));
}

export function leavesProject(path: string): boolean {
  return /^([/\\]|[a-z]:)/i.test(path) || path.split(/[/\\]/).includes('..');
}

/** "The Tide Mill" gives "the-tide-mill". */
export function stemForTitle(title: string): string {
  const words =
    title
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return safeFileName(words.join('-'));
}

/** `path`, numbered if need be. Names that differ only by case are one name on most disks. */
export function freePath(path: string, taken: Iterable<string>): string {
  const used = new Set([...taken].map((name) => name.toLowerCase()));
  const stem = withoutExtension(path);
  let free = path;
  for (let number = 2; used.has(free.toLowerCase()); number++) free = `${stem}-${number}${path.slice(stem.length)}`;
  return free;
}
