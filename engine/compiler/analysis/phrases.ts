import { FORMS } from '../../language/forms';
import { isStockMessage, STOCK_MESSAGES } from '../../actions/messages';
import { CHORD_MESSAGE_KEYS } from '../../language/message-keys';
import { RESERVED_PHRASES, type Strategy } from '../../language/words';
import { MARKER, type Phrase, type Phrasebook, type Prose } from '../program/text';
import { insertDeclaration } from '../syntax/placing';
import { childrenOf, closest, holeItems, holeText, type Node, walk } from '../syntax/tree';
import { replace } from '../text/change';
import { nearest } from '../text/suggest';
import { foldName } from '../text/names';
import type { Paced } from '../text/paced';
import { textAt } from '../text/sources';
import { quote } from '../text/wording';
import { type Analysis, listIn, sliceWords } from './analysis';
import { gateOf } from './conditions';
import { isForeignLocale } from './declare';
import type { StorySymbol } from './model';
import { phrasesFor } from './references';
import { slotsOf } from './scope';
import { unnamedPhraseKey } from './statements';

/** The names that a statement or an action can give a phrase's markers. */
function parameterNames(analysis: Analysis): Set<string> {
  const names = new Set(['br', 'actor']);
  for (const { node } of analysis.all('action')) for (const slot of slotsOf(node).keys()) names.add(slot);
  for (const node of analysis.declarations)
    walk(node, (inner) => inner.form === 'parameter' && names.add(holeText(inner, 'key') ?? ''));
  return names;
}

function checkMarkers(analysis: Analysis, node: Node): void {
  const words = { text: textAt(analysis.sources, node.span), span: node.span };
  const isMessage = closest(node, 'override-message', 'message-entry') !== undefined;
  const markers = [...words.text.matchAll(MARKER)];
  // A template such as `{You} {take} it` has words in braces that are no phrases.
  const isTemplate = isMessage || markers.some(([, inner]) => /[\p{Lu}\s:]/u.test(inner!));
  for (const { 1: name, index } of markers) {
    const marker = sliceWords(words, index + 1, index + 1 + name!.length);
    const phrases = phrasesFor(analysis, name!, node);
    for (const phrase of phrases) analysis.refer(phrase, marker.span, node);
    if (phrases.length > 0 || isTemplate || analysis.once(parameterNames).has(name!)) continue;
    const spec = {
      form: 'define-phrase',
      holes: { key: name },
      children: [{ form: 'prose', holes: { text: 'Write this text.' } }],
    } as const;
    const fix = /^\p{L}[\p{L}\p{N}_-]*$/u.test(name!)
      ? { title: `Add the phrase ${quote(name!)}`, change: [insertDeclaration(analysis, spec)] }
      : undefined;
    const inDescription = ['create', 'first-time'].includes(node.parent?.form ?? '');
    const near = nearest(name!, analysis.names('phrase'));
    const repair = near ? { title: `Change to {${near}}`, change: [replace(marker.span, near)] } : fix;
    const message = `The marker {${name}} names no phrase.${near ? ` Did you mean {${near}}?` : ''}`;
    analysis.diagnostics.push({
      severity: inDescription ? 'warning' : 'error',
      code: 'unbound-marker',
      message,
      span: inDescription ? marker.span : node.parent!.head,
      fix: repair,
      supply: fix,
    });
  }
}

export function lowerProse(analysis: Analysis, node: Node): Prose {
  const text = holeText(node, 'text') ?? '';
  if (text.includes('{') && holeText(node.parent, 'strategy') !== 'verbatim') checkMarkers(analysis, node);
  return { site: analysis.site(node), text };
}

function lowerPhrase(analysis: Analysis, node: Node, key: string, owner?: StorySymbol): Phrase {
  const strategy = holeText(node, 'strategy');
  const variants = childrenOf(node, 'prose')
    .map((prose) => lowerProse(analysis, prose))
    .map((prose) => (prose.text === 'nothing' ? { site: prose.site, text: '' } : prose));
  if (variants.length === 0)
    analysis.error('empty-phrase', `${quote(key)} has no text. Indent some under it.`, node.head);
  if (variants.length > 1 && (strategy === undefined || strategy === 'verbatim')) {
    const end = node.holes.key?.span;
    const fix =
      end && !strategy
        ? { title: 'Make it cycle', change: [{ ...end, start: end.end, text: ', cycling' }] }
        : undefined;
    analysis.warn('variants-need-strategy', 'With no strategy, only the first variant is ever said.', node.head, fix);
  }
  return {
    site: analysis.site(node),
    key: foldName(key),
    ...(owner?.kind === 'entity' && { owner: owner.index }),
    ...(strategy === 'verbatim' ? { verbatim: true } : strategy && { strategy: strategy as Strategy }),
    ...gateOf(analysis, node),
    variants,
  };
}

function messagesIn(node: Node): Node[] {
  if (node.form === 'override-message') return [node];
  return node.form === 'override-messages' && !isForeignLocale(node) ? childrenOf(node, 'message-entry') : [];
}

function lowerMessages(analysis: Analysis): Phrase[] {
  const nodes = analysis.declarations.flatMap(messagesIn);
  const seen = new Set<string>();
  return nodes.flatMap((node) => {
    const [key] = holeItems(node, 'key');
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
export function* lowerTexts(analysis: Analysis): Paced<Texts> {
  const phrases: Phrase[] = [];
  const hatches: string[] = [];
  const inBooks = new Map<StorySymbol, Phrase[]>();
  for (const symbol of analysis.all('phrase')) {
    yield;
    const { node, name, owner } = symbol;
    if (FORMS[node.form].body === undefined) hatches.push(foldName(name));
    else
      (owner?.kind === 'phrasebook' ? listIn(inBooks, owner) : phrases).push(lowerPhrase(analysis, node, name, owner));
    // An entity's version of a phrase goes with the story's when either is renamed.
    const shared =
      node.form === 'own-phrase' && !(RESERVED_PHRASES as readonly string[]).includes(name)
        ? analysis.find('phrase', name)
        : undefined;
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
    ...gateOf(analysis, book.node),
    phrases: inBooks.get(book) ?? [],
  }));
  return { phrases, phrasebooks, messages: lowerMessages(analysis), hatches };
}
