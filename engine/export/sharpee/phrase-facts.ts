import type { StorySymbol } from '../../compiler/analysis/model';
import { ownerOf, symbolOf } from '../../compiler/analysis/symbols';
import { FORMS } from '../../language/forms';
import { childrenOf, type Node } from '../../compiler/syntax/tree';
import { type Change, insert, replace } from '../../compiler/text/change';
import { toKey } from '../../compiler/text/names';
import type { Additions } from './additions';
import { leavesOf, renaming } from './edits';
import { phraseOf, strategyOf, whenOf, whileOf } from './nodes';
import type { StoryView } from './story-view';

/** What the rules about phrases, markers and topics all ask of a phrase. */

export function variantsOf(phrase: Node): Node<'prose'>[] {
  return childrenOf(phrase, 'prose');
}

/** A variant's text as it is said. */
export function textOfVariant(variant: Node<'prose'> | undefined): string {
  const text = variant?.holes.text.text ?? '';
  return text === 'nothing' ? '' : text;
}

/** Whether the story's author wrote its text, which a hatch's is not. */
export function hasText({ node }: StorySymbol): boolean {
  return !FORMS[node.form].unplayed && variantsOf(node).length > 0;
}

/** Whether it gives the same text whenever it is said. */
export function isPlain({ node }: StorySymbol): boolean {
  const strategy = strategyOf(node);
  return !whileOf(node) && strategy !== 'verbatim' && (!strategy || variantsOf(node).length === 1);
}

/** The one phrase that a hole names, if it can only be that one. */
export function phraseIn(view: StoryView, node: Node, hole = phraseOf(node)): StorySymbol | undefined {
  const [first, ...others] = view.symbolsIn(node, hole, 'phrase');
  return others.length === 0 && first && hasText(first) ? first : undefined;
}

/** The lines and texts that say a phrase. */
export function usesOf({ references }: StorySymbol): Node[] {
  return references.flatMap(({ node }) => (node.form === 'own-phrase' ? [] : node));
}

/** A phrase's variants and the `or` lines between them, as they stand under a `define phrase`. */
export function bodyOf(view: StoryView, phrase: Node): string[] {
  return variantsOf(phrase).flatMap((variant, at) => [
    ...(at > 0 ? ['or'] : []),
    ...view.linesOf(variant).map((line) => line && `  ${line}`),
  ]);
}

/** A `define phrase` block with this strategy, body and condition. */
export function phraseBlock(name: string, strategy: string | undefined, body: string[], gate?: string): string[] {
  return [
    `define phrase ${name}${strategy ? `, ${strategy}` : ''}${gate ? ` while ${gate}` : ''}`,
    ...body,
    'end phrase',
  ];
}

/** The name of a story-wide copy of a phrase, with no condition. */
export function copyOf(view: StoryView, additions: Additions, { name, node }: StorySymbol, suffix: string): string {
  return additions.declare(`${name}-${suffix}`, (key) => phraseBlock(key, strategyOf(node), bodyOf(view, node)));
}

export function namesakesOf(view: StoryView, phrase: StorySymbol): readonly StorySymbol[] {
  return view.symbolsNamed(phrase.name).filter((other) => other !== phrase && other.kind === 'phrase');
}

/** Gives the text that stands under a statement a block of its own. */
export function hoistText(view: StoryView, additions: Additions, statement: Node): Change {
  const { head, span } = statement;
  const symbol = symbolOf(view.model, statement);
  const cut = replace({ ...span, start: head.end }, '');
  const define = (name: string): void => additions.add(phraseBlock(name, undefined, bodyOf(view, statement)));
  if (!symbol) {
    const name = additions.freeName(toKey(`${ownerOf(view.model, statement)?.name ?? 'story'} death`));
    define(name);
    const when = whenOf(statement);
    return [replace(span, `kill the player ${name}${when ? ` when ${view.text(when)}` : ''}`)];
  }
  const name = symbol.owner && namesakesOf(view, symbol).length > 0 ? additions.freeName(symbol.name) : symbol.name;
  define(name);
  return name === symbol.name ? [cut] : [cut, ...renaming([symbol], name)];
}

/** Adds to the end of a text. */
export function appendTo({ span }: Node, text: string): Change[number] {
  return insert(span.file, span.end, text);
}

/** The statements within a rule that say something, other than to refuse. */
export function textsUnder(rule: Node): Node[] {
  return leavesOf(rule).filter((statement) => phraseOf(statement) ?? variantsOf(statement).length > 0);
}
