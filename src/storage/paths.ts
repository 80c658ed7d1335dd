export type FileKind = 'story' | 'chord' | 'sound' | 'image' | 'tests' | 'side' | 'other';

const MEDIA_TYPES = new Map([
  ['wav', 'audio/wav'],
  ['mp3', 'audio/mpeg'],
  ['ogg', 'audio/ogg'],
  ['oga', 'audio/ogg'],
  ['opus', 'audio/ogg'],
  ['m4a', 'audio/mp4'],
  ['aac', 'audio/aac'],
  ['flac', 'audio/flac'],
  ['weba', 'audio/webm'],
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['gif', 'image/gif'],
  ['webp', 'image/webp'],
  ['avif', 'image/avif'],
  ['bmp', 'image/bmp'],
  ['svg', 'image/svg+xml'],
]);

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? '';
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[^./]+$/, '');
}

export function mediaType(path: string): string | undefined {
  return MEDIA_TYPES.get(extensionOf(path));
}

/** The extensions of the sounds and images that a project can hold. */
export function mediaExtensions(kind: 'sound' | 'image'): string[] {
  return [...MEDIA_TYPES.keys()].filter((extension) => kindOf(`.${extension}`) === kind);
}

export function kindOf(path: string): FileKind {
  const extension = extensionOf(path);
  if (extension === 'story' || extension === 'chord') return extension;
  if (/\.fretboard(\.v\d+)?\.json$/i.test(path)) return 'side';
  if (/\.tests(\.json$|\/)/i.test(path)) return 'tests';
  const type = mediaType(path);
  if (type) return type.startsWith('audio') ? 'sound' : 'image';
  return 'other';
}

/** What systems and tools leave in folders, which is nobody's work. */
export function isClutter(path: string): boolean {
  return path.split('/').some((part) => /^(\.(?!\.?$).*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/.test(part));
}

export function leavesProject(path: string): boolean {
  return /^([/\\]|[a-z]:)/i.test(path) || path.split(/[/\\]/).includes('..');
}

const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069<>:"\\|?*]/gu;
const RESERVED_BY_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A name that every system accepts. Letters of any script stay. */
export function safeFileName(name: string): string {
  const plain = name.normalize('NFC').replace(UNSAFE, '-').replaceAll('/', '-');
  const extension = /\.[a-z0-9]{1,9}$/i.exec(plain)?.[0] ?? '';
  // Sixty characters fit the 255 bytes that file systems allow, in any script.
  const letters = Array.from(plain.slice(0, plain.length - extension.length)).slice(0, 60);
  const stem = letters.join('').replace(/^[. ]+|[. ]+$/g, '') || 'story';
  return (RESERVED_BY_WINDOWS.test(stem) ? `_${stem}` : stem) + extension;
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
