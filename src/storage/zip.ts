import {
  type Entry,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Bytes, Contents, Files } from './files';
import { FileError, refuse, type Report } from './format';
import { checkLimits, type Limits, PROJECT_LIMITS } from './limits';
import { isClutter, leavesProject, mediaType } from './paths';

// The browser's own streams do the packing, so workers would only add a script to fetch.
const OPTIONS = { useWebWorkers: false } as const;

export function isZip(bytes: Bytes): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

async function entriesOf(name: string, zip: Bytes): Promise<Entry[]> {
  try {
    // Paths are checked below, where the message can name the one at fault.
    return await new ZipReader(new Uint8ArrayReader(zip), OPTIONS).getEntries({ filenameValidation: 'tolerant' });
  } catch {
    throw new FileError(`“${name}” is damaged or cut short: its list of files cannot be read.`);
  }
}

/** Nothing for a file that is not the size, or has not the checksum, that the zip gives for it. */
async function unpack(name: string, entry: FileEntry): Promise<Bytes | undefined> {
  if (entry.encrypted) throw new FileError(`“${name}” has a password. Unpack it, and open the files.`);
  try {
    // In the first release's zips, a flag differs between a file's own header and the directory.
    return await entry.getData(new Uint8ArrayWriter(), { checkCrc32: true, strictness: 'tolerant' });
  } catch (error) {
    if (error instanceof Error && error.message === ERR_UNSUPPORTED_COMPRESSION)
      throw new FileError(`“${name}” is packed in a way that Fretboard cannot read. Unpack it, and open the files.`);
    return undefined;
  }
}

/** The paths in a zip, without unpacking it. */
export async function zipPaths(name: string, zip: Bytes): Promise<string[]> {
  return (await entriesOf(name, zip)).map(({ filename }) => filename);
}

function pathOf({ filename }: Entry): string {
  return filename
    .replace(/[\\/]+/g, '/')
    .replace(/(?<=^|\/)(\.\/)+/g, '')
    .normalize('NFC');
}

function isProjectFile(entry: Entry): entry is FileEntry {
  const path = pathOf(entry);
  return !entry.directory && path !== '' && !path.endsWith('/') && !isClutter(path);
}

/**
 * Every file of the zip called `name`, or an error that says why it gives none.
 * With `onDamaged`, a file that fails its checksum is reported and left out.
 */
export async function readZip(
  name: string,
  zip: Bytes,
  limits: Limits = PROJECT_LIMITS,
  onDamaged: Report = refuse,
): Promise<Files> {
  const all = await entriesOf(name, zip);
  const stray = all.find(({ filename }) => leavesProject(filename));
  if (stray) throw new FileError(`“${name}” names a path outside the project: “${stray.filename}”.`);
  const entries = all.filter(isProjectFile);
  const sizes = entries.map(({ uncompressedSize }) => uncompressedSize);
  checkLimits(`Unpacked, “${name}”`, sizes, limits);

  const files = new Map<string, Bytes>();
  for (const entry of entries) {
    const path = pathOf(entry);
    if (files.has(path)) throw new FileError(`“${name}” holds two files called “${path}”.`);
    const bytes = await unpack(name, entry);
    if (bytes) files.set(path, bytes);
    else onDamaged(`“${name}” is damaged: “${path}” does not match its checksum.`);
  }
  return files;
}

export async function writeZip(files: Files): Promise<Bytes> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { ...OPTIONS, dataDescriptor: false });
  for (const [path, bytes] of files) {
    const isPackedAlready = mediaType(path) && !/\.(wav|svg|bmp)$/i.test(path);
    await zip.add(path, new Uint8ArrayReader(bytes), isPackedAlready ? { level: 0 } : {});
  }
  return zip.close();
}

/** The story comes first, which is how it is found again if its name does not end in `.story`. */
export function writeProjectZip({ main, files }: Contents): Promise<Bytes> {
  return writeZip(new Map([...[...files].filter(([path]) => path === main), ...files]));
}
