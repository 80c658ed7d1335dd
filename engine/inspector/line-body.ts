import type { Compilation } from '../compiler/compilation';
import { childOf, childrenOf, childrenWith, type Node } from '../compiler/syntax/tree';
import { linesOf } from '../editing/inserting';
import { FORMS } from '../language/forms';
import { editable, type EditableLine, type EditableText, type Link, linkTo, textUnder } from './parts';

/** What is indented under a line. */

/** The lines above and below one in its block. */
export interface Neighbours {
  readonly previous?: Node;
  readonly next?: Node;
}

export interface QuestionBody {
  readonly type: 'question';
  readonly question: EditableLine;
  readonly conditions: readonly EditableLine[];
}

export interface VariantsBody {
  readonly type: 'variants';
  readonly variants: readonly (EditableText & Neighbours & { readonly node: Node })[];
}

export interface LinesBody {
  readonly type: 'lines';
  readonly grammar: { readonly node: Node; readonly patterns: readonly Link[] } | undefined;
  readonly lines: readonly (Link & Neighbours)[];
}

export type LineBody = QuestionBody | VariantsBody | LinesBody | { readonly type: 'text'; readonly text: EditableText };

/** A statement on a topic's own line cannot be moved. */
function neighboursOf(line: Node, { children }: Node): Neighbours {
  const at = children.indexOf(line);
  return at < 0 ? {} : { previous: children[at - 1], next: children[at + 1] };
}

function questionBody(story: Compilation, step: Node): QuestionBody | undefined {
  const [question] = childrenWith(step, 'question');
  if (!question) return undefined;
  const conditions = question.children.map((line) => editable(story, line));
  return { type: 'question', question: editable(story, question), conditions };
}

function variantsBody(holder: Node): VariantsBody {
  const variants = childrenOf(holder, 'prose').map((node, index) => ({
    node,
    ...textUnder(holder, index),
    ...neighboursOf(node, holder),
  }));
  return { type: 'variants', variants };
}

function linesBody(story: Compilation, block: Node): LinesBody {
  const grammar = childOf(block, 'grammar');
  const patterns = childrenOf(grammar, 'pattern').map((node) => ({ node, text: node.holes.pattern?.text ?? '' }));
  return {
    type: 'lines',
    grammar: grammar && { node: grammar, patterns },
    lines: linesOf(block)
      .filter((line) => line !== grammar && line.form !== 'states')
      .map((line) => ({ ...linkTo(story, line), ...neighboursOf(line, block) })),
  };
}

export function bodyOf(story: Compilation, node: Node): LineBody | undefined {
  const { body, holes } = FORMS[node.form];
  if (node.form === 'step') return questionBody(story, node);
  if (body === 'variants') return variantsBody(node);
  if (body === 'prose')
    return node.children.length > 0 || !holes.phrase ? { type: 'text', text: textUnder(node) } : undefined;
  return !body || body === 'opaque' || body === 'lines' ? undefined : linesBody(story, node);
}
