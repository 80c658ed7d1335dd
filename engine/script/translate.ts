import { writtenProse } from '../commands/prose';
import type { Compilation } from '../compiler/compilation';
import { byId } from '../compiler/program/ids';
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

/** English would make a plural of a lone verb. Only `{verb:one/many thing}` is left for play to choose. */
const withoutAgreement = (text: string): string => text.replace(/\{verb:([^\s/{}]+)\s[^{}]*\}/g, '$1');

/** A valid story in another language. A row with no usable translation keeps its original. */
export function translate(
  story: Compilation,
  translation: Translation,
  side: SideTexts = NO_SIDE_TEXTS,
): TranslatedGame {
  const rows = [...scriptOf(story), ...sideRows(side)];
  const translations = translationsOf(rows, translation);
  const wanted = new Map([...translations].flatMap(([id, own]) => (isUsable(own) ? [[id, own.text] as const] : [])));
  const { draft } = story.model;
  const copy: Program = JSON.parse(JSON.stringify(draft));
  const texts = {};
  for (const { id, put, isLiteral } of [...listSlots(story.model, copy), ...stockSlots(draft, texts)]) {
    const text = wanted.get(id);
    if (text !== undefined) put(isLiteral ? text : withoutAgreement(text));
  }
  for (const [id, entity] of draft.entities.entries()) {
    const [own, originalProse] = [byId(copy.entities, id), writtenProse(entity)];
    if (writtenProse(own) !== originalProse) Object.assign(own, { originalProse });
  }
  // Bests and playthroughs go by the title where a story has no id.
  const about = { ...copy.about, id: draft.about.id ?? draft.about.title };
  const locale = { tag: translation.locale, direction: directionOf(translation.locale), texts };
  return { program: { ...copy, about, locale }, side: withSideTexts(side, wanted), rows, translations };
}
