import type { Model, StorySymbol } from '../compiler/analysis/model';
import { onlyDenies } from '../compiler/analysis/states';
import { symbolKey } from '../compiler/analysis/symbols';
import type { Entity } from '../compiler/program/entity';
import { foldName, splitArticle } from '../compiler/text/names';
import { quote } from '../compiler/text/wording';
import { FORMS } from '../language/forms';
import type { SymbolKind } from '../language/holes';
import type { Kind } from '../language/words';
import { refuse } from './drafting';

const PUNCTUATION = /[,:()[\]{}"“”=→]/;
/** Words at which a line stops reading an entity's name. */
const CHORD_WORDS = /(^| )(and|or|when|while|is|has|must)( |$)/;

export function singleSpaced(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Refuses a name that a line could not hold. */
export function checkName(name: string, kind: SymbolKind): void {
  if (name === '') refuse('A name cannot be empty.');
  if (PUNCTUATION.test(name) || (kind === 'entity' && CHORD_WORDS.test(name)))
    refuse('A name cannot hold punctuation such as , : ( ) or a word that Chord uses, such as “and”, “is” or “when”.');
}

/** The words of some text that can stand in an entity's name, in lower case. */
export function asNameWords(text: string): string[] {
  return foldName(text)
    .split(' ')
    .filter((word) => !PUNCTUATION.test(word) && !CHORD_WORDS.test(word));
}

/** A new entity's name as it is written. A person's capitalised name stands alone; anything else takes "the". */
export function withDefinite(typed: string, kind: Kind): string {
  const name = singleSpaced(typed);
  checkName(name, 'entity');
  return splitArticle(name).article || (kind === 'person' && /^\p{Lu}/u.test(name)) ? name : `the ${name}`;
}

/** Whether a symbol's name can be several words. Others are one hyphenated word. */
export function canHaveSpaces({ node, kind }: StorySymbol): boolean {
  return Object.values(FORMS[node.form].holes).some(({ declares, type }) => declares === kind && type === 'words');
}

/** Chord refuses “undusted” beside “dusted”, and takes “still-undusted”. `notices` is told of that. */
export function stateNameAmong(name: string, others: readonly string[], notices: string[]): string {
  if (!onlyDenies(name, new Set(others))) return name;
  notices.push(
    `Chord refuses a state that only denies another, so ${quote(name)} is written ${quote(`still-${name}`)}.`,
  );
  return `still-${name}`;
}

/** `base`, numbered if need be. */
export function freeName(
  model: Pick<Model, 'symbols'>,
  kind: SymbolKind,
  base: string,
  joiner = '-',
  owner?: StorySymbol,
): string {
  const stem = base.replace(/[ -]\d+$/, '');
  let name = base;
  for (let number = 2; model.symbols.has(symbolKey(kind, name, owner)); number++) name = `${stem}${joiner}${number}`;
  return name;
}

/** Whether anything in the story, whoever owns it, has this kind and name. */
export function isDeclared({ symbols }: Model, kind: SymbolKind, name: string): boolean {
  return [...symbols.values()].some((symbol) => symbol.kind === kind && foldName(symbol.name) === foldName(name));
}

/** With its article, as a line names it. */
export function writtenName({ article, name }: Entity): string {
  return article || name === 'player' ? `${article ?? 'the'} ${name}` : name;
}
