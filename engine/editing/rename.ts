import { keptWords } from '../compiler/analysis/advice';
import type { Model, StorySymbol } from '../compiler/analysis/model';
import { nounFor, symbolKey } from '../compiler/analysis/symbols';
import { FORMS } from '../language/forms';
import { stockActionIn } from '../actions';
import { isStockTrait } from '../language/traits';
import { replace } from '../compiler/text/change';
import { foldName, splitArticle, toKey } from '../compiler/text/names';
import { textAt } from '../compiler/text/sources';
import type { Span } from '../compiler/text/span';
import { quote, withArticle } from '../compiler/text/wording';
import { gesture, refuse } from './drafting';
import type { Gesture } from './gesture';

const place = ({ file, start }: Span): string => `${file}:${start}`;

/** Symbols that one reference can mean, such as a phrase in two books, only stay right if renamed together. */
export function renamedWith(model: Model, symbol: StorySymbol): Set<StorySymbol> {
  const group = new Set([symbol]);
  const namesakes = [...model.symbols.values()].filter(
    ({ kind, name }) => kind === symbol.kind && foldName(name) === foldName(symbol.name),
  );
  const places = (one: StorySymbol): string[] => [one.span, ...one.references.map(({ span }) => span)].map(place);
  for (const member of group) {
    const taken = new Set(places(member));
    for (const other of namesakes) if (places(other).some((at) => taken.has(at))) group.add(other);
  }
  return group;
}

/** A name as its kind can have it: some are one hyphenated word. */
export function nameFor(symbol: StorySymbol, typed: string): string {
  const isPhrase = Object.values(FORMS[symbol.node.form].holes).some(
    ({ declares, type }) => declares === symbol.kind && type === 'words',
  );
  return isPhrase ? typed.replace(/\s+/g, ' ').trim() : toKey(typed);
}

export const rename: Gesture<{ readonly symbol: StorySymbol; readonly name: string }> = gesture(
  (draft, { symbol, name: typed }) => {
    const { model, sources } = draft;
    const { kind } = symbol;
    const written = nameFor(symbol, typed);
    const name = kind === 'entity' ? splitArticle(written).bare : written;
    const group = renamedWith(model, symbol);
    if (name === symbol.name) return 'Rename';
    if (name === '') refuse('A name cannot be empty.');
    if (
      /[,:()[\]{}"“”=→]/.test(name) ||
      (kind === 'entity' && /(^| )(and|or|when|while|is|has|holds|wears|can|must)( |$)/.test(name))
    )
      refuse(
        'A name cannot hold punctuation such as , : ( ) or a word that Chord uses, such as “and”, “is” or “when”.',
      );
    if (symbol.key === 'entity:player') refuse('In Chord 3.3 the player is always called that. Add an alias instead.');
    const clash = [...group]
      .map(({ owner }) => model.symbols.get(symbolKey(kind, name, owner)))
      .find((other) => other && !group.has(other));
    const isTaken =
      (kind === 'trait' && isStockTrait(name)) ||
      (kind === 'action' && stockActionIn(model.dialect, name)) ||
      (kind === 'entity' && /^(player|it|you|yourself|match|actor|story)$/i.test(name));
    if (clash || isTaken) refuse(`There is already ${withArticle(nounFor(kind))} called ${quote(name)}.`);
    const kept = keptWords({ declarations: model.declarations, sources });
    if (
      foldName(symbol.name)
        .split(' ')
        .every((word) => kept.has(word))
    )
      refuse(
        `${quote(symbol.name)} may be named in a block that Fretboard keeps but does not read. Rename it in the source.`,
      );

    const aliases = kind === 'entity' ? model.draft.entities[symbol.index]!.aliases.map(foldName) : [];
    const spans = [...group].flatMap((member) => [member.span, ...member.references.map(({ span }) => span)]);
    const isAlias = (span: Span): boolean =>
      aliases.includes(foldName(textAt(sources, span))) && foldName(textAt(sources, span)) !== foldName(symbol.name);
    draft.apply([
      ...new Map(spans.filter((span) => !isAlias(span)).map((span) => [place(span), replace(span, name)])).values(),
    ]);
    // A new name may capture references that meant something else, and no error would show it.
    const shape = ({ references }: Model): string =>
      references.map((reference) => `${reference.symbol.kind}${reference.symbol.index}`).join();
    if (draft.story.program && shape(draft.model) !== shape(model))
      refuse(`${quote(name)} is already used to mean something else.`);
    return `Rename ${quote(symbol.name)}`;
  },
);
