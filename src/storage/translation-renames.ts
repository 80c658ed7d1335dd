import { remembering } from '../../engine/compiler/text/remembering';
import { FORMER } from '../../engine/script/matching';
import type { Translated, Translation } from '../../engine/script/translation';
import type { Bytes, Files } from './files';
import { translationsIn, writeTranslation } from './translations';

// A renamed entity's translations can be found again by their originals, but only until those are edited too. So they
// move to its new name at once.

/** The part of an id that is an entity's name. */
const OWNER =
  /(?<=^(?:name|description|first-time|heading|afar|writing|topic|answer|thread|manner):)[^/~#*]+|(?<=^phrase:)[^/]+(?=\/)/;
const ENTITY = 'entity:';

const ownerKeyOf = (id: string): string[] => OWNER.exec(id)?.map((name) => ENTITY + name) ?? [];

export const symbolKeysOfTranslations: (files: Files) => readonly string[] = remembering((files: Files) => {
  const ids = translationsIn(files).flatMap(({ reading }) => (reading.fault ? [] : Object.keys(reading.value.rows)));
  return [...new Set(ids.flatMap(ownerKeyOf))];
});

function afterRenames(translation: Translation, renamed: ReadonlyMap<string, string>): Translation | undefined {
  const moves = new Map<string, string>();
  for (const id of Object.keys(translation.rows)) {
    const heir = renamed.get(ownerKeyOf(id)[0] ?? '');
    if (heir !== undefined)
      moves.set(
        id,
        id.replace(OWNER, () => heir.slice(ENTITY.length)),
      );
  }
  if (moves.size === 0) return undefined;
  const taken = new Set(moves.values());
  const rows: Record<string, Translated> = {};
  for (const [id, entry] of Object.entries(translation.rows)) {
    let free = moves.get(id) ?? id;
    // What a deleted namesake left behind is kept, in case it comes back.
    if (!moves.has(id)) while (taken.has(free) || free in rows) free += FORMER;
    rows[free] = entry;
  }
  return { ...translation, rows };
}

/** The translation files that a rename changes, by path. */
export function renamedTranslations(files: Files, renamed: ReadonlyMap<string, string>): [string, Bytes][] {
  return translationsIn(files).flatMap(({ path, reading }): [string, Bytes][] => {
    const next = reading.fault ? undefined : afterRenames(reading.value, renamed);
    return next ? [[path, writeTranslation(next)]] : [];
  });
}
