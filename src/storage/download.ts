import type { Bytes } from './files';
import { safeFileName } from './safe-names';

/** Hands a file to the browser's downloads, under a name that every system accepts. */
export function download(name: string, content: Bytes | Blob | string): void {
  const link = document.createElement('a');
  // With any other type, some browsers add an extension of their own.
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = safeFileName(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
