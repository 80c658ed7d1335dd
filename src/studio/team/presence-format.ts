import * as v from 'valibot';
import * as Y from 'yjs';
import type { Position } from '../../../engine/compiler/text/span';
import { Label, NAMELESS, type TeamChange } from '../../team/protocol';
import type { ProjectDocument } from '../document/document';
import { MIDDLE_MODES } from '../workspace';

/** What a page says of itself to the others, who believe none of it unchecked. */

const Key = v.pipe(v.string(), v.maxLength(500));
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Coordinate = v.pipe(v.number(), v.minValue(-1e7), v.maxValue(1e7));
const ItemId = v.object({ client: Count, clock: Count });
/** A Yjs relative position. It names no root type, since resolving one would add it to the document. */
const Place = v.object({
  file: Key,
  position: v.object({ type: v.optional(ItemId), item: v.optional(ItemId), assoc: v.optional(v.number()) }),
});

const Presence = v.object({
  /** The same through a reconnection. */
  page: Key,
  name: Label,
  view: Key,
  mode: v.picklist(MIDDLE_MODES),
  selected: v.optional(Place),
  source: v.optional(v.object({ from: Place, caret: Place, top: Place })),
  /** The middle of the canvas, in the board's coordinates. */
  camera: v.optional(
    v.object({
      subject: Key,
      x: Coordinate,
      y: Coordinate,
      zoom: v.pipe(v.number(), v.minValue(0.01), v.maxValue(2)),
    }),
  ),
  /** The row of the Script view that has the focus. */
  row: v.optional(Key),
  following: v.optional(Key),
});

export type Place = v.InferOutput<typeof Place>;
export type Presence = v.InferOutput<typeof Presence>;

export const authorOf = ({ author }: TeamChange): string => author || NAMELESS;

export const cleanName = (name: string): string => v.parse(Label, name);

/** One for each page that makes sense, in an order that holds still. */
export function readPeers(states: Iterable<unknown>): Presence[] {
  const pages = new Map<string, Presence>();
  for (const state of states) {
    const read = v.safeParse(Presence, state);
    if (read.success) pages.set(read.output.page, { ...read.output, name: read.output.name || NAMELESS });
  }
  return [...pages.values()].toSorted((a, b) => a.name.localeCompare(b.name) || a.page.localeCompare(b.page));
}

export function placeAt(document: ProjectDocument, position: Position): Place | undefined {
  const anchor = document.anchorAt(position);
  return anchor && { file: anchor.file, position: Y.relativePositionToJSON(anchor.position) };
}

/** Nothing if it is in text that has not arrived, or in none of the story's. */
export function positionOf(document: ProjectDocument, place: Place | undefined): Position | undefined {
  if (!place?.position.item && !place?.position.type) return undefined;
  return document.resolve({ file: place.file, position: Y.createRelativePositionFromJSON(place.position) });
}

const COLOURS = 8;

/** A person has the same one on every screen, and from day to day. */
export function colourOf(name: string): number {
  return [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 65_521, 0) % COLOURS;
}
