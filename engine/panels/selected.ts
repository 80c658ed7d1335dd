import type { Model, StorySymbol } from '../compiler/analysis/model';
import type { Compilation } from '../compiler/compilation';
import { nounFor } from '../language/holes';
import { childrenOf, declarationOf, type Node } from '../compiler/syntax/tree';
import { covers, type Position } from '../compiler/text/span';
import { series } from '../compiler/text/wording';
import { findStep } from '../editing/flow/reading';
import { isRequirement, requirementLines } from '../editing/requirements';
import { copyText } from '../editing/clipboard';
import { nameInMessage } from '../graphs/calling';
import { viewsFor } from '../graphs/views';
import type { QueryContext } from '../service/context';

/** What a command that acts on the selection needs to know. */
export interface Selection {
  /** The innermost node at the selection. */
  readonly node: Node | undefined;
  /** What Delete, Copy and Duplicate act on. */
  readonly lines: readonly Node[];
  /** Those lines as Chord. */
  readonly text: string;
  /** What a message calls them, as in `the room “Hall”`. */
  readonly called: string;
  /** What Rename acts on. */
  readonly named: { readonly symbol: StorySymbol; readonly noun: string } | undefined;
  /** What is left to select once the lines are deleted. */
  readonly around: Node | undefined;
  /** How well each view shows the node, by the view's id. */
  readonly views: Readonly<Record<string, number>>;
}

/** The symbol that a node declares, or else the nearest one declared around it. */
function symbolAround({ declared }: Model, node: Node | undefined, position: Position): StorySymbol | undefined {
  for (let at = node; at; at = at.parent) {
    const symbols = declared.get(at);
    if (symbols?.length) return symbols.find(({ span }) => covers(span, position)) ?? symbols[0];
  }
  return undefined;
}

/** A click on text selects the text, but the designer means what it belongs to. */
function lineMeantBy(node: Node): Node {
  const isOnlyText = node.form === 'prose' && childrenOf(node.parent, 'prose').length === 1;
  return (isOnlyText && node.parent) || node;
}

/** The card of a branch stands for every line on its sides, and “Only if” for a line for each test. */
function linesOfCard(story: Compilation, node: Node): readonly Node[] {
  if (isRequirement(node)) return requirementLines(node);
  const { step } = (node.inline && findStep(story, node)) || {};
  return (step?.kind === 'branch' && step.lines) || [node];
}

function nodeAround(line: Node): Node | undefined {
  return line.inline || line.form === 'exit' ? declarationOf(line) : line.parent;
}

const MOST_NAMED = 3;

/** `lines`, if there are any, stand in for the selection. */
export function selected(context: QueryContext, args: { readonly lines: readonly Node[] }): Selection {
  const { story } = context;
  const { node, position } = context.selected() ?? {};
  const symbol = position && symbolAround(story.model, node, position);
  const given = args.lines.length > 0 || !node ? args.lines : [lineMeantBy(node)];
  const lines = [...new Set(given.flatMap((line) => linesOfCard(story, line)))];
  const [only, ...others] = lines;
  return {
    node,
    lines,
    text: copyText(story, lines),
    called: series(
      given.map((line) => nameInMessage(story, line)),
      'and',
      MOST_NAMED,
    ),
    named: symbol && { symbol, noun: nounFor(symbol.kind) },
    around: only && others.length === 0 ? nodeAround(only) : undefined,
    views: node ? viewsFor(node) : {},
  };
}
