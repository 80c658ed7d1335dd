import type { Locale } from '../compiler/program/program';
import { capitalize } from '../compiler/text/names';
import { type Marker, readTemplate, type Template } from '../runtime/narration/templates';

/** Stock texts that answer no action. A story cannot override them, and a translation can. */

/** What stands for a marker. A function can heed its article or its verb. */
export type Filling = string | number | ((marker: Marker) => string);
export type Fillings = Readonly<Record<string, Filling | undefined>>;

const templates = new Map<string, Template>();

/** A word from a closed set, such as a direction. It goes by the marker that it fills, or else is one of the story's. */
export function wordIn(locale: Locale | undefined, marker: string, word: string): string {
  return locale?.texts[`${marker}/${word}`] ?? locale?.texts[`word/${word}`] ?? word;
}

export function fill(text: string, values: Fillings = {}): string {
  if (!text.includes('{')) return text;
  let template = templates.get(text);
  if (!template) templates.set(text, (template = readTemplate(text)));
  let filled = template.lead;
  for (const marker of template.markers) {
    const value = marker.written === 'br' ? '\n' : (values[marker.parameter] ?? '');
    const words = typeof value === 'function' ? value(marker) : String(value);
    filled += (marker.isCapitalized ? capitalize(words) : words) + marker.after;
  }
  return filled;
}

export type Worder<Key> = (locale: Locale | undefined, key: Key, values?: Fillings) => string;

/** A translation has each text under `group/key`. */
export function worder<Key extends string>(group: string, table: Readonly<Record<Key, string>>): Worder<Key> {
  return (locale, key, values) => fill(locale?.texts[`${group}/${key}`] ?? table[key], values);
}

/** Whether a count takes a language's singular. */
export const isOne = (locale: Locale | undefined, count: number): boolean =>
  locale ? new Intl.PluralRules(locale.tag).select(count) === 'one' : count === 1;
