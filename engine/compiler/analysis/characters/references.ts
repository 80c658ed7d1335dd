import { STOCK_MOODS } from '../../../language/character-words';
import { nounFor } from '../../../language/holes';
import { insertChild, insertDeclaration } from '../../syntax/placing';
import { declarationOf, type Node } from '../../syntax/tree';
import { quote } from '../../text/wording';
import { type Analysis, rawWords, withoutArticle, type Words } from '../analysis';
import type { StorySymbol } from '../model';
import { resolveSymbol } from '../references';
import { ownerOf } from '../symbols';
import { isTemper, personNamedBy, STOCK_TEMPERS } from './modelled';

/** The names of the character layer, where a line uses them. */

export function resolveMood(analysis: Analysis, words: Words, node: Node): string | undefined {
  const own = analysis.find('mood', words.text);
  if (own) analysis.refer(own, words.span, node);
  if (own || STOCK_MOODS.has(words.text)) return analysis.fold(words.text);
  const definition = { form: 'define-mood', holes: { name: words.text, like: 'calm', shift: 'darker' } } as const;
  return analysis.unknown(
    'unknown-mood',
    `There is no mood called ${quote(words.text)}.`,
    words,
    () => [...STOCK_MOODS.keys(), ...analysis.names('mood')],
    { title: `Define the mood ${quote(words.text)}`, change: [insertDeclaration(analysis, definition)] },
  );
}

export function resolveTemper(analysis: Analysis, words: Words, node: Node): string | undefined {
  return isTemper(analysis, words.text) && !STOCK_TEMPERS.includes(words.text)
    ? resolveMood(analysis, words, node)
    : words.text;
}

const bareWords = (analysis: Analysis, words: Words): Words => withoutArticle(rawWords(analysis, words));

export function resolveFact(analysis: Analysis, words: Words, node: Node): string | undefined {
  const name = bareWords(analysis, words);
  const fact = resolveSymbol(analysis, 'fact', name, node, undefined, () => ({
    title: `Add the fact ${quote(name.text)}`,
    change: [insertDeclaration(analysis, { form: 'define-fact', holes: { name: words.text } })],
  }));
  return fact && analysis.fold(fact.name);
}

/** A value that is someone's name follows them when they are renamed. */
export function referToNamesake(analysis: Analysis, { text, span }: Words, node: Node): void {
  const entity = analysis.find('entity', text);
  if (entity) analysis.refer(entity, span, node);
}

export function resolveFactValue(analysis: Analysis, written: Words, node: Node): string | undefined {
  const fact = node.holes.fact && analysis.find('fact', bareWords(analysis, node.holes.fact).text);
  const words = bareWords(analysis, written);
  const value =
    fact &&
    resolveSymbol(analysis, 'fact-value', words, node, fact, () => ({
      title: `Add the value ${quote(words.text)}`,
      change: [insertChild(analysis, fact.node, { form: 'fact-values', holes: { values: [written.text] } })],
    }));
  if (value) referToNamesake(analysis, words, node);
  return value && analysis.fold(value.name);
}

export function resolveInfluence(analysis: Analysis, words: Words, node: Node): string | undefined {
  const influences = analysis.named('influence', words.text);
  for (const influence of influences) analysis.refer(influence, words.span, node);
  if (influences.length > 0) return analysis.fold(words.text);
  const message = `Nobody has an influence called ${quote(words.text)}.`;
  return analysis.unknown('unknown-influence', message, words, () => analysis.names('influence'));
}

/** A question or a thread of the person whose row this is. */
export function resolveOwn(
  kind: 'exchange' | 'thread',
  analysis: Analysis,
  words: Words,
  node: Node,
): string | undefined {
  const person = ownerOf(analysis, node);
  const isTheirs = (symbol: StorySymbol): boolean => personNamedBy(analysis, symbol.node) === person;
  const own = analysis.named(kind, words.text).find(isTheirs);
  if (own) return analysis.fold(analysis.refer(own, words.span, node).name);
  const block = declarationOf(node);
  const holes = { key: words.text, person: block.holes.person?.text };
  const form = kind === 'exchange' ? 'define-exchange' : 'define-conversation';
  return analysis.unknown(
    `unknown-${kind}`,
    `${person ? quote(person.name) : 'This rule’s owner'} has no ${nounFor(kind)} called ${quote(words.text)}.`,
    words,
    () =>
      analysis
        .all(kind)
        .filter(isTheirs)
        .map(({ name }) => name),
    holes.person === undefined
      ? undefined
      : {
          title: `Add the ${nounFor(kind)} ${quote(words.text)}`,
          change: [insertDeclaration(analysis, { form, holes }, block)],
        },
  );
}
