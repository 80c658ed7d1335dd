import type { Bytes } from '../../storage/files';

/** Contents by fingerprint. */
export interface Blobs {
  get(print: string): Bytes | undefined;
  set(print: string, bytes: Bytes): void;
  has(print: string): boolean;
  keys(): Iterable<string>;
}

export interface BlobStore extends Blobs {
  /** Keeps a content that another has replaced as only the stretch in which the two differ. */
  supersede(print: string, by: string): void;
}

/** The `base` content, with `middle` in place of all but its first `head` bytes and its last `tail`. */
interface Patch {
  readonly base: string;
  readonly head: number;
  readonly middle: Bytes;
  readonly tail: number;
}

function patchFor(bytes: Bytes, other: Bytes, base: string): Patch | undefined {
  const shorter = Math.min(bytes.length, other.length);
  let [head, tail] = [0, 0];
  while (head < shorter && bytes[head] === other[head]) head++;
  while (head + tail < shorter && bytes[bytes.length - 1 - tail] === other[other.length - 1 - tail]) tail++;
  return head + tail > bytes.length / 2
    ? { base, head, tail, middle: bytes.slice(head, bytes.length - tail) }
    : undefined;
}

function patched(base: Bytes, { head, middle, tail }: Patch): Bytes {
  const bytes = new Uint8Array(head + middle.length + tail);
  bytes.set(base.subarray(0, head));
  bytes.set(middle, head);
  bytes.set(base.subarray(base.length - tail), head + middle.length);
  return bytes;
}

/** A translation is written whole at each pause in the typing, and undo may want any of those copies back. */
export function createBlobStore(initial: Iterable<readonly [string, Bytes]>): BlobStore {
  const held = new Map<string, Bytes | Patch>(initial);
  return {
    has: (print) => held.has(print),
    keys: () => held.keys(),
    set: (print, bytes) => void held.set(print, bytes),
    get(print) {
      const patches: Patch[] = [];
      let found = held.get(print);
      for (; found && 'base' in found; found = held.get(found.base)) patches.push(found);
      const bytes = found && patches.reduceRight(patched, found);
      if (bytes) held.set(print, bytes);
      return bytes;
    },
    supersede(print, by) {
      const [bytes, other] = [held.get(print), held.get(by)];
      // Only a whole content is ever made a base, so the patches form no circle.
      if (print === by || !bytes || !other || 'base' in bytes || 'base' in other) return;
      held.set(print, patchFor(bytes, other, by) ?? bytes);
    },
  };
}
