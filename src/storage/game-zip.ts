import type { Bytes } from './files';
import { writeZip } from './zip';

// As https://itch.io/docs/creators/html5 asks. One short-named file can pass none of its other limits.
const ENTRY = 'index.html';
const LARGEST_FILE_MB = 200;

export function writeGameZip(page: Bytes): Promise<Bytes> {
  return writeZip(new Map([[ENTRY, page]]));
}

export function zipWarning(pageSize: number): string | undefined {
  return pageSize > LARGEST_FILE_MB * 1e6
    ? `itch.io takes no file over ${LARGEST_FILE_MB} MB, and the game is ${Math.ceil(pageSize / 1e6)} MB. Use smaller sounds and images.`
    : undefined;
}
