import { keysInId, renamedId } from '../../engine/chart/plan';
import { type Fields, isFields, whyNewer, withFields } from './lenient-section';
import { PRESENTATION_SECTION } from './presentation-settings';
import { REWARD_NAMES_SECTION } from './reward-settings';
import type { Sidecar } from './sidecar';

// The author's words for bars, routes and hints are kept by symbol keys and words, parted by `#`.

const TABLES = [
  [REWARD_NAMES_SECTION, 'bars'],
  [REWARD_NAMES_SECTION, 'routes'],
  [PRESENTATION_SECTION, 'hintTexts'],
] as const;

function tableIn(section: unknown, field: string): Fields {
  const table = isFields(section) && !whyNewer(section) ? section[field] : undefined;
  return isFields(table) ? table : {};
}

const symbolKeysOf = (table: Fields): string[] => Object.keys(table).flatMap(keysInId);

export function symbolKeysOfTexts(settings: Sidecar['settings']): string[] {
  return TABLES.flatMap(([name, field]) => symbolKeysOf(tableIn(settings.get(name), field)));
}

/** The sections that a rename changes. */
export function renamedSections(
  settings: Sidecar['settings'],
  renamed: ReadonlyMap<string, string>,
): Map<string, unknown> {
  const changed = new Map<string, unknown>();
  for (const [name, field] of TABLES) {
    const section = changed.get(name) ?? settings.get(name);
    const table = tableIn(section, field);
    if (!symbolKeysOf(table).some((key) => renamed.has(key))) continue;
    const entries = Object.entries(table).map(([key, text]) => {
      const heir = renamedId(key, renamed);
      return { heir, text, hasMoved: heir !== key };
    });
    // What has moved comes last, and so replaces anything that a deleted namesake left behind.
    entries.sort((a, b) => Number(a.hasMoved) - Number(b.hasMoved));
    changed.set(
      name,
      withFields(section, { [field]: Object.fromEntries(entries.map(({ heir, text }) => [heir, text])) }),
    );
  }
  return changed;
}
