import { stockActionIn } from '../actions';
import type { Model, StorySymbol } from '../compiler/analysis/model';
import { nounFor } from '../language/holes';
import { symbolKey } from '../compiler/analysis/symbols';
import { splitArticle, toKey } from '../compiler/text/names';
import { quote, withArticle } from '../compiler/text/wording';
import { isStockTrait } from '../language/traits';
import { type Draft, refuse } from './drafting';
import { rewordEntity } from './entity-wording';
import { mayBeNamedUnread, renamedWith, rewriteMentions } from './mentions';
import { canHaveSpaces, checkName, singleSpaced, stateNameAmong } from './names';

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

function checkCanBeRenamed(draft: Draft, symbol: StorySymbol): void {
  const { key, name } = symbol;
  if (key === 'entity:player') refuse('In Chord 3.3 the player is always called that. Add an alias instead.');
  if (mayBeNamedUnread(draft, symbol))
    refuse(`${quote(name)} may be named in a block that Fretboard keeps but does not read. Rename it in the source.`);
}

function meaningsOf({ references }: Model): string {
  return references.map(({ symbol }) => `${symbol.kind}${symbol.index}`).join();
}

function rewriteName(draft: Draft, symbol: StorySymbol, name: string): void {
  const { model } = draft;
  checkName(name, symbol.kind);
  checkCanBeRenamed(draft, symbol);
  if (isTaken(model, renamedWith(model, symbol), name))
    refuse(`There is already ${withArticle(nounFor(symbol.kind))} called ${quote(name)}.`);
  draft.apply(rewriteMentions(draft, symbol, name));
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
