import { listIn } from '../compiler/analysis/analysis';
import type { Reference, StorySymbol } from '../compiler/analysis/model';
import { entityMadeBy } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { holesOf, indentOf, type Page } from '../compiler/syntax/placing';
import { printHead } from '../compiler/syntax/print';
import { anyHoles, childOf, childrenOf, declarationOf, type Node } from '../compiler/syntax/tree';
import { textAt } from '../compiler/text/sources';
import { encloses, type Span } from '../compiler/text/span';
import { withArticle } from '../compiler/text/wording';
import { pageOf } from './drafting';
import { reindented, textAtMargin } from './inserting';

/** What copied lines name and do not declare, written out so that another story can take it in. */

interface Need {
  readonly node: Node;
  readonly text: string;
  /** The parts of the story that the text repeats, which may need more. */
  readonly spans: readonly Span[];
  readonly isInHeader?: boolean;
}

function indented(page: Page, line: Node): string {
  return reindented(textAt(page.sources, line.span), indentOf(page, line), '  ');
}

/** What an entity is and can be, without its place, its text or its rules. */
function entityNeed(story: Compilation, create: Node<'create'>): Need {
  const kind = withArticle(entityMadeBy(story.model, create)?.kind ?? 'room');
  if (create.grouped) return { node: create, text: `create ${create.holes.name?.text}\n  ${kind}`, spans: [] };
  const lines = childrenOf(create, 'aka', 'composition', 'capacity', 'pronouns', 'states', 'counter');
  const text = [textAt(story.sources, create.head), ...lines.map((line) => indented(pageOf(story), line))].join('\n');
  return { node: create, text, spans: [create.head, ...lines.map(({ span }) => span)] };
}

/** A phrase from a table, an entity or a statement, as one that stands by itself. */
function phraseNeed(page: Page, { node, name }: StorySymbol): Need {
  const { strategy, while: gate } = holesOf(page, node);
  const head = printHead({ form: 'define-phrase', holes: { key: name, strategy, while: gate } }, page.dialect);
  const body = textAtMargin(page, node).replace(/^.*/, '');
  const spans = [anyHoles(node).while ?? [], node.children].flat().map(({ span }) => span);
  return { node, text: `${head}${body}\nend phrase`, spans };
}

function needFor(story: Compilation, symbol: StorySymbol): Need {
  const { node, kind, owner } = symbol;
  const [page, declaration] = [pageOf(story), declarationOf(node)];
  const isLoosePhrase = kind === 'phrase' && node.parent && owner?.kind !== 'phrasebook' && childOf(node, 'prose');
  if (isLoosePhrase) return phraseNeed(page, symbol);
  // Only the story's own scores can be awarded from wherever the lines may go.
  if (kind === 'score' || declaration === story.model.header)
    return { node, text: indented(page, node), spans: [], isInHeader: true };
  if (node.form === 'create') return entityNeed(story, node);
  if (declaration.form === 'create') return entityNeed(story, declaration);
  return { node: declaration, text: textAt(story.sources, declaration.span), spans: [declaration.span] };
}

/** The declarations that `copied` needs, and those that they need in turn. */
export function neededBlocks(story: Compilation, copied: readonly Node[]): string[] {
  const { references } = story.model;
  const byFile = new Map<string, Reference[]>();
  for (const reference of references) listIn(byFile, reference.span.file).push(reference);
  const needs = new Map<Node, Need>();
  const seen = new Set<StorySymbol>();
  const spans = copied.map(({ span }) => span);
  for (const within of spans)
    for (const { symbol, span } of byFile.get(within.file) ?? []) {
      if (!encloses(within, span) || seen.has(symbol)) continue;
      seen.add(symbol);
      if (copied.some((node) => encloses(node.span, symbol.span))) continue;
      const need = needFor(story, symbol);
      if (!needs.has(need.node)) spans.push(...need.spans);
      needs.set(need.node, need);
    }
  const all = [...needs.values()];
  const header = all.filter(({ isInHeader }) => isInHeader).map(({ text }) => text);
  const isRepeated = ({ node }: Need): boolean =>
    all.some((other) => other.node !== node && other.spans.some((span) => encloses(span, node.span)));
  const blocks = all.filter((need) => !need.isInHeader && !isRepeated(need)).map(({ text }) => text);
  return header.length > 0 ? [['story', ...header].join('\n'), ...blocks] : blocks;
}
