export type Bytes = Uint8Array<ArrayBuffer>;

/** Files by their path in the project. Bytes are never changed in place. */
export type Files = ReadonlyMap<string, Bytes>;

/** A project's whole content, just as a folder or a zip holds it. */
export interface Contents {
  readonly main: string;
  readonly files: Files;
}

/** Each file's fingerprint, by path. */
export type Manifest = ReadonlyMap<string, string>;

const fingerprints = new WeakMap<Bytes, string>();

/** A length and a 64-bit hash. Web Crypto would be asynchronous, and is missing on plain HTTP hosts. */
export function fingerprint(bytes: Bytes): string {
  const known = fingerprints.get(bytes);
  if (known) return known;
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at < bytes.length; at++) {
    low = Math.imul(low ^ view.getUint8(at), 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  const print = [bytes.length, low >>> 0, high >>> 0].map((part) => part.toString(36)).join('-');
  fingerprints.set(bytes, print);
  return print;
}

export function sameBytes(a: Bytes | undefined, b: Bytes | undefined): boolean {
  return a === b || (!!a && !!b && a.length === b.length && fingerprint(a) === fingerprint(b));
}

export function manifestOf(files: Files): Manifest {
  return new Map([...files].map(([path, bytes]) => [path, fingerprint(bytes)]));
}

/** The paths that were added, changed or removed between the two. */
export function changedPaths(a: Manifest, b: Manifest): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path)).sort();
}

/** One fingerprint for a whole list of files, whatever their order. */
export function digestOf(manifest: Iterable<readonly [string, string]>): string {
  return fingerprint(utf8(JSON.stringify([...manifest].map((entry) => entry.join('\n')).sort())));
}

export function sameFiles(a: Files, b: Files): boolean {
  return a.size === b.size && [...a].every(([path, bytes]) => sameBytes(bytes, b.get(path)));
}

export function utf8(text: string): Bytes {
  return new TextEncoder().encode(text);
}
