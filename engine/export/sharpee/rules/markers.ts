import { listIn } from '../../../compiler/analysis/analysis';
import type { StorySymbol } from '../../../compiler/analysis/model';
import { entityMadeBy } from '../../../compiler/analysis/symbols';
import { setHoles } from '../../../compiler/syntax/placing';
import { closest, type Node } from '../../../compiler/syntax/tree';
import { type Change, replace } from '../../../compiler/text/change';
import { toKey } from '../../../compiler/text/names';
import { seamFor } from '../../../compiler/text/seams';
import { quote } from '../../../compiler/text/wording';
import type { Additions } from '../additions';
import { negation } from '../condition-text';
import { declaredName, strategyOf, whileOf } from '../nodes';
import { bodyOf, isPlain, phraseBlock, textOfVariant, usesOf, variantsOf } from '../phrase-facts';
import { type Finding, findingsAmong, type Repair, type SharpeeRule } from '../rule';
import {
  allSplices,
  atMargin,
  isFilled,
  isRoomDescription,
  joined,
  seamInSharpee,
  type Splice,
  splicesIn,
  writeOut,
} from '../splices';
import { limitBreachIn, splicesItself } from '../splice-limits';
import { nested, type StoryView } from '../story-view';

/** Markers that name a phrase. Sharpee only fills them in a room's description, and joins them on in its own way. */

const LEADING_MARKS = /^[\s,.;:?!]+/;
const SENTENCE_END = /[.?!]\s+|\n\s*\n\s*/g;
const HAS_MARKER = /\{(?!br\})/;

function textsOf({ node }: StorySymbol): string[] {
  return variantsOf(node).map(textOfVariant);
}

/** The phrase's condition, if asking it twice gives one answer. */
function steadyGate(view: StoryView, { node }: StorySymbol): string | undefined {
  const gate = view.whileText(node);
  return gate?.includes('chance') ? undefined : gate;
}

/** Where the sentence that a marker is in begins, within the text before it. */
function sentenceStart(before: string): number {
  const last = [...before.matchAll(SENTENCE_END)].at(-1);
  return last ? last.index + last[0].length : 0;
}

function inlining(view: StoryView, splice: Splice): Repair {
  const [text = ''] = textsOf(splice.phrase);
  return { does: 'writes the phrase’s text there', change: () => [writeOut(view, splice, text)] };
}

/** A thing's description stops short of the marker, and goes on in one detail or another. */
function asDetails(view: StoryView, splice: Splice): Repair | undefined {
  const { prose, phrase, before, after } = splice;
  const gate = steadyGate(view, phrase);
  const cut = sentenceStart(before) || before.search(/\s\S+\s*$/) + 1;
  const [kept, rest] = [before.slice(0, cut).trimEnd(), before.slice(cut)];
  const kind = entityMadeBy(view.model, prose.parent)?.kind;
  const crossesParagraphs = /\n\s*\n/.test(before.slice(kept.length) + after);
  if (!kind || kind === 'room' || !gate || strategyOf(phrase.node) || !kept || crossesParagraphs) return undefined;
  // The last marker goes first, so that the details stay in order.
  if (splicesIn(view, prose).some((other) => other.span.start > splice.span.start && !isPlain(other.phrase)))
    return { does: 'goes on in a “detail” phrase', change: () => [] };
  const detail = (condition: string, text: string): string[] =>
    text.trim() === '' ? [] : ['', `phrase detail while ${condition}:`, ...nested(atMargin(text))];
  const details = [
    ...detail(gate, joined(rest, textsOf(phrase)[0] ?? '', after)),
    ...detail(negation(gate), joined(rest, '', after)),
  ];
  return {
    does: 'goes on in a “detail” phrase',
    change: () => [
      replace({ ...prose.span, start: prose.span.start + kept.length }, ''),
      view.addAfter(prose, details),
    ],
  };
}

function repairUnfilled(view: StoryView, splice: Splice): Repair {
  const { phrase, phrases } = splice;
  const [text = ''] = textsOf(phrase);
  const dropped: Repair = { does: 'drops the marker', cost: 'lost', change: () => [writeOut(view, splice, '')] };
  if (splicesItself(view, phrase)) return dropped;
  const isSettled = phrases.length === 1 && phrase.owner?.kind !== 'phrasebook';
  if (isPlain(phrase) && isSettled) return inlining(view, splice);
  if (whileOf(phrase.node)) return (isSettled && asDetails(view, splice)) || dropped;
  return {
    does: `writes ${quote(text)} there for good`,
    cost: 'differs',
    change: () => [writeOut(view, splice, text.replace(/(?<!\n)\n(?!\n)/g, '{br}'))],
  };
}

export const spliceLimits: SharpeeRule = {
  code: 'sharpee-splice-limit',
  inSharpee: 'refused',
  find: (view) => {
    const breach = limitBreachIn(view);
    if (!breach) return [];
    return [
      {
        node: breach.prose,
        problem: `This text ${breach.passes}, which is the limit, so it cannot be written out for Sharpee.`,
      },
    ];
  },
};

/** None is written out while a text is past the limits, since each round would multiply the story's length. */
function splicesToMend(view: StoryView): Splice[] {
  return limitBreachIn(view) ? [] : allSplices(view);
}

export const unfilledMarkers: SharpeeRule = {
  code: 'sharpee-marker',
  inSharpee: 'differs',
  find: (view) =>
    findingsAmong(splicesToMend(view), (splice) => {
      const repair = !isFilled(view, splice) && repairUnfilled(view, splice);
      const problem = `Sharpee does not fill ${quote(view.text(splice))}: it only splices the story’s phrases, and only into a room’s description.`;
      return repair && { node: splice.prose, span: splice.span, problem, repair };
    }),
};

/** Whether Sharpee, given `text` for a variant, says what Fretboard says with `written`. */
function joinsAlike({ before }: Splice, written: string, text: string): boolean {
  const [last = ''] = /.?\s*$/.exec(before.replace(/\{[^{}]*\}/g, (marker) => (marker === '{br}' ? '\n' : ''))) ?? [];
  const flat = (joint: string): string => (last + joint).replace(/\s+/g, ' ');
  return (
    written === '' ||
    (!LEADING_MARKS.test(text) && flat(seamFor(last, written) + written) === flat(seamInSharpee(before) + text))
  );
}

function bare(text: string): string {
  return text.replace(LEADING_MARKS, '');
}

function stripMarks(view: StoryView, { node }: StorySymbol): Change {
  return variantsOf(node).flatMap((variant) => {
    const text = view.text(variant);
    if (bare(text) === text) return [];
    return bare(text) === ''
      ? replace(variant.span, 'nothing')
      : replace({ ...variant.span, end: variant.span.end - bare(text).length }, '');
  });
}

/** Points a marker at a new phrase like its own, each of whose variants is reworded. */
function reworded(additions: Additions, { node, name }: StorySymbol, texts: readonly string[], gate?: string): string {
  const body = texts.flatMap((text, at) => [...(at > 0 ? ['or'] : []), ...nested(atMargin(text || 'nothing'))]);
  const strategy = texts.length > 1 ? strategyOf(node) : undefined;
  return `{${additions.declare(name, (key) => phraseBlock(key, strategy, body, gate))}}`;
}

/** The whole sentence becomes the marker, since Sharpee adds no comma between sentences. */
function asWholeSentence(view: StoryView, splice: Splice): Repair | undefined {
  const { phrase, span, before, after } = splice;
  const head = before.slice(sentenceStart(before));
  const [tail = ''] = /^.*?([.?!](?=\s|$|\{)|(?=\n\s*\n)|$)/s.exec(after) ?? [];
  const gate = steadyGate(view, phrase);
  if (HAS_MARKER.test(head + tail) || LEADING_MARKS.test(head) || head === '' || (whileOf(phrase.node) && !gate))
    return undefined;
  return {
    does: 'makes the whole sentence the marker’s text',
    change: (additions) => {
      const texts = textsOf(phrase).map((text) => joined(head, text, tail));
      const without = gate ? reworded(additions, phrase, [joined(head, '', tail)], negation(gate)) : '';
      const markers = reworded(additions, phrase, texts, gate) + without;
      return [replace({ ...span, start: span.start - head.length, end: span.end + tail.length }, markers)];
    },
  };
}

function stripping(view: StoryView, splice: Splice): Repair {
  const { phrase, span } = splice;
  const gate = view.whileText(phrase.node);
  return {
    does: 'takes off the punctuation, which Sharpee supplies',
    change: (additions) =>
      usesOf(phrase).length === 1
        ? stripMarks(view, phrase)
        : [replace(span, reworded(additions, phrase, textsOf(phrase).map(bare), gate))],
  };
}

function inspectSeam(view: StoryView, splice: Splice): Finding | undefined {
  const { prose, phrase, span } = splice;
  const texts = textsOf(phrase);
  if (texts.every((text) => joinsAlike(splice, text, text))) return undefined;
  const isRefused = texts.some((text) => LEADING_MARKS.test(text));
  const problem = isRefused
    ? `Sharpee refuses ${quote(view.text(splice))}, whose text begins with punctuation.`
    : `Sharpee joins the text of ${quote(view.text(splice))} on with a comma.`;
  const found = { node: prose, span, problem };
  if (texts.every((text) => joinsAlike(splice, text, bare(text)))) return { ...found, repair: stripping(view, splice) };
  if (isPlain(phrase) && !splicesItself(view, phrase)) return { ...found, repair: inlining(view, splice) };
  const fallback: Repair | undefined = isRefused ? { ...stripping(view, splice), cost: 'differs' } : undefined;
  return { ...found, repair: asWholeSentence(view, splice) ?? fallback };
}

export const seams: SharpeeRule = {
  code: 'sharpee-seam',
  inSharpee: 'differs',
  find: (view) => findingsAmong(splicesToMend(view), (splice) => isFilled(view, splice) && inspectSeam(view, splice)),
};

export const verbatimSplices: SharpeeRule = {
  code: 'sharpee-verbatim',
  inSharpee: 'refused',
  find: (view) => {
    const spliced = allSplices(view).flatMap((splice) => (isFilled(view, splice) ? splice.phrase.node : []));
    return findingsAmong(
      new Set(spliced),
      (node) =>
        strategyOf(node) === 'verbatim' && {
          node,
          problem: 'Sharpee does not splice a “verbatim” phrase.',
          repair: {
            does: 'makes it plain prose',
            cost: /[\n{]/.test(textOfVariant(variantsOf(node)[0])) ? 'differs' : undefined,
            change: () => setHoles(view, node, { strategy: '' }),
          },
        },
    );
  },
};

/** Sharpee keeps a phrase's place among its variants once for each room that splices it, and once for all statements. */
function inspectSharing(view: StoryView, phrase: StorySymbol, splices: readonly Splice[]): Finding | undefined {
  const { node, name, references } = phrase;
  const strategy = strategyOf(node);
  if (!strategy || ['randomly', 'verbatim'].includes(strategy) || variantsOf(node).length < 2) return undefined;
  const room = closest(splices[0]?.prose, 'create');
  const elsewhere = splices.filter(({ prose }) => closest(prose, 'create') !== room);
  const said = references.filter((use) => use.node.form !== 'prose' && usesOf(phrase).includes(use.node));
  if (said.length + elsewhere.length === 0) return undefined;
  const gate = view.whileText(node);
  const copy = (additions: Additions, suffix: string): string =>
    additions.declare(toKey(`${name} ${suffix}`), (key) => phraseBlock(key, strategy, bodyOf(view, node), gate));
  return {
    node,
    problem: `Sharpee goes through the variants of ${quote(name)} separately for each room that splices it, and for the lines that say it.`,
    repair: {
      does: 'gives each its own copy',
      cost: 'differs',
      change: (additions) => [
        ...said.map(({ span }) => replace(span, copy(additions, 'said'))),
        ...elsewhere.map(({ prose, span }) =>
          replace(span, `{${copy(additions, declaredName(closest(prose, 'create')) ?? '')}}`),
        ),
      ],
    },
  };
}

export const sharedVariants: SharpeeRule = {
  code: 'sharpee-shared-variants',
  inSharpee: 'differs',
  find: (view) => {
    const byPhrase = new Map<StorySymbol, Splice[]>();
    for (const splice of allSplices(view)) if (isFilled(view, splice)) listIn(byPhrase, splice.phrase).push(splice);
    return findingsAmong(byPhrase, ([phrase, splices]) => inspectSharing(view, phrase, splices));
  },
};

function unboundIn(view: StoryView, prose: Node): Finding[] {
  const { file, start } = prose.span;
  const bound = new Set(view.referencesIn(prose).map(({ span }) => span.start - 1));
  return findingsAmong(view.text(prose).matchAll(/\{(?!br\})([a-z][a-z0-9-]*)\}/g), ({ 0: marker, 1: name, index }) => {
    const span = { file, start: start + index, end: start + index + marker.length };
    return (
      !bound.has(span.start) && {
        node: prose,
        span,
        problem: `Sharpee refuses ${quote(marker)}, which names no phrase.`,
        repair: { does: 'writes round brackets', cost: 'differs', change: () => [replace(span, `(${name})`)] },
      }
    );
  });
}

export const unboundMarkers: SharpeeRule = {
  code: 'sharpee-unbound-marker',
  inSharpee: 'refused',
  warning: 'unbound-marker',
  find: (view) => view.find('prose').flatMap((prose) => (isRoomDescription(view, prose) ? unboundIn(view, prose) : [])),
};
