import type { Compilation } from '../compiler/compilation';
import type { Program } from '../compiler/program/program';
import { directionOf } from './locale';
import type { ScriptRow } from './row';
import { scriptOf } from './script';
import { NO_SIDE_TEXTS, sideRows, type SideTexts, withSideTexts } from './side-rows';
import { listSlots } from './slots';
import { stockSlots } from './stock-slots';
import { isUsable, type RowTranslation, type Translation, translationsOf } from './translation';

export interface TranslatedGame {
  /** It has the sites of the original, and plays by the same rules. */
  readonly program: Program;
  readonly side: SideTexts;
  readonly rows: readonly ScriptRow[];
  readonly translations: ReadonlyMap<string, RowTranslation>;
}

/** A valid story in another language. A row with no usable translation keeps its original. */
export function translate(
  story: Compilation,
  translation: Translation,
  side: SideTexts = NO_SIDE_TEXTS,
): TranslatedGame {
  const rows = [...scriptOf(story), ...sideRows(side)];
  const translations = translationsOf(rows, translation);
  const wanted = new Map([...translations].flatMap(([id, own]) => (isUsable(own) ? [[id, own.text] as const] : [])));
  const copy: Program = JSON.parse(JSON.stringify(story.model.draft));
  const texts = {};
  for (const { id, put } of [...listSlots(story.model, copy), ...stockSlots(story.model.draft, texts)]) {
    const text = wanted.get(id);
    if (text !== undefined) put(text);
  }
  const locale = { tag: translation.locale, direction: directionOf(translation.locale), texts };
  return { program: { ...copy, locale }, side: withSideTexts(side, wanted), rows, translations };
}
