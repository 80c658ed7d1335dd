import { isStockMessage, STOCK_MESSAGES } from '../../actions/messages';
import { CHORD_MESSAGE_KEYS } from '../../language/message-keys';
import { isOneOf, RESERVED_PHRASES, type Strategy } from '../../language/words';
import { MARKER, type Phrase, type Phrasebook, type Prose } from '../program/text';
import { insertDeclaration } from '../syntax/placing';
import { childrenOf, closest, hasHole, isForm, isVerbatim, type Node, walk } from '../syntax/tree';
import { replace } from '../text/change';
import { textAt } from '../text/sources';
import { nearest } from '../text/suggest';
import { quote } from '../text/wording';
import { type Analysis, listIn, sliceWords, type Words } from './analysis';
import { gateOf } from './conditions';
import { isForeignLocale } from './declare';
import { checkMessageMarkers } from './message-markers';
import type { StorySymbol } from './model';
import { phrasesFor, PLACEHOLDER } from './references';
import { slotsOf } from './scope';
import { unnamedPhraseKey } from './statements';

/** The names that a statement or an action can give a phrase's markers. */
function parameterNames(analysis: Analysis): Set<string> {
  const names = new Set(['br', 'actor']);
  for (const { node } of analysis.all('action')) for (const slot of slotsOf(node).keys()) names.add(slot);
  for (const node of analysis.declarations)
    walk(node, (inner) => inner.form === 'parameter' && names.add(inner.holes.key.text));
  return names;
}

function checkMarkers(analysis: Analysis, node: Node, span = node.span): void {
  const words = { text: textAt(analysis.sources, span), span };
  const reply = closest(node, 'override-message', 'message-entry');
  if (reply) checkMessageMarkers(analysis, reply, node, words);
  const markers = [...words.text.matchAll(MARKER)];
  // A template such as `{You} {take} it` has words in braces that are no phrases.
  const isTemplate = reply !== undefined || markers.some(([whole]) => /[\p{Lu}\s:]/u.test(whole));
  for (const { 0: whole, index } of markers) {
    const marker = sliceWords(words, index + 1, index + whole.length - 1);
    const name = marker.text;
    const phrases = phrasesFor(analysis, name, node);
    for (const phrase of phrases) analysis.refer(phrase, marker.span, node);
    if (phrases.length > 0 || isTemplate || analysis.once(parameterNames).has(name)) continue;
    const spec = { form: 'define-phrase', holes: { key: name }, children: PLACEHOLDER } as const;
    const fix = /^\p{L}[\p{L}\p{N}_-]*$/u.test(name)
      ? { title: `Add the phrase ${quote(name)}`, change: [insertDeclaration(analysis, spec)] }
      : undefined;
    const inDescription = isForm(node.parent, 'create', 'first-time') || span !== node.span;
    const near = nearest(name, analysis.names('phrase'));
    const repair = near ? { title: `Change to {${near}}`, change: [replace(marker.span, near)] } : fix;
    const message = `The marker {${name}} names no phrase.${near ? ` Did you mean {${near}}?` : ''}`;
    analysis.diagnostics.push({
      severity: inDescription ? 'warning' : 'error',
      code: 'unbound-marker',
      message,
      span: inDescription ? marker.span : (node.parent ?? node).head,
      fix: repair,
      supply: fix,
    });
  }
}

export function lowerProse(analysis: Analysis, node: Node<'prose'>): Prose {
  const { text } = node.holes.text;
  if (text.includes('{') && !isVerbatim(node.parent)) checkMarkers(analysis, node);
  return { site: analysis.site(node), text };
}

/** Text that ends a line of Chord. */
export function lowerInlineProse(analysis: Analysis, line: Node, { span }: Words): Prose {
  const text = textAt(analysis.sources, span);
  if (text.includes('{')) checkMarkers(analysis, line, span);
  return { site: analysis.site(line), text };
}

function lowerPhrase(analysis: Analysis, node: Node, key: string, owner?: StorySymbol): Phrase {
  const strategy = hasHole(node, 'strategy') ? node.holes.strategy?.text : undefined;
  const variants = childrenOf(node, 'prose').map((variant) => {
    const prose = lowerProse(analysis, variant);
    return prose.text === 'nothing' ? { site: prose.site, text: '' } : prose;
  });
  if (variants.length === 0)
    analysis.error('empty-phrase', `${quote(key)} has no text. Indent some under it.`, node.head);
  if (variants.length > 1 && (strategy === undefined || strategy === 'verbatim')) {
    const end = hasHole(node, 'key') ? node.holes.key?.span : undefined;
    const fix =
      end && !strategy
        ? { title: 'Make it cycle', change: [{ ...end, start: end.end, text: ', cycling' }] }
        : undefined;
    analysis.warn('variants-need-strategy', 'With no strategy, only the first variant is ever said.', node.head, fix);
  }
  return {
    site: analysis.site(node),
    key: analysis.fold(key),
    owner: owner?.kind === 'entity' ? owner.index : undefined,
    verbatim: strategy === 'verbatim' || undefined,
    strategy: strategy === 'verbatim' ? undefined : (strategy as Strategy | undefined),
    while: gateOf(analysis, node),
    variants,
  };
}

function messagesIn(node: Node): Node<'override-message' | 'message-entry'>[] {
  if (node.form === 'override-message') return [node];
  return node.form === 'override-messages' && !isForeignLocale(node) ? childrenOf(node, 'message-entry') : [];
}

function lowerMessages(analysis: Analysis): Phrase[] {
  const nodes = analysis.declarations
    .filter(({ form }) => form === 'override-message' || form === 'override-messages')
    .flatMap(messagesIn);
  const seen = new Set<string>();
  return nodes.flatMap((node) => {
    const { key } = node.holes;
    if (!key) return [];
    if (!CHORD_MESSAGE_KEYS.has(key.text) && !isStockMessage(key.text))
      analysis.unknown('unknown-message', `There is no stock message ${quote(key.text)}.`, key, () =>
        Object.keys(STOCK_MESSAGES),
      );
    else if (seen.has(key.text))
      analysis.error('duplicate-message', `${quote(key.text)} is already overridden.`, key.span);
    else if (!isStockMessage(key.text))
      analysis.warn(
        'unspoken-message',
        'No action here ever gives this reply, so the override is never read.',
        key.span,
      );
    seen.add(key.text);
    return [lowerPhrase(analysis, node, key.text)];
  });
}

export interface Texts {
  readonly phrases: Phrase[];
  readonly phrasebooks: Phrasebook[];
  readonly messages: Phrase[];
  readonly hatches: string[];
}

/** Runs after the rules are lowered, so that it finds the text that stands under their `kill` statements. */
export function lowerTexts(analysis: Analysis): Texts {
  const phrases: Phrase[] = [];
  const hatches: string[] = [];
  const inBooks = new Map<StorySymbol, Phrase[]>();
  for (const symbol of analysis.all('phrase')) {
    const { node, name, owner } = symbol;
    if (node.row.body === undefined) hatches.push(analysis.fold(name));
    else
      (owner?.kind === 'phrasebook' ? listIn(inBooks, owner) : phrases).push(lowerPhrase(analysis, node, name, owner));
    // An entity's version of a phrase goes with the story's when either is renamed.
    const shared =
      node.form === 'own-phrase' && !isOneOf(RESERVED_PHRASES, name) ? analysis.find('phrase', name) : undefined;
    if (shared) analysis.refer(shared, symbol.span, node);
    if (node.form === 'own-phrase' && name === 'detail' && !node.holes.while)
      analysis.error(
        'detail-unconditional',
        'A detail needs a “while” condition. Text that is always true belongs in the description.',
        node.head,
      );
  }
  analysis.sites.slice().forEach((node, site) => {
    if (node?.form === 'kill' && !node.holes.phrase && node.children.length > 0)
      phrases.push(lowerPhrase(analysis, node, unnamedPhraseKey(site)));
  });
  const phrasebooks = analysis.all('phrasebook').map((book) => ({
    site: analysis.site(book.node),
    name: book.name,
    while: gateOf(analysis, book.node),
    phrases: inBooks.get(book) ?? [],
  }));
  return { phrases, phrasebooks, messages: lowerMessages(analysis), hatches };
}
