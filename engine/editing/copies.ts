import { termsOf } from '../compiler/analysis/entity-names';
import { compositionFor } from './new-declarations';
import type { Model, Reference, StorySymbol } from '../compiler/analysis/model';
import { entityNamed, symbolKey, symbolsOfKind } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { compile } from '../compiler/compile';
import { insertChild, insertTopText } from '../compiler/syntax/placing';
import { declarationOf, hasRole, holeEntries, itemsOf, type Node, walk } from '../compiler/syntax/tree';
import { applyChange, type Edit, replace } from '../compiler/text/change';
import { textAt, textOf } from '../compiler/text/sources';
import { encloses } from '../compiler/text/span';
import type { Dialect } from '../language/dialect';
import { type Draft, pageOf, refuse } from './drafting';
import { isPlayerBlock } from './entities';
import { canHaveSpaces, freeName } from './names';
import { removalOf } from './removal';

/** Read by itself, a copy of the cabinet key takes "the cabinet" for a short form of its own name. */
function referencesWithin(copy: Compilation, model: Model): Reference[] {
  return copy.model.references.filter(({ symbol, span }) => {
    const named = symbol.kind === 'entity' ? entityNamed(model, textAt(copy.sources, span)) : undefined;
    return !named || named.key === symbol.key;
  });
}

/** Gives out names that none of `models` has, each once. */
function nameGiver(...models: readonly Model[]): (symbol: StorySymbol) => string {
  const symbols = new Map(models.flatMap((model) => [...model.symbols]));
  return (symbol) => {
    const { kind, owner } = symbol;
    const name = freeName({ symbols }, kind, symbol.name, canHaveSpaces(symbol) ? ' ' : '-', owner);
    symbols.set(symbolKey(kind, name, owner), symbol);
    return name;
  };
}

/** The lines of copied blocks that would join, or take hold of, an entity which was not copied. */
function tiesToOutside({ declarations }: Model, references: readonly Reference[]): Node[] {
  const ties: Node[] = [];
  for (const declaration of declarations)
    walk(declaration, (line) => {
      if (!hasRole(line, 'tie')) return;
      const names = holeEntries(line).flatMap(([, hole]) => (hole.spec.type === 'entity' ? itemsOf(hole) : []));
      if (references.filter(({ node }) => node === line).length < names.length) ties.push(line);
    });
  return ties;
}

/** From Chord 4.1 a plain thing says that it is one. Without that the whole story would read as an older dialect. */
function missingKinds(copy: Compilation, dialect: Dialect, dropped: Node | undefined): Edit[] {
  return copy.model.declarations.flatMap((block) => {
    if (block === dropped) return [];
    if (block.form !== 'create' || !block.holes.name || termsOf(block).some(({ form }) => form === 'kind')) return [];
    return compositionFor('thing', dialect, block.holes.name.text).map((line) =>
      insertChild(pageOf(copy), block, line, 0),
    );
  });
}

/** A copy of the story's own player, which is left out. What names it then means the one who is there. */
function secondPlayer({ model, notices }: Draft, copy: Model): StorySymbol | undefined {
  const own = symbolsOfKind(model, 'entity').find(({ node }) => isPlayerBlock(model, node));
  const player = own && copy.symbols.get(own.key);
  if (!player) return undefined;
  if (copy.declarations.length === 1) refuse('A story has one player, so the player cannot be pasted.');
  notices.push('The player was left out, since a story has only one.');
  return player;
}

/** Gives new names to what the copied blocks declare and the story has already, and cuts their ties to the rest. */
export function adapted(draft: Draft, text: string): string {
  const { model } = draft;
  const copy = compile(text);
  const player = secondPlayer(draft, copy.model);
  const references = referencesWithin(copy, model);
  const nameFor = nameGiver(model, copy.model);
  const cut = [...tiesToOutside(copy.model, references), ...(player ? [player.node] : [])];
  const renamings = new Map<number, Edit>();
  for (const symbol of copy.model.symbols.values()) {
    if (symbol.owner || symbol === player || !model.symbols.has(symbolKey(symbol.kind, symbol.name))) continue;
    const name = nameFor(symbol);
    for (const { span } of [symbol, ...references.filter((reference) => reference.symbol === symbol)])
      if (!cut.some((line) => encloses(line.span, span))) renamings.set(span.start, replace(span, name));
  }
  const cuts = removalOf(pageOf(copy), cut);
  return textOf(
    applyChange(copy.sources, [...renamings.values(), ...cuts, ...missingKinds(copy, model.dialect, player?.node)]),
  ).trim();
}

/** Writes copied declarations after the one that holds `near`, or else at the end. */
export function insertCopiedBlocks(draft: Draft, text: string, near: Node | undefined): void {
  const after = near && declarationOf(near);
  const edit = insertTopText(draft, adapted(draft, text), after?.form === 'story' ? undefined : after);
  draft.apply([edit], edit);
}

/** Gives the next free name to whatever copied lines declare a second time. An entity may have many details. */
export function renameTwins(draft: Draft): void {
  const { model, original } = draft;
  const twins = [...model.symbols.values()].filter(
    ({ key }) => key.includes('#') && !original.model.symbols.has(key) && !key.includes('/detail#'),
  );
  const nameFor = nameGiver(model);
  draft.apply(twins.map((twin) => replace(twin.span, nameFor(twin))));
}
