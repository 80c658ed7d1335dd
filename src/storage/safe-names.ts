// Apart from `paths.ts`, which reaches the compiler: the published player uses this, and carries no compiler.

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
