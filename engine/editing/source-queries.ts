import type { StorySymbol } from '../compiler/analysis/model';
import { nounFor } from '../language/holes';
import { childOf, type Node, nodeAt } from '../compiler/syntax/tree';
import { type LineAndColumn, lineLocator } from '../compiler/text/lines';
import { textOf } from '../compiler/text/sources';
import type { Position, Span } from '../compiler/text/span';
import { headText } from '../graphs/naming';
import { FORMS } from '../language/forms';
import type { Query, QueryContext } from '../service/context';
import { spellingsOf } from '../language/spelling';
import { type Colour, coloursIn, type Completion, completionsAt, symbolAt } from './assist';

/** What a source editor asks. */

interface At {
  readonly position: Position;
}

export interface Name {
  readonly symbol: StorySymbol;
  /** The words at the position. */
  readonly span: Span;
  readonly declaration: Span;
  readonly mentions: readonly Span[];
}

export interface Hover {
  readonly span?: Span;
  /** Our own words, in Markdown. */
  readonly help?: string;
  /** The story's words, or Chord's. */
  readonly quotations: readonly string[];
}

/** A declaration, or a line within one that has lines of its own. */
export interface Block {
  readonly name: string;
  readonly from: LineAndColumn;
  readonly to: LineAndColumn;
  readonly children: readonly Block[];
}

function nameAt({ story }: QueryContext, { position }: At): Name | undefined {
  const found = symbolAt(story.model, position);
  return (
    found && {
      symbol: found.symbol,
      span: found.span,
      declaration: found.symbol.span,
      mentions: found.symbol.references.map(({ span }) => span),
    }
  );
}

function hover({ story }: QueryContext, { position }: At): Hover | undefined {
  const found = symbolAt(story.model, position);
  if (found) {
    const { kind, name, owner, node } = found.symbol;
    const text = childOf(node, 'prose')?.holes.text?.text ?? headText(story, node);
    return { span: found.span, quotations: [`${nounFor(kind)} ${name}${owner ? ` of ${owner.name}` : ''}`, text] };
  }
  const node = nodeAt(story.model.trees.get(position.file)?.nodes ?? [], position);
  if (!node || node.form === 'prose') return undefined;
  const { label, help } = FORMS[node.form];
  return { help: `**${label}.** ${help}`, quotations: [spellingsOf(node.row).join('\n')] };
}

function blocks({ story }: QueryContext, { file }: { readonly file: string }): Block[] {
  const locate = lineLocator(textOf(story.sources, file));
  const blockOf = (node: Node): Block => ({
    name: headText(story, node),
    from: locate(node.span.start),
    to: locate(node.span.end),
    children: node.children.filter(({ children }) => children.length > 0).map(blockOf),
  });
  return (story.model.trees.get(file)?.nodes ?? []).filter(({ form }) => form !== 'comment').map(blockOf);
}

/** Later spans lie within earlier ones, and win. */
function colours(
  { story }: QueryContext,
  { from, to }: { readonly from: Position; readonly to: number },
): readonly { readonly span: Span; readonly colour: Colour }[] {
  return coloursIn(story.model, { file: from.file, start: from.offset, end: to });
}

function completions({ story }: QueryContext, { position }: At): Completion[] {
  return completionsAt(story, position);
}

export const SOURCE_QUERIES = { blocks, colours, completions, hover, nameAt } satisfies Record<string, Query>;
