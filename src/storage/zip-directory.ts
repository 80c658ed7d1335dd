import type { Bytes } from './files';

/** What a zip's directory says of one file. fflate reads it too, but passes on no checksum. */
export interface ZipEntry {
  readonly name: string;
  readonly method: number;
  readonly encrypted: boolean;
  readonly checksum: number;
  readonly size: number;
  readonly packed: Bytes;
}

const END = 0x06054b50;
const END_64_LOCATOR = 0x07064b50;
const ENTRY = 0x02014b50;
const IN_ZIP_64 = 0xffffffff;

function decodeName(bytes: Bytes): string {
  try {
    // Many tools write UTF-8 without setting the flag that says so.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Throws a `RangeError` if the directory is missing or points outside the zip. */
export function readZipDirectory(zip: Bytes): ZipEntry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));

  let end = zip.length - 22;
  while (u32(end) !== END) end--;
  const end64 = end >= 20 && u32(end - 20) === END_64_LOCATOR ? u64(end - 12) : undefined;
  const count = end64 === undefined ? u16(end + 10) : u64(end64 + 32);
  let at = end64 === undefined ? u32(end + 16) : u64(end64 + 48);

  const entries: ZipEntry[] = [];
  while (entries.length < count) {
    if (u32(at) !== ENTRY) throw new RangeError('Not a directory entry.');
    const extras = at + 46 + u16(at + 28);
    const extrasEnd = extras + u16(at + 30);
    let wide = extras;
    while (wide < extrasEnd && u16(wide) !== 1) wide += 4 + u16(wide + 2);
    let next = 0;
    const widened = (value: number): number => (value === IN_ZIP_64 ? u64(wide + 4 + 8 * next++) : value);
    const size = widened(u32(at + 24));
    const packedSize = widened(u32(at + 20));
    const header = widened(u32(at + 42));
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    entries.push({
      name: decodeName(zip.subarray(at + 46, extras)),
      method: u16(at + 10),
      encrypted: (u16(at + 8) & 1) === 1,
      checksum: u32(at + 16),
      size,
      packed: zip.subarray(start, start + packedSize),
    });
    at = extrasEnd + u16(at + 32);
  }
  return entries;
}
