import { stockActionIn } from '../actions';
import { unplayedWords } from '../compiler/analysis/advice';
import type { Model, StorySymbol } from '../compiler/analysis/model';
import { nounFor } from '../language/holes';
import { symbolKey } from '../compiler/analysis/symbols';
import { type Change, replace } from '../compiler/text/change';
import { foldName, splitArticle, toKey } from '../compiler/text/names';
import { textAt } from '../compiler/text/sources';
import type { Span } from '../compiler/text/span';
import { quote, withArticle } from '../compiler/text/wording';
import { isStockTrait } from '../language/traits';
import { type Draft, refuse } from './drafting';
import { rewordEntity } from './entity-wording';
import { canHaveSpaces, checkName, singleSpaced, stateNameAmong } from './names';

const placeOf = ({ file, start }: Span): string => `${file}:${start}`;

const spansOf = (symbol: StorySymbol): Span[] => [symbol.span, ...symbol.references.map(({ span }) => span)];

/** Symbols that one reference can mean, such as a phrase in two books, only stay right if renamed together. */
function renamedWith(model: Model, symbol: StorySymbol): Set<StorySymbol> {
  const group = new Set([symbol]);
  const namesakes = [...model.symbols.values()].filter(
    ({ kind, name }) => kind === symbol.kind && foldName(name) === foldName(symbol.name),
  );
  for (const member of group) {
    const places = new Set(spansOf(member).map(placeOf));
    for (const other of namesakes) if (spansOf(other).some((span) => places.has(placeOf(span)))) group.add(other);
  }
  return group;
}

/** A typed name as the symbol's kind can have it. */
function nameFor(symbol: StorySymbol, typed: string): string {
  const name = canHaveSpaces(symbol) ? singleSpaced(typed) : toKey(typed);
  return symbol.kind === 'entity' ? splitArticle(name).bare : name;
}

function isTaken(model: Model, group: ReadonlySet<StorySymbol>, name: string): boolean {
  return [...group].some(({ kind, owner }) => {
    const other = model.symbols.get(symbolKey(kind, name, owner));
    if (other) return !group.has(other);
    if (kind === 'trait') return isStockTrait(name);
    if (kind === 'action') return stockActionIn(model.dialect, name) !== undefined;
    return kind === 'entity' && /^(player|it|you|yourself|match|actor|story)$/i.test(name);
  });
}

function checkCanBeRenamed({ model, sources }: Draft, { key, name }: StorySymbol): void {
  if (key === 'entity:player') refuse('In Chord 3.3 the player is always called that. Add an alias instead.');
  const unread = unplayedWords({ declarations: model.declarations, sources });
  const words = foldName(name).split(' ');
  if (words.every((word) => unread.has(word)))
    refuse(`${quote(name)} may be named in a block that Fretboard keeps but does not read. Rename it in the source.`);
}

/** Rewrites every mention, except those that call an entity by an alias. */
function renaming({ model, sources }: Draft, symbol: StorySymbol, spans: readonly Span[], name: string): Change {
  const entity = symbol.kind === 'entity' ? model.draft.entities[symbol.index] : undefined;
  const aliases = entity?.aliases.map(foldName).filter((alias) => alias !== foldName(symbol.name)) ?? [];
  const mentions = spans.filter((span) => !aliases.includes(foldName(textAt(sources, span))));
  return [...new Map(mentions.map((span) => [placeOf(span), replace(span, name)])).values()];
}

function meaningsOf({ references }: Model): string {
  return references.map(({ symbol }) => `${symbol.kind}${symbol.index}`).join();
}

function rewriteName(draft: Draft, symbol: StorySymbol, name: string): void {
  const { model } = draft;
  checkName(name, symbol.kind);
  checkCanBeRenamed(draft, symbol);
  const group = renamedWith(model, symbol);
  if (isTaken(model, group, name))
    refuse(`There is already ${withArticle(nounFor(symbol.kind))} called ${quote(name)}.`);
  draft.apply(renaming(draft, symbol, [...group].flatMap(spansOf), name));
}

/** Gives a symbol a name, as typed, and has every line that names it follow. Returns the label for undo. */
export function renameSymbol(draft: Draft, symbol: StorySymbol, typed: string): string {
  const { model } = draft;
  const states =
    symbol.kind === 'state' ? (model.declared.get(symbol.node) ?? []).filter((other) => other !== symbol) : [];
  const name = stateNameAmong(
    nameFor(symbol, typed),
    states.map((other) => other.name),
    draft.notices,
  );
  if (name !== symbol.name) rewriteName(draft, symbol, name);
  if (symbol.node.form === 'create' && symbol.key !== 'entity:player' && singleSpaced(typed) !== symbol.name)
    rewordEntity(draft, symbol.node, symbol.name, singleSpaced(typed));
  // A new name may capture references that meant something else, and no error would show it.
  if (draft.story.program && meaningsOf(draft.model) !== meaningsOf(model))
    refuse(`${quote(name)} is already used to mean something else.`);
  return `Rename ${quote(symbol.name)}`;
}
