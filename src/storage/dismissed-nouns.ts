import * as v from 'valibot';
import { type Format, type Reading, read, stamp } from './format';

export const NOUNS_SECTION = 'nouns';

interface NounSettings {
  /** The nouns of prose that the author wants nothing behind, in the singular. */
  readonly dismissed: readonly string[];
}

const NOUN_SETTINGS: Format<NounSettings> = { schema: v.object({ dismissed: v.array(v.string()) }), migrations: [] };

export function readNounSettings(section: unknown): Reading<NounSettings> {
  return section === undefined ? { value: { dismissed: [] } } : read(NOUN_SETTINGS, section);
}

export const storedNounSettings = (settings: NounSettings): unknown => stamp(NOUN_SETTINGS, settings);
