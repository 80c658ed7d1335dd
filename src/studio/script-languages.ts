import { remembering } from '../../engine/compiler/text/remembering';
import type { Refusal } from '../../engine/editing/gesture';
import { mergeTexts } from '../../engine/editing/merge-text';
import { languageName } from '../../engine/script/locale';
import type { ScriptRow } from '../../engine/script/row';
import {
  settledTranslation,
  type Translated,
  type Translation,
  translationsOf,
  withTranslated,
} from '../../engine/script/translation';
import type { Bundle } from '../storage/bundle';
import type { Bytes, Files } from '../storage/files';
import { baseName, kindOf } from '../storage/paths';
import {
  emptyTranslation,
  readTranslation,
  translationPath,
  translationsIn,
  writeTranslation,
} from '../storage/translations';
import { writeFiles } from './document/shared-types';
import type { Project } from './project';
import type { StepOptions } from './undo';

// A project's translations, and the changes that can be made to them.

export interface Language {
  readonly path: string;
  readonly translation: Translation;
}

export interface Languages {
  /** By tag. */
  readonly usable: ReadonlyMap<string, Language>;
  /** By path, the rest of a sentence that says why a file is left alone. */
  readonly faults: ReadonlyMap<string, string>;
}

export const languagesIn: (files: Files) => Languages = remembering((files: Files): Languages => {
  const [usable, faults] = [new Map<string, Language>(), new Map<string, string>()];
  for (const { path, reading } of translationsIn(files)) {
    const first = reading.fault ? undefined : usable.get(reading.value.locale);
    if (reading.fault) faults.set(path, reading.reason);
    else if (first) faults.set(path, `is in the same language as “${first.path}”, which is the one in use`);
    else usable.set(reading.value.locale, { path, translation: reading.value });
  }
  return { usable, faults };
});

/** What a list of files says of one that is a translation. */
export function translationNote(files: Files, path: string): string | undefined {
  const { usable, faults } = languagesIn(files);
  const locale = [...usable].find(([, language]) => language.path === path)?.[0];
  if (locale) return `the translation into ${languageName(locale)}`;
  return faults.has(path) ? `this translation ${faults.get(path)}` : undefined;
}

/** A translation that is added takes the name of the project's file for its language, whatever it was called. */
export function nameOnAdding({ document }: Project, name: string, bytes: Bytes): string {
  const reading = kindOf(name) === 'translation' ? readTranslation(bytes) : undefined;
  if (!reading || reading.fault) return name;
  const language = languageFor(document.getState(), reading.value.locale);
  return 'refused' in language ? name : baseName(language.path);
}

const languagesOf = ({ document }: Project): Languages => languagesIn(document.getState().others);

/** The translation as it is, or as it would begin. A file in its place that cannot be used is never written over. */
export function languageFor(
  { sources, others }: Pick<Bundle, 'sources' | 'others'>,
  locale: string,
): Language | Refusal {
  const { usable, faults } = languagesIn(others);
  const known = usable.get(locale);
  if (known) return known;
  const path = translationPath(sources.main, locale);
  const taken = [...others.keys()].find((other) => other.toLowerCase() === path.toLowerCase());
  if (taken === undefined) return { path, translation: emptyTranslation(locale) };
  return { refused: `“${taken}” ${faults.get(taken) ?? 'holds another language'}. It is left as it is.` };
}

function write({ document, history }: Project, { path, translation }: Language, step: StepOptions): void {
  const bytes = writeTranslation(translation);
  history.record(step, () => writeFiles(document.shared, document.blobs, [[path, bytes]]));
}

export function addLanguage(project: Project, locale: string): Refusal | undefined {
  if (locale === 'en') return { refused: 'The story itself is in English. For a variety, give its tag: en-GB, say.' };
  if (languagesOf(project).usable.has(locale)) return { refused: `The project has ${languageName(locale)} already.` };
  const language = languageFor(project.document.getState(), locale);
  if ('refused' in language) return language;
  write(project, language, { label: `Add ${languageName(locale)}` });
  return undefined;
}

export async function removeLanguage(project: Project, locale: string): Promise<void> {
  await project.drafts.flush();
  const path = languagesOf(project).usable.get(locale)?.path;
  if (path === undefined) return;
  project.edits.writeFiles([[path, undefined]], `Remove ${languageName(locale)}`);
  project.history.toast(`${languageName(locale)} was removed.`);
}

/** Sets some rows' translations, by id, as one step of undo. The language is added if it is new. */
export function translateRows(
  project: Project,
  rows: readonly ScriptRow[],
  locale: string,
  changes: ReadonlyMap<string, Translated>,
  step: StepOptions,
): Refusal | undefined {
  const language = languageFor(project.document.getState(), locale);
  if ('refused' in language) return language;
  write(project, { ...language, translation: withTranslated(rows, language.translation, changes) }, step);
  return undefined;
}

export interface TypedTranslation {
  readonly row: ScriptRow;
  readonly text: string;
  /** The translation that the typing began from. What another tab has typed since stays too. */
  readonly base: string;
}

/** Whoever types a translation has read the original, so it is no longer stale. */
export function typeTranslation(
  project: Project,
  rows: readonly ScriptRow[],
  locale: string,
  { row, text: typed, base }: TypedTranslation,
): Refusal | undefined {
  const translation = languagesOf(project).usable.get(locale)?.translation;
  if (!translation) return { refused: `The project no longer has ${languageName(locale)}.` };
  const now = translationsOf(rows, translation).get(row.id)?.text ?? '';
  const text = settledTranslation(mergeTexts(base, typed, now).text, row.isVerbatim === true);
  if (text === now) return undefined;
  const step = { label: `Translate into ${languageName(locale)}`, merge: `translate ${locale} ${row.id}` };
  return translateRows(project, rows, locale, new Map([[row.id, { source: row.text, text }]]), step);
}
