import { FORMS } from '../../../language/forms';
import { outline } from '../../../compiler/syntax/outline';
import { removeLines } from '../../../compiler/syntax/placing';
import { quoted } from '../../../compiler/syntax/print';
import { tokenize, unquote } from '../../../compiler/syntax/tokens';
import { declarationOf, type Node, nodeAt } from '../../../compiler/syntax/tree';
import { type Change, insert, replace } from '../../../compiler/text/change';
import { lineEnd, lineStart } from '../../../compiler/text/lines';
import { textOf } from '../../../compiler/text/sources';
import { startOf } from '../../../compiler/text/span';
import { findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** Spaces, control characters, quotes and comments. */

const CONTROL_WARNING = 'control-character';
const ODD_SPACE = /[^\S \n]/;

/** The lines that Sharpee reads word by word. */
function codeLines(view: StoryView): Node[] {
  return view.find().filter(({ form, inline }) => !inline && FORMS[form].in.length > 0 && form !== 'field');
}

function plainSpacing(view: StoryView, file: string): Change {
  const text = textOf(view.sources, file);
  const indents = outline(text).flatMap(({ start, indent, marginComment }) => {
    const span = { file, start: lineStart(text, start), end: start };
    return !marginComment && ODD_SPACE.test(view.text({ span })) ? replace(span, ' '.repeat(indent)) : [];
  });
  const spaces = codeLines(view)
    .flatMap(({ head, end }) => (head.file === file ? [head, end ?? []].flat() : []))
    .flatMap(({ start }) => {
      const span = { file, start, end: lineEnd(text, start) };
      const line = view.text({ span });
      return ODD_SPACE.test(line) ? replace(span, line.replace(/\s/g, ' ').trimEnd()) : [];
    });
  return [...indents, ...spaces].sort((a, b) => a.start - b.start);
}

export const spacing: SharpeeRule = {
  code: 'sharpee-spacing',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.model.trees.values(), ({ file, text, nodes }) => {
      const change = ODD_SPACE.test(text) ? plainSpacing(view, file) : [];
      const [first] = change;
      const node = first && (nodeAt(nodes, { file, offset: first.end }) ?? nodes[0]);
      return (
        node && {
          node,
          problem: 'Sharpee takes only plain spaces, and this file has tabs or non-breaking spaces.',
          repair: { does: 'writes plain spaces', change: () => change },
        }
      );
    }),
};

export const controls: SharpeeRule = {
  code: 'sharpee-control',
  inSharpee: 'differs',
  warning: CONTROL_WARNING,
  find: (view) =>
    findingsAmong(view.story.diagnostics, ({ code, span, fix }) => {
      const nodes = view.model.trees.get(span.file)?.nodes ?? [];
      const node = code === CONTROL_WARNING && (nodeAt(nodes, startOf(span)) ?? nodes[0]);
      return (
        node &&
        fix &&
        'change' in fix && {
          node,
          span,
          problem: 'Sharpee would pass it on to the player.',
          repair: { does: 'leaves it out', change: () => fix.change },
        }
      );
    }),
};

function straightQuotes(view: StoryView, { head }: Node): Change {
  const line = view.text({ span: head });
  if (!/[“”„’]/.test(line)) return [];
  return tokenize(line, head.start).flatMap((token) => {
    const span = { file: head.file, start: token.start, end: token.end };
    if (token.kind !== 'string') return token.text.includes('’') ? replace(span, token.text.replaceAll('’', "'")) : [];
    return /^"[^"]*"$/.test(token.text) ? [] : replace(span, quoted(unquote(token)));
  });
}

export const quotes: SharpeeRule = {
  code: 'sharpee-quotes',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(codeLines(view), (node) => {
      const change = straightQuotes(view, node);
      return (
        change.length > 0 && {
          node,
          problem: 'Outside prose, Sharpee takes only straight quotes and apostrophes.',
          repair: { does: 'straightens them', change: () => change },
        }
      );
    }),
};

function setApart(view: StoryView, comment: Node): Change {
  const { file, start, end } = comment.span;
  const text = textOf(view.sources, file);
  if (comment.parent) {
    const above = lineStart(text, declarationOf(comment).span.start);
    return [insert(file, above, `${view.text(comment).replace(/\n\s*/g, '\n')}\n\n`), removeLines(view, comment)];
  }
  const [first, last] = [lineStart(text, start), lineEnd(text, end)];
  const hasLineAbove = first > 0 && text.slice(lineStart(text, first - 1), first).trim() !== '';
  const hasLineBelow = text.slice(last, lineEnd(text, last + 1)).trim() !== '';
  return [...(hasLineAbove ? [insert(file, first, '\n')] : []), ...(hasLineBelow ? [insert(file, last, '\n')] : [])];
}

export const comments: SharpeeRule = {
  code: 'crowded-comment',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('comment'), (node) => {
      const change = setApart(view, node);
      return (
        change.length > 0 && {
          node,
          problem: 'Sharpee only accepts a comment between declarations, with a blank line on each side.',
          repair: { does: node.parent ? 'moves it above its block' : 'adds the blank lines', change: () => change },
        }
      );
    }),
};
