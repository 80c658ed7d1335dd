import * as Y from 'yjs';
import { type Bundle, mediaIn } from '../../storage/bundle';
import { type Bytes, type Files, fingerprint, sameBytes, sameFiles } from '../../storage/files';
import { type Point, type Sidecar, writeSidecar } from '../../storage/sidecar';
import { decodeStory, type Encoding, encodeStory } from '../../storage/story-file';
import type { Blobs } from './blobs';
import { readText, writeText } from './text';

/** How a project lies in its Yjs document. This is stored: a change here needs a new version of `DOCUMENT`. */
export interface SharedTypes {
  /** `main` and `sidecarPath`. */
  readonly paths: Y.Map<string>;
  readonly sources: Y.Map<Y.Text>;
  /** These four hold JSON. The layout's keys are JSON too: a view and a symbol's key. */
  readonly encodings: Y.Map<string>;
  readonly layout: Y.Map<string>;
  readonly settings: Y.Map<string>;
  readonly notes: Y.Map<string>;
  /** The fingerprint of each sound, image and test file. With undo's copies, they are too large to store at every save. */
  readonly others: Y.Map<string>;
  /** By path, the bytes of a text or sidecar that would be written otherwise than it was read, as UTF-16 would. */
  readonly originals: Y.Map<Bytes>;
}

export function sharedTypesOf(doc: Y.Doc): SharedTypes {
  return {
    paths: doc.getMap('paths'),
    sources: doc.getMap('sources'),
    encodings: doc.getMap('encodings'),
    layout: doc.getMap('layout'),
    settings: doc.getMap('settings'),
    notes: doc.getMap('notes'),
    others: doc.getMap('others'),
    originals: doc.getMap('originals'),
  };
}

/** An undefined value removes its entry. */
export type Entries<T> = Iterable<readonly [key: string, value: T | undefined]>;

function byKey<T>(entries: Iterable<readonly [string, T]>): (readonly [string, T])[] {
  return [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The entries that make a map with these keys hold `wanted`, and nothing else. */
function replacing<T>(keys: Iterable<string>, wanted: Iterable<readonly [string, T]>): Entries<T> {
  return new Map<string, T | undefined>([...[...keys].map((key) => [key, undefined] as const), ...byKey(wanted)]);
}

/** An entry that would stay the same is not touched, so it makes no step of undo and loses to no other tab. */
function writeEntry<T>(map: Y.Map<T>, key: string, value: T | undefined): void {
  if (value === undefined) map.delete(key);
  else if (map.get(key) !== value) map.set(key, value);
}

export function writeJson(map: Y.Map<string>, entries: Entries<unknown>): void {
  for (const [key, value] of entries) writeEntry(map, key, JSON.stringify(value));
}

export function layoutEntries(view: string, points: Entries<Point>): [string, Point | undefined][] {
  return [...points].map(([key, point]) => [JSON.stringify([view, key]), point && { x: point.x, y: point.y }]);
}

export function writeFiles({ others }: SharedTypes, blobs: Blobs, files: Entries<Bytes>): void {
  for (const [path, bytes] of files) {
    if (bytes) blobs.set(fingerprint(bytes), bytes);
    writeEntry(others, path, bytes && fingerprint(bytes));
  }
}

export function writeSources({ paths, sources }: SharedTypes, { main, files }: Bundle['sources']): void {
  writeEntry(paths, 'main', main);
  for (const [path, text] of replacing(sources.keys(), files)) {
    if (text === undefined) sources.delete(path);
    else writeText(sources.get(path) ?? sources.set(path, new Y.Text()), text);
  }
}

function originalsOf({ encodings, sidecar, sidecarPath, sidecarBytes }: Bundle): Files {
  const originals = new Map<string, Bytes>();
  if (sidecarBytes && !sameBytes(sidecarBytes, writeSidecar(sidecar))) originals.set(sidecarPath, sidecarBytes);
  for (const [path, { original, ...style }] of encodings) {
    if (!original) continue;
    const bytes = new Uint8Array(original.bytes);
    if (!sameBytes(bytes, encodeStory(original.text, style))) originals.set(path, bytes);
  }
  return originals;
}

export function writeBundle(shared: SharedTypes, blobs: Blobs, bundle: Bundle): void {
  const { layout, settings, notes } = bundle.sidecar;
  const replaceJson = (map: Y.Map<string>, wanted: Entries<unknown>): void =>
    writeJson(map, replacing(map.keys(), wanted));
  writeSources(shared, bundle.sources);
  writeEntry(shared.paths, 'sidecarPath', bundle.sidecarPath);
  for (const [path, bytes] of replacing(shared.originals.keys(), originalsOf(bundle)))
    if (!sameBytes(shared.originals.get(path), bytes))
      writeEntry(shared.originals, path, bytes && new Uint8Array(bytes));
  replaceJson(
    shared.encodings,
    [...bundle.encodings].map(([path, { bom, lineEnd }]) => [path, { bom, lineEnd }]),
  );
  replaceJson(
    shared.layout,
    [...layout].flatMap(([view, points]) => layoutEntries(view, points)),
  );
  replaceJson(shared.settings, settings);
  replaceJson(shared.notes, notes);
  writeFiles(shared, blobs, replacing(shared.others.keys(), bundle.others));
}

function readJson<T>(map: Y.Map<string>): Map<string, T> {
  return new Map(byKey(map).map(([key, json]) => [key, JSON.parse(json)]));
}

function readLayout(map: Y.Map<string>): Sidecar['layout'] {
  const layout = new Map<string, Map<string, Point>>();
  for (const [pair, point] of readJson<Point>(map)) {
    const [view, key]: [string, string] = JSON.parse(pair);
    layout.set(view, (layout.get(view) ?? new Map<string, Point>()).set(key, point));
  }
  return layout;
}

function readFiles({ others }: SharedTypes, blobs: Blobs): Files {
  const files = new Map<string, Bytes>();
  for (const [path, print] of byKey(others)) {
    const bytes = blobs.get(print);
    if (bytes) files.set(path, bytes);
  }
  return files;
}

function readEncodings({ encodings, originals }: SharedTypes): Bundle['encodings'] {
  const styles = readJson<Encoding>(encodings);
  for (const [path, style] of styles) {
    const bytes = originals.get(path);
    const decoded = bytes && decodeStory(bytes);
    if (decoded?.ok) styles.set(path, { ...style, original: decoded.encoding.original });
  }
  return styles;
}

function readPath({ paths }: SharedTypes, key: string): string {
  const path = paths.get(key);
  if (path === undefined) throw new RangeError(`The document has no ${key}.`);
  return path;
}

/** An earlier reading, and the types that have changed since. */
export interface Earlier {
  readonly bundle: Bundle;
  readonly changed: ReadonlySet<unknown>;
}

function readSources(shared: SharedTypes, media: Bundle['sources']['media'], earlier?: Earlier): Bundle['sources'] {
  const main = readPath(shared, 'main');
  const old = earlier?.bundle.sources;
  if (old?.main === main && old.media === media && !earlier?.changed.has(shared.sources)) return old;
  const mainFirst = byKey(shared.sources).sort(([a], [b]) => Number(b === main) - Number(a === main));
  return { main, files: new Map(mainFirst.map(([path, text]) => [path, readText(text)])), media };
}

const mediaFiles = (files: Files): Files => {
  const media = mediaIn(files);
  return new Map([...files].filter(([path]) => media.has(path)));
};

/** Parts that are as they were in the `earlier` reading keep their identity. */
export function readBundle(shared: SharedTypes, blobs: Blobs, earlier?: Earlier): Bundle {
  const old = earlier?.bundle;
  const ifUnchanged = (...types: unknown[]): Bundle | undefined =>
    types.some((type) => earlier?.changed.has(type)) ? undefined : old;
  const others = ifUnchanged(shared.others)?.others ?? readFiles(shared, blobs);
  // A new set makes the story compile and play again, which then shows a replaced image.
  const hasSameMedia = old && (others === old.others || sameFiles(mediaFiles(others), mediaFiles(old.others)));
  const sidecarPath = readPath(shared, 'sidecarPath');
  return {
    sources: readSources(shared, hasSameMedia ? old.sources.media : mediaIn(others), earlier),
    encodings: ifUnchanged(shared.encodings, shared.originals)?.encodings ?? readEncodings(shared),
    sidecar: ifUnchanged(shared.layout, shared.settings, shared.notes)?.sidecar ?? {
      layout: ifUnchanged(shared.layout)?.sidecar.layout ?? readLayout(shared.layout),
      settings: ifUnchanged(shared.settings)?.sidecar.settings ?? readJson(shared.settings),
      notes: ifUnchanged(shared.notes)?.sidecar.notes ?? readJson(shared.notes),
    },
    sidecarPath,
    // What Yjs hands out may be a window on a whole update, and storing that would store it all.
    sidecarBytes:
      ifUnchanged(shared.originals, shared.paths)?.sidecarBytes ?? shared.originals.get(sidecarPath)?.slice(),
    others,
  };
}
