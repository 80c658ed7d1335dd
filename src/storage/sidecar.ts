import * as v from 'valibot';
import { type Bytes, utf8 } from './files';
import { type Format, type Reading, readJson, stamp } from './format';

// The sidecar, which the manual calls the side file, holds what a project keeps beside its text.

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Moved nodes by symbol key. What belongs to a symbol is keyed `<symbol key>#<anything>`, and follows it too. */
export type Positions = ReadonlyMap<string, Point>;

export interface Sidecar {
  /** By view. */
  readonly layout: ReadonlyMap<string, Positions>;
  /** Plain JSON, by the feature that owns the section. Sections that nobody claims are kept. */
  readonly settings: ReadonlyMap<string, unknown>;
  /** The file's other fields, as plain JSON. */
  readonly notes: ReadonlyMap<string, unknown>;
}

export const EMPTY_SIDECAR: Sidecar = { layout: new Map(), settings: new Map(), notes: new Map() };

const Coordinate = v.pipe(v.number(), v.finite());
const Fields = v.looseObject({
  layout: v.optional(v.record(v.string(), v.record(v.string(), v.object({ x: Coordinate, y: Coordinate }))), {}),
  settings: v.optional(v.record(v.string(), v.unknown()), {}),
});
export type SidecarFields = v.InferOutput<typeof Fields>;
export const SIDECAR: Format<SidecarFields> = { schema: Fields, migrations: [] };

export function sidecarFrom({ layout, settings, version: _version, ...notes }: SidecarFields): Sidecar {
  const views = Object.entries(layout).map(([view, points]) => [view, new Map(Object.entries(points))] as const);
  return {
    layout: new Map(views.filter(([, points]) => points.size > 0)),
    settings: new Map(Object.entries(settings)),
    notes: new Map(Object.entries(notes)),
  };
}

/** Tabs learn of entries in different orders, and must write the same bytes. */
function sorted<T>(entries: Iterable<readonly [string, T]>): Record<string, T> {
  return Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function fieldsOf({ layout, settings, notes }: Sidecar): SidecarFields {
  return {
    ...sorted(notes),
    layout: sorted([...layout].map(([view, points]) => [view, sorted(points)] as const)),
    settings: sorted(settings),
  };
}

export function readSidecar(bytes: Bytes): Reading<Sidecar> {
  const reading = readJson(SIDECAR, new TextDecoder().decode(bytes));
  return reading.fault ? reading : { value: sidecarFrom(reading.value) };
}

function textOf(sidecar: Sidecar): string {
  return `${JSON.stringify(stamp(SIDECAR, fieldsOf(sidecar)), undefined, 2)}\n`;
}

/** The `original` bytes for as long as they say the same, and otherwise no file if there is nothing to say. */
export function writeSidecar(sidecar: Sidecar, original?: Bytes): Bytes | undefined {
  const text = textOf(sidecar);
  const before = original && readSidecar(original);
  if (before && !before.fault && textOf(before.value) === text) return original;
  return text === textOf(EMPTY_SIDECAR) ? undefined : utf8(text);
}
