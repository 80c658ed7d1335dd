import { unplayedWords } from '../compiler/analysis/advice';
import type { Model, StorySymbol } from '../compiler/analysis/model';
import type { Compilation } from '../compiler/compilation';
import { type Change, replace } from '../compiler/text/change';
import { foldName } from '../compiler/text/names';
import { textAt } from '../compiler/text/sources';
import type { Span } from '../compiler/text/span';

/** The places that name a symbol, for renaming it. */

type Story = Pick<Compilation, 'model' | 'sources'>;

const placeOf = ({ file, start }: Span): string => `${file}:${start}`;

const spansOf = (symbol: StorySymbol): Span[] => [symbol.span, ...symbol.references.map(({ span }) => span)];

/** Symbols that one reference can mean, such as a phrase in two books, only stay right if renamed together. */
export function renamedWith(model: Model, symbol: StorySymbol): Set<StorySymbol> {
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

/** Whether a block that Fretboard keeps but does not read may name it. */
export function mayBeNamedUnread({ model, sources }: Story, { name }: StorySymbol): boolean {
  const unread = unplayedWords({ declarations: model.declarations, sources });
  return foldName(name)
    .split(' ')
    .every((word) => unread.has(word));
}

/** Rewrites every mention, except those that call an entity by an alias. */
export function rewriteMentions({ model, sources }: Story, symbol: StorySymbol, name: string): Change {
  const entity = symbol.kind === 'entity' ? model.draft.entities[symbol.index] : undefined;
  const aliases = entity?.aliases.map(foldName).filter((alias) => alias !== foldName(symbol.name)) ?? [];
  const spans = [...renamedWith(model, symbol)].flatMap(spansOf);
  const mentions = spans.filter((span) => !aliases.includes(foldName(textAt(sources, span))));
  return [...new Map(mentions.map((span) => [placeOf(span), replace(span, name)])).values()];
}
