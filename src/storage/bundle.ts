import * as v from 'valibot';
import { decodeStory, type Encoding, encodeStory } from './story-file';
import { plainLines } from '../../engine/compiler/text/lines';
import type { Sources } from '../../engine/compiler/text/sources';
import { type Bytes, type Contents, type Files, utf8 } from './files';
import { FileError, type Format, readJson, stamp, versionOf } from './format';
import { freePath, kindOf, withoutExtension } from './paths';

const SideSchema = v.looseObject({
  layout: v.optional(
    v.record(
      v.string(),
      v.record(v.string(), v.object({ x: v.pipe(v.number(), v.finite()), y: v.pipe(v.number(), v.finite()) })),
    ),
    {},
  ),
  settings: v.optional(v.record(v.string(), v.unknown()), {}),
});
export type SideFile = v.InferOutput<typeof SideSchema>;
export const SIDE_FILE: Format<SideFile> = { schema: SideSchema, migrations: [] };

/** A project's files, opened for editing. */
export interface Bundle {
  readonly sources: Sources;
  readonly encodings: ReadonlyMap<string, Encoding>;
  readonly side: SideFile;
  /** Where the layout is saved: beside a side file that cannot be read, never over it. */
  readonly sidePath: string;
  readonly others: Files;
  /** What the designer should be told. */
  readonly notes: readonly string[];
}

export function mediaIn(files: Files): Set<string> {
  return new Set([...files.keys()].filter((path) => kindOf(path) === 'sound' || kindOf(path) === 'image'));
}

export function unpack({ main, files }: Contents): Bundle {
  const texts = new Map<string, string>();
  const encodings = new Map<string, Encoding>();
  const others = new Map(files);
  const notes: string[] = [];
  for (const [path, bytes] of files) {
    if (path !== main && kindOf(path) !== 'chord') continue;
    const decoded = decodeStory(bytes);
    // What was typed here always opens again, even if it no longer looks like a story.
    if (!decoded.ok && path !== main && decoded.code !== 'empty') {
      notes.push(`“${path}”: ${decoded.message}`);
      continue;
    }
    if (decoded.ok) encodings.set(path, decoded.encoding);
    texts.set(path, decoded.ok ? decoded.text : plainLines(new TextDecoder().decode(bytes)));
    others.delete(path);
  }
  if (!texts.has(main)) throw new FileError(`The project has no file “${main}”.`);
  let side: SideFile = { layout: {}, settings: {} };
  let sidePath = `${withoutExtension(main)}.fretboard.json`;
  for (let tries = 0; files.has(sidePath); tries++) {
    const reading = readJson(SIDE_FILE, new TextDecoder().decode(files.get(sidePath)));
    if (!reading.fault) {
      side = reading.value;
      others.delete(sidePath);
      break;
    }
    const beside = `${withoutExtension(main)}.fretboard.v${versionOf(SIDE_FILE)}.json`;
    if (!files.has(beside) || tries > 0)
      notes.push(
        `“${sidePath}” ${reading.reason}. It has been left as it is, and the story opened with automatic layout.`,
      );
    sidePath = tries === 0 ? beside : freePath(beside, files.keys());
  }
  return { sources: { main, files: texts, media: mediaIn(others) }, encodings, side, sidePath, others, notes };
}

const encoded = new Map<
  string,
  { readonly text: string; readonly encoding: Encoding | undefined; readonly bytes: Bytes }
>();

/** A side file with nothing to say is not written. */
export function needsSideFile({ layout, settings, version: _version, ...unknown }: SideFile): boolean {
  return [layout, settings, unknown].some((part) => Object.keys(part).length > 0);
}

export function pack({ sources, encodings, side, sidePath, others }: Omit<Bundle, 'notes'>): Contents {
  const files = new Map(others);
  for (const path of encoded.keys()) if (!sources.files.has(path)) encoded.delete(path);
  for (const [path, text] of sources.files) {
    const [known, encoding] = [encoded.get(path), encodings.get(path)];
    if (known?.text !== text || known.encoding !== encoding)
      encoded.set(path, { text, encoding, bytes: encodeStory(text, encoding) });
    files.set(path, encoded.get(path)!.bytes);
  }
  const { layout, settings, version: _version, ...unknown } = side;
  if (needsSideFile(side))
    files.set(sidePath, utf8(`${JSON.stringify(stamp(SIDE_FILE, { ...unknown, layout, settings }), undefined, 2)}\n`));
  return { main: sources.main, files };
}
