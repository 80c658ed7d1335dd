import { isTalkId, renamedEntry, symbolKeysIn } from '../../engine/chart/plan';
import { planIn, storedEntry } from './chart-plan';
import { renamedTargets } from './comment-keys';
import { renamedSections } from './keyed-texts';
import type { Point, Positions, Sidecar } from './sidecar';

// What the side file keeps by name follows a rename.

/** What a card's place follows. */
export const symbolKeyOf = (key: string): string => (isTalkId(key) ? key : key.replace(/#.*/s, ''));

/** The positions that change. One that goes has no point. */
export function rekeyed(positions: Positions, renamed: ReadonlyMap<string, string>): Map<string, Point | undefined> {
  const taken = new Set(renamed.values());
  const stale = [...positions.keys()].filter((key) => taken.has(symbolKeyOf(key)) || renamed.has(symbolKeyOf(key)));
  const moves = new Map<string, Point | undefined>(stale.map((key) => [key, undefined]));
  for (const [key, point] of positions) {
    const owner = symbolKeyOf(key);
    const heir = renamed.get(owner);
    if (heir !== undefined) moves.set(heir + key.slice(owner.length), point);
  }
  return moves;
}

/** The sections that change. */
export function renamedSettings(
  settings: Sidecar['settings'],
  renamed: ReadonlyMap<string, string>,
): Map<string, unknown> {
  const entries = planIn(settings)
    .filter((entry) => symbolKeysIn(entry).some((key) => renamed.has(key)))
    .map((entry) => [entry.id, storedEntry(renamedEntry(entry, renamed))] as const);
  return new Map([...entries, ...renamedSections(settings, renamed), ...renamedTargets(settings, renamed)]);
}

export function withRenames({ layout, settings, notes }: Sidecar, renamed: ReadonlyMap<string, string>): Sidecar {
  const views = [...layout].map(([view, positions]): [string, Positions] => {
    const points = [...new Map([...positions, ...rekeyed(positions, renamed)])];
    return [view, new Map(points.flatMap(([key, point]) => (point ? [[key, point] as const] : [])))];
  });
  return { layout: new Map(views), settings: new Map([...settings, ...renamedSettings(settings, renamed)]), notes };
}
