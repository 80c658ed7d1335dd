import { decodeStory, type Encoding, encodeStory } from './story-file';
import { plainLines } from '../../engine/compiler/text/lines';
import type { Sources } from '../../engine/compiler/text/sources';
import type { Bytes, Contents, Files } from './files';
import { FileError, versionOf } from './format';
import { freePath, kindOf, sidecarPathOf, withoutExtension } from './paths';
import { EMPTY_SIDECAR, readSidecar, SIDECAR, type Sidecar, writeSidecar } from './sidecar';

/** A project's files, opened for editing. */
export interface Bundle {
  readonly sources: Sources;
  readonly encodings: ReadonlyMap<string, Encoding>;
  readonly sidecar: Sidecar;
  /** Where the layout is saved: beside a side file that cannot be read, never over it. */
  readonly sidecarPath: string;
  /** The side file as it was read. */
  readonly sidecarBytes: Bytes | undefined;
  /** Sounds, images, tests, and whatever could not be read. */
  readonly others: Files;
}

export interface Unpacked extends Bundle {
  /** What the designer should be told. */
  readonly warnings: readonly string[];
}

export function mediaIn(files: Files): Set<string> {
  return new Set([...files.keys()].filter((path) => kindOf(path) === 'sound' || kindOf(path) === 'image'));
}

function findSidecar(
  { main, files }: Contents,
  warnings: string[],
): Pick<Bundle, 'sidecar' | 'sidecarPath' | 'sidecarBytes'> {
  const beside = `${withoutExtension(main)}.fretboard.v${versionOf(SIDECAR)}.json`;
  for (const sidecarPath of [sidecarPathOf(main), beside]) {
    const sidecarBytes = files.get(sidecarPath);
    if (!sidecarBytes) return { sidecar: EMPTY_SIDECAR, sidecarPath, sidecarBytes };
    const reading = readSidecar(sidecarBytes);
    if (!reading.fault) return { sidecar: reading.value, sidecarPath, sidecarBytes };
    if (sidecarPath === beside || !files.has(beside))
      warnings.push(
        `“${sidecarPath}” ${reading.reason}. It has been left as it is, and the story opened with automatic layout.`,
      );
  }
  return { sidecar: EMPTY_SIDECAR, sidecarPath: freePath(beside, files.keys()), sidecarBytes: undefined };
}

export function unpack(contents: Contents): Unpacked {
  const { main, files } = contents;
  const texts = new Map<string, string>();
  const encodings = new Map<string, Encoding>();
  const warnings: string[] = [];
  for (const [path, bytes] of files) {
    if (path !== main && kindOf(path) !== 'chord') continue;
    const decoded = decodeStory(bytes);
    if (decoded.ok) {
      texts.set(path, decoded.text);
      encodings.set(path, decoded.encoding);
    } else if (path === main || decoded.code === 'empty') {
      // What was typed here always opens again, even if it no longer looks like a story.
      texts.set(path, plainLines(new TextDecoder().decode(bytes)));
    } else warnings.push(`“${path}”: ${decoded.message}`);
  }
  if (!texts.has(main)) throw new FileError(`The project has no file “${main}”.`);
  const found = findSidecar(contents, warnings);
  const others = new Map([...files].filter(([path]) => !texts.has(path) && path !== found.sidecarPath));
  return { sources: { main, files: texts, media: mediaIn(others) }, encodings, ...found, others, warnings };
}

export interface Packed {
  readonly bundle: Bundle;
  readonly contents: Contents;
}

/** What is unchanged since an `earlier` packing keeps its bytes, and so is neither encoded nor hashed again. */
export function pack(bundle: Bundle, earlier?: Packed): Contents {
  const { sources, encodings, sidecar, sidecarPath, sidecarBytes } = bundle;
  const files = new Map(bundle.others);
  for (const [path, text] of sources.files) {
    const encoding = encodings.get(path);
    const isSame = earlier?.bundle.sources.files.get(path) === text && earlier.bundle.encodings.get(path) === encoding;
    const known = isSame ? earlier.contents.files.get(path) : undefined;
    files.set(path, known ?? encodeStory(text, encoding));
  }
  const isSameSidecar = earlier?.bundle.sidecar === sidecar && earlier.bundle.sidecarBytes === sidecarBytes;
  const written = isSameSidecar
    ? earlier.contents.files.get(earlier.bundle.sidecarPath)
    : writeSidecar(sidecar, sidecarBytes);
  if (written) files.set(sidecarPath, written);
  return { main: sources.main, files };
}
