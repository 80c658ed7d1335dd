import { symbolsOfKind } from '../../../compiler/analysis/symbols';
import {
  childOf,
  closest,
  declarationOf,
  hasRole,
  type Hole,
  isVerbatim,
  type Node,
} from '../../../compiler/syntax/tree';
import { type Change, replace } from '../../../compiler/text/change';
import { capitalize } from '../../../compiler/text/names';
import { textAt } from '../../../compiler/text/sources';
import { quote } from '../../../compiler/text/wording';
import { formsWith } from '../../../language/forms';
import { DIRECTIONS, ORDINALS } from '../../../language/words';
import { replacing } from '../edits';
import { phraseOf, strategyOf } from '../nodes';
import {
  bodyOf,
  copyOf,
  hasText,
  hoistText,
  phraseBlock,
  phraseIn,
  textOfVariant,
  usesOf,
  variantsOf,
} from '../phrase-facts';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** Text that Sharpee reads or says otherwise because of where it stands. */

const anyOf = (words: readonly string[]): string => `(${words.join('|')})`;
const ORDINAL_TIME = `${anyOf(ORDINALS)} time`;

/** How a line of text can begin so that Sharpee takes it for a statement. */
export const LIKE_A_STATEMENT: RegExp = new RegExp(
  `^((refuse|phrase|emit|set|change|move|remove|award|win|lose|kill|raise|lower|if|select|each|end|else|or|when|at|then|deflect|leave|hold|${anyOf(ORDINALS)}|\\d+ turns)\\b|(the|its?) .*\\bmust\\b)`,
);

/** The same, for a line of a `create` block. */
export const LIKE_A_LINE: RegExp = new RegExp(
  `^((aka|pronouns|mood|feels|knows|thinks|spreads|goal|influence|resists|temperament|never|protects|answers|honor|burdened|code|states|score|counter|wears|carries|containing|starts in|in (the|an?)|on|after|phrase|${ORDINAL_TIME}|${anyOf(DIRECTIONS)} (to|is))\\b|deadly:)`,
);

export const killTexts: SharpeeRule = {
  code: 'sharpee-kill-text',
  inSharpee: 'refused',
  until: '3.3',
  find: (view) =>
    findingsAmong(
      view.find('kill'),
      (node) =>
        childOf(node, 'prose') && {
          node,
          problem: 'Chord 3.3 takes no text under “kill the player”.',
          repair: { does: 'makes it a named phrase', change: (additions) => hoistText(view, additions, node) },
        },
    ),
};

export const firstWords: SharpeeRule = {
  code: 'sharpee-first-word',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('prose'), (node): Finding | undefined => {
      const { parent, span } = node;
      if (parent?.form !== 'phrase' && parent?.form !== 'create') return undefined;
      const [line = ''] = view.text(node).split('\n', 1);
      if (!(parent.form === 'phrase' ? LIKE_A_STATEMENT : LIKE_A_LINE).test(line)) return undefined;
      return {
        node,
        problem: `Sharpee reads ${quote(line)} as Chord, because of how it begins.`,
        repair:
          parent.form === 'phrase'
            ? { does: 'makes it a named phrase', change: (additions) => hoistText(view, additions, parent) }
            : {
                ...replacing(
                  'gives it a capital',
                  { span: { ...span, end: span.start + 1 } },
                  capitalize(line.charAt(0)),
                ),
                cost: 'differs',
              },
      };
    }),
};

export const silentVariants: SharpeeRule = {
  code: 'sharpee-nothing',
  inSharpee: 'differs',
  find: (view) =>
    findingsAmong(symbolsOfKind(view.model, 'phrase'), (phrase) => {
      const silent = variantsOf(phrase.node).filter((variant) => textOfVariant(variant) === '');
      const uses = usesOf(phrase);
      const said = phrase.references.filter(({ node }) => node.form !== 'prose' && uses.includes(node));
      if (silent.length === 0 || said.length === 0) return undefined;
      return {
        node: phrase.node,
        problem: 'Sharpee only keeps “nothing” silent at a marker.',
        repair: {
          does: 'writes an empty line in its place',
          change: (additions) => {
            if (said.length === uses.length) return silent.map(({ span }) => replace(span, '{br}'));
            const copy = copyOf(view, additions, phrase, 'said');
            return said.map(({ span }) => replace(span, copy));
          },
        },
      };
    }),
};

/** The hole of a line whose phrase Sharpee says as one fixed text. */
function fixedHoleOf(view: StoryView, node: Node): Hole | undefined {
  if (hasRole(node, 'band')) return node.holes.says;
  if (node.form === 'deadly' || (node.form === 'barrier' && node.holes.barrier?.text === 'deadly'))
    return node.holes.phrase;
  const rule = closest(node, 'clause');
  const isStock = rule !== undefined && !view.isForStoryAction(rule);
  return isStock && hasRole(node, 'refusal') ? node.holes.phrase : undefined;
}

export const fixedTexts: SharpeeRule = {
  code: 'sharpee-fixed-text',
  inSharpee: 'differs',
  find: (view) =>
    findingsAmong(view.find(...formsWith('band'), 'deadly', 'barrier', ...formsWith('refusal')), (node) => {
      const hole = fixedHoleOf(view, node);
      const phrase = hole && phraseIn(view, node, hole);
      const strategy = phrase && strategyOf(phrase.node);
      const [first] = phrase ? variantsOf(phrase.node) : [];
      if (!phrase || !strategy || !first) return undefined;
      return {
        node,
        problem: `Here Sharpee cannot say a phrase that is ${quote(strategy)}.`,
        repair: {
          does: 'says its first variant, as plain text',
          cost: 'differs',
          change: (additions) => [replace(hole.span, additions.phrase(`${phrase.name}-plain`, view.linesOf(first)))],
        },
      };
    }),
};

function inspectReach(view: StoryView, node: Node): Finding | undefined {
  const hole = phraseOf(node);
  if (!hole) return undefined;
  const phrases = view.symbolsIn(node, hole, 'phrase');
  const [phrase] = phrases;
  if (!phrase || !hasText(phrase) || phrases.some(({ owner }) => owner === undefined)) return undefined;
  if (node.form === 'barrier' || node.form === 'deadly')
    return {
      node,
      problem: 'Sharpee only finds a way’s phrase among the story’s own.',
      repair: {
        does: 'makes a copy there',
        cost: phrase.owner?.kind === 'phrasebook' ? 'differs' : undefined,
        change: (additions) => [replace(hole.span, copyOf(view, additions, phrase, 'way'))],
      },
    };
  if (declarationOf(node).form !== 'define-trait' || phrases.some(({ owner }) => owner?.kind !== 'entity'))
    return undefined;
  const block = phraseBlock(phrase.name, strategyOf(phrase.node), bodyOf(view, phrase.node));
  const carriers = view.carriersOf(view.model.declared.get(declarationOf(node))?.[0]);
  return {
    node,
    problem: 'In Sharpee a trait can only say a phrase that the story has too.',
    repair: {
      does: 'gives the story a copy',
      cost: carriers.length > phrases.length ? 'differs' : undefined,
      change: (additions) => {
        additions.addOnce(block);
        return [];
      },
    },
  };
}

export const ownPhrases: SharpeeRule = {
  code: 'sharpee-own-phrase',
  inSharpee: 'differs',
  find: (view) => findingsAmong(view.find(), (node) => inspectReach(view, node)),
};

/** Wrapping a paragraph can bring the word to the start of a line. */
export const wrappedEnds: SharpeeRule = {
  code: 'sharpee-wrapped-end',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('prose'), (node): Finding | false => {
      const { span } = node;
      const breaks = [...textAt(view.sources, span).matchAll(/(?<=\S)[ \t]*\n[ \t]+(?=end(?![\p{L}\p{N}'’-]))/gu)];
      const change = (): Change =>
        breaks.map(({ index, 0: gap }) =>
          replace({ ...span, start: span.start + index, end: span.start + index + gap.length }, ' '),
        );
      const repair = isVerbatim(node.parent) ? undefined : { does: 'joins it to the line before', change };
      return breaks.length > 0 && { node, problem: 'Sharpee ends a text at a line that begins with “end”.', repair };
    }),
};
