import { slotsOf } from '../../../compiler/analysis/scope';
import { symbolsOfKind } from '../../../compiler/analysis/symbols';
import type { Node } from '../../../compiler/syntax/tree';
import { replace } from '../../../compiler/text/change';
import type { Span } from '../../../compiler/text/span';
import { quote } from '../../../compiler/text/wording';
import { formsWith } from '../../../language/forms';
import { strategyOf } from '../nodes';
import { phraseBlock, phraseIn, textOfVariant, variantsOf } from '../phrase-facts';
import { findingsAmong, type SharpeeRule } from '../rule';
import { atMargin } from '../splices';
import { nested, type StoryView } from '../story-view';

/** Markers that stand for an action's slot or a statement's parameter. */

interface Placeholder {
  readonly span: Span;
  readonly name: string;
  /** It is only the name, as in `{target}`. */
  readonly isBare: boolean;
}

function placeholderNames(view: StoryView): Set<string> {
  return new Set([
    ...view.find('define-action').flatMap((action) => [...slotsOf(action).keys()]),
    ...view.find('parameter').map((parameter) => parameter.holes.key.text),
  ]);
}

function placeholdersIn(view: StoryView, prose: Node, names: ReadonlySet<string>): Placeholder[] {
  const { file, start } = prose.span;
  const spliced = new Set(view.referencesIn(prose).map(({ span }) => span.start - 1));
  return [...view.text(prose).matchAll(/\{([^{}]*?)([\w-]+)\}/g)].flatMap(
    ({ 0: marker, 1: lead, 2: name = '', index }) => {
      const span = { file, start: start + index, end: start + index + marker.length };
      return names.has(name) && !spliced.has(span.start) ? { span, name, isBare: lead === '' } : [];
    },
  );
}

/** What a refusal can say with no thing to name. */
function vagueWords(marker: string, isOpening: boolean): string {
  const verb = /^\{verb:(\S+)/.exec(marker)?.[1];
  return verb ?? (isOpening || marker.startsWith('{capitalize') ? 'That' : 'that');
}

function vagueText(view: StoryView, variant: Node, placeholders: readonly Placeholder[]): string[] {
  const change = placeholders.map((placeholder) => {
    const before = view.text({ span: { ...variant.span, end: placeholder.span.start } });
    return replace(placeholder.span, vagueWords(view.text(placeholder), /(^|[.?!]\s+)$/.test(before)));
  });
  return nested(atMargin(view.textAfter(variant.span, change)));
}

export const placeholdersInRefusals: SharpeeRule = {
  code: 'sharpee-refusal-marker',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) => {
    const names = placeholderNames(view);
    return findingsAmong(view.find(...formsWith('refusal'), 'otherwise', 'refuse-without'), (node) => {
      const phrase = phraseIn(view, node);
      const variants = phrase ? variantsOf(phrase.node) : [];
      if (!phrase || variants.every((variant) => placeholdersIn(view, variant, names).length === 0)) return undefined;
      const body = variants.flatMap((variant, at) => [
        ...(at > 0 ? ['or'] : []),
        ...vagueText(view, variant, placeholdersIn(view, variant, names)),
      ]);
      const block = (key: string): string[] => phraseBlock(key, strategyOf(phrase.node), body);
      return {
        node,
        problem: `Sharpee prints nothing for a refusal with a slot or a parameter in it, as ${quote(phrase.name)} has.`,
        repair: {
          does: 'says “that” in its place',
          cost: 'differs',
          change: (additions) => [replace(node.holes.phrase.span, additions.declare(`${phrase.name}-plain`, block))],
        },
      };
    });
  },
};

export const barePlaceholders: SharpeeRule = {
  code: 'sharpee-bare-marker',
  inSharpee: 'differs',
  find: (view) => {
    const names = placeholderNames(view);
    const phrases = names.size > 0 ? symbolsOfKind(view.model, 'phrase') : [];
    return phrases
      .filter(({ node }) => !strategyOf(node))
      .flatMap(({ node }) => variantsOf(node))
      .flatMap((node) =>
        findingsAmong(
          placeholdersIn(view, node, names),
          ({ span, name, isBare }) =>
            isBare && {
              node,
              span,
              problem: `Sharpee puts “a” before what fills {${name}}.`,
              repair: { does: `writes {verbatim:${name}}`, change: () => [replace(span, `{verbatim:${name}}`)] },
            },
        ),
      );
  },
};

export const placeholdersInVariants: SharpeeRule = {
  code: 'sharpee-variant-marker',
  inSharpee: 'differs',
  find: (view) =>
    findingsAmong(symbolsOfKind(view.model, 'phrase'), ({ node }) => {
      const isVaried = (strategyOf(node) ?? 'verbatim') !== 'verbatim';
      const hasPlaceholder = (variant: Node<'prose'>): boolean =>
        (textOfVariant(variant).match(/\{(?!br\})[^{}]*\}/g) ?? []).length > view.referencesIn(variant).length;
      return (
        isVaried &&
        variantsOf(node).some(hasPlaceholder) && {
          node,
          problem: 'In a phrase with a strategy, Sharpee prints a marker’s braces and does not fill it.',
        }
      );
    }),
};
