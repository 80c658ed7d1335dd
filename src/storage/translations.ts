import * as v from 'valibot';
import { withoutControls } from '../../engine/compiler/text/controls';
import { remembering } from '../../engine/compiler/text/remembering';
import { localeTag } from '../../engine/script/locale';
import type { Translation } from '../../engine/script/translation';
import { decodeText } from './decode';
import { type Bytes, type Files, utf8 } from './files';
import { damaged, type Format, type Reading, readJson, stamp } from './format';
import { kindOf, withoutExtension } from './paths';

const Entry = v.looseObject({
  source: v.string(),
  text: v.pipe(v.string(), v.transform(withoutControls)),
  needsCheck: v.optional(v.boolean()),
});

/** Fields that it does not know are kept. */
const TRANSLATION: Format<Translation> = {
  schema: v.looseObject({ locale: v.string(), rows: v.record(v.string(), Entry) }),
  migrations: [],
};

export const translationPath = (main: string, locale: string): string =>
  `${withoutExtension(main)}.${locale}.translation.json`;

export const emptyTranslation = (locale: string): Translation => ({ locale, rows: {} });

export function readTranslation(bytes: Uint8Array): Reading<Translation> {
  const reading = readJson(TRANSLATION, decodeText(bytes));
  if (reading.fault) return reading;
  const locale = localeTag(reading.value.locale);
  // Players would read nothing there, in place of the original.
  const rows = Object.fromEntries(Object.entries(reading.value.rows).filter(([, { text }]) => text.trim() !== ''));
  return locale
    ? { value: { ...reading.value, locale, rows } }
    : damaged('its “locale” is no language tag, such as fr or pt-BR');
}

export interface TranslationFile {
  readonly path: string;
  /** One that cannot be read is shown with the reason, and never written over. */
  readonly reading: Reading<Translation>;
}

/** What has just been written need not be parsed again, as it would be at each pause in a translator's typing. */
const written = new WeakMap<Bytes, Reading<Translation>>();

const readingOf = remembering((bytes: Bytes) => written.get(bytes) ?? readTranslation(bytes));

/** A project's translations. A reading keeps its identity for as long as its file is unchanged. */
export function translationsIn(files: Files): TranslationFile[] {
  return [...files].flatMap(([path, bytes]) =>
    kindOf(path) === 'translation' ? { path, reading: readingOf(bytes) } : [],
  );
}

export const translationText = (translation: Translation): string =>
  `${JSON.stringify(stamp(TRANSLATION, translation), undefined, 2)}\n`;

export function writeTranslation(translation: Translation): Bytes {
  const bytes = utf8(translationText(translation));
  written.set(bytes, { value: translation });
  return bytes;
}
