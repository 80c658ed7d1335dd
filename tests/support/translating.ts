import type { Compilation } from '../../engine/compiler/compilation';
import { MARKER } from '../../engine/compiler/program/text';
import { loadForPlay } from '../../engine/playtest/replayer';
import { scriptOf } from '../../engine/script/script';
import { translate } from '../../engine/script/translate';

/** Translates the rows for which `reword` gives a text. */
export function translationOf(
  story: Compilation,
  locale: string,
  reword: (text: string, id: string) => string | undefined,
) {
  const rows = scriptOf(story).flatMap(({ id, text: source }) => {
    const text = reword(source, id);
    return text === undefined ? [] : [[id, { source, text }] as const];
  });
  return { locale, rows: Object.fromEntries(rows) };
}

export const translatedGame = (story: Compilation, locale: string, texts: Record<string, string>) =>
  loadForPlay(
    translate(
      story,
      translationOf(story, locale, (_, id) => texts[id]),
    ).program,
  );

const HEBREW = [...'אבגדהוזחטיכלמנסעפצקרשתךםןף'];
export const inHebrewLetters = (text: string) =>
  text.replace(/\p{sc=Latin}/gu, (letter) => HEBREW[(letter.toLowerCase().codePointAt(0)! - 97) % 26]!);

/** Every row in Hebrew letters, so that a Latin one shows what was missed. Markers that are English words go too. */
export function pseudoTranslation(story: Compilation) {
  const literal = new Set(scriptOf(story).flatMap(({ id, isLiteral }) => (isLiteral ? id : [])));
  const reworded = (text: string, id: string) => {
    if (id.startsWith('channel:'))
      return text.replace(/\([\w-]+\)|./g, (part) => (part[1] ? part : inHebrewLetters(part)));
    if (literal.has(id)) return inHebrewLetters(text);
    const plain = text.replace(/\{you[a-z']*\}(?: \{[a-z]+\})?/gi, (words) => words.replace(/[{}]/g, ''));
    const marker = (inside: string) => `{${inside.replace(/(?<=verb:)\S+/, inHebrewLetters)}}`;
    return plain
      .split(MARKER)
      .map((part, at) => (at % 2 ? marker(part) : inHebrewLetters(part)))
      .join('');
  };
  return translationOf(story, 'he', reworded);
}
