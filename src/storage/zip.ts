import { gzipSync, Inflate, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import type { Bytes, Contents, Files } from './files';
import { FileError, refuse, type Report } from './format';
import { checkLimits, type Limits, PROJECT_LIMITS } from './limits';
import { isClutter, leavesProject, mediaType } from './paths';
import { readZipDirectory, type ZipEntry } from './zip-directory';

const STORED = 0;
const DEFLATED = 8;
/** Deflate grows at most a thousandfold, so an entry that lies about its size is caught within 16 MB. */
const SIP = 16 * 1024;

export function isZip(bytes: Bytes): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** fflate exports no CRC-32, but ends each gzip with one. */
function checksumOf(bytes: Bytes): number {
  const gzip = gzipSync(bytes, { level: 0 });
  return new DataView(gzip.buffer, gzip.byteOffset).getUint32(gzip.length - 8, true);
}

function inflate({ packed, size }: ZipEntry): Bytes {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    // Throws when there is more than the entry declared.
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += SIP) stream.push(packed.subarray(at, at + SIP), at + SIP >= packed.length);
  return bytes;
}

function unpack(entry: ZipEntry): Bytes | undefined {
  try {
    const bytes = entry.method === STORED ? entry.packed.slice(0, entry.size) : inflate(entry);
    return checksumOf(bytes) === entry.checksum ? bytes : undefined;
  } catch {
    return undefined;
  }
}

function directoryOf(name: string, zip: Bytes): ZipEntry[] {
  try {
    return readZipDirectory(zip);
  } catch {
    throw new FileError(`“${name}” is damaged or cut short: its list of files cannot be read.`);
  }
}

/** The paths in a zip, without unpacking it. */
export function zipPaths(name: string, zip: Bytes): string[] {
  return directoryOf(name, zip).map((entry) => entry.name);
}

/**
 * Every file of the zip called `name`, or an error that says why it gives none.
 * With `onDamaged`, a file that fails its checksum is reported and left out.
 */
export function readZip(name: string, zip: Bytes, limits: Limits = PROJECT_LIMITS, onDamaged: Report = refuse): Files {
  const all = directoryOf(name, zip);
  const stray = all.find((entry) => leavesProject(entry.name));
  if (stray) throw new FileError(`“${name}” names a path outside the project: “${stray.name}”.`);
  const entries = all
    .map((entry) => ({ ...entry, name: entry.name.replace(/[\\/]+/g, '/').replace(/(?<=^|\/)(\.\/)+/g, '') }))
    .filter((entry) => entry.name !== '' && !entry.name.endsWith('/') && !isClutter(entry.name));
  const sizes = entries.map((entry) => entry.size);
  checkLimits(`Unpacked, “${name}”`, sizes, limits);

  const files = new Map<string, Bytes>();
  for (const entry of entries) {
    const path = entry.name.normalize('NFC');
    if (entry.encrypted || (entry.method !== STORED && entry.method !== DEFLATED)) {
      const how = entry.encrypted ? 'has a password' : 'is packed in a way that Fretboard cannot read';
      throw new FileError(`“${name}” ${how}. Unpack it, and open the files.`);
    }
    if (files.has(path)) throw new FileError(`“${name}” holds two files called “${path}”.`);
    const bytes = unpack(entry);
    if (bytes) files.set(path, bytes);
    else onDamaged(`“${name}” is damaged: “${path}” does not match its checksum.`);
  }
  return files;
}

export function writeZip(files: Files): Bytes {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [path, bytes] of files) {
    const entry = mediaType(path) && !/\.(wav|svg|bmp)$/i.test(path) ? new ZipPassThrough(path) : new ZipDeflate(path);
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** The story comes first, which is how it is found again if its name does not end in `.story`. */
export function writeProjectZip({ main, files }: Contents): Bytes {
  return writeZip(new Map([...[...files].filter(([path]) => path === main), ...files]));
}
