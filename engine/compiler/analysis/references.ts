import { nounFor, type SymbolKind } from '../../language/holes';
import { PLACEHOLDER_TEXT } from '../../language/placeholder';
import { stockActionIn, stockActionsIn } from '../../actions';
import type { ScoreId } from '../program/ids';
import { insertChild, insertDeclaration, insertInHeader, holesOf, removeLines } from '../syntax/placing';
import type { NodeSpec } from '../syntax/print';
import type { Node } from '../syntax/tree';
import type { Fix } from '../text/diagnostic';
import { quote } from '../text/wording';
import type { Analysis, Words } from './analysis';
import { unplayedWords } from './advice';
import { carriersOf } from './entity-names';
import type { StorySymbol } from './model';
import { ownerOf } from './symbols';

export const PLACEHOLDER: readonly NodeSpec[] = [{ form: 'prose', holes: { text: PLACEHOLDER_TEXT } }];

/** Every phrase that a key could turn out to mean where it is written. */
export function phrasesFor(analysis: Analysis, key: string, node: Node): readonly StorySymbol[] {
  const namesakes = analysis.named('phrase', key);
  if (namesakes.every((phrase) => phrase.owner?.kind !== 'entity')) return namesakes;
  const owner = ownerOf(analysis, node);
  const own = owner?.kind === 'entity' ? analysis.find('phrase', key, owner) : undefined;
  if (own) return [own];
  const carriers = owner?.kind === 'trait' ? carriersOf(analysis, owner) : undefined;
  return namesakes.filter((phrase) => phrase.owner?.kind !== 'entity' || carriers?.includes(phrase.owner));
}

export function resolvePhrase(analysis: Analysis, words: Words, node: Node): string | undefined {
  const phrases = phrasesFor(analysis, words.text, node);
  for (const phrase of phrases) analysis.refer(phrase, words.span, node);
  if (phrases.length > 0 || analysis.once(unplayedWords).has(words.text)) return analysis.fold(words.text);
  const other = analysis.named('phrase', words.text)[0]?.owner;
  const whose = other ? ` ${quote(other.name)} has one of its own, which only its rules can say.` : '';
  const fix = {
    title: `Add the phrase ${quote(words.text)}`,
    change: [insertDeclaration(analysis, { form: 'define-phrase', holes: { key: words.text }, children: PLACEHOLDER })],
  };
  return analysis.unknown(
    'missing-phrase',
    `There is no phrase ${quote(words.text)}.${whose}`,
    words,
    () =>
      analysis
        .all('phrase')
        .filter(({ owner }) => owner?.kind !== 'entity')
        .map(({ name }) => name),
    fix,
  );
}

/** A line with a mistake cannot be written out again. */
function moveToHeader(analysis: Analysis, score: Node): Fix | undefined {
  if (score.broken) return undefined;
  const line: NodeSpec = { form: 'score', holes: holesOf(analysis, score) };
  return {
    title: 'Move the score to the header',
    change: [insertInHeader(analysis, analysis.header, line), removeLines(analysis, score)],
  };
}

export function resolveScore(analysis: Analysis, words: Words, node: Node): ScoreId | undefined {
  const owner = ownerOf(analysis, node);
  const score = analysis.find('score', words.text, owner) ?? analysis.find('score', words.text);
  if (score) return analysis.refer(score, words.span, node).index;
  const [other] = analysis.named('score', words.text);
  if (other?.owner) {
    return analysis.error(
      'foreign-score',
      `${quote(words.text)} belongs to ${quote(other.owner.name)}, and only its own rules can award it. A score in the header can be awarded from anywhere.`,
      words.span,
      moveToHeader(analysis, other.node),
    );
  }
  const line: NodeSpec = { form: 'score', holes: { name: words.text, worth: 5 } };
  const fix = {
    title: `Add the score ${quote(words.text)}`,
    change: [owner ? insertChild(analysis, owner.node, line) : insertInHeader(analysis, analysis.header, line)],
  };
  return analysis.unknown(
    'unknown-score',
    `There is no score ${quote(words.text)}.`,
    words,
    () =>
      analysis
        .all('score')
        .filter((score) => !score.owner || score.owner === owner)
        .map(({ name }) => name),
    fix,
  );
}

export const laterActionsNamed = (): Set<string> => new Set();

export function noteNamed(analysis: Analysis, action: string): void {
  if (stockActionIn(analysis.dialect, action)?.addedIn) analysis.once(laterActionsNamed).add(action);
}

/** An action that does not exist is only a warning: its rules wait until it does. */
export function resolveAction(analysis: Analysis, words: Words, node: Node): string {
  const symbol = analysis.find('action', words.text);
  if (symbol) analysis.refer(symbol, words.span, node);
  else if (!stockActionIn(analysis.dialect, words.text) && words.text !== 'leaving') {
    const fix: Fix = {
      title: `Add the action ${quote(words.text)}`,
      declares: { kind: 'action', name: words.text, usedAt: words.span },
    };
    const isRule = node.parent !== undefined;
    const message = `There is no action ${quote(words.text)}${isRule ? ', so this never runs' : ''}.`;
    const slips = (): string[] =>
      [...stockActionsIn(analysis.dialect).map(({ name }) => name), ...analysis.names('action')].filter(
        (name) => name[0] === words.text[0] && name !== words.text && isSlip(name, words.text),
      );
    analysis.unknown('unknown-action', message, words, slips, fix, isRule ? 'warning' : 'error');
  }
  noteNamed(analysis, words.text);
  return analysis.fold(words.text);
}

/** Actions all end alike, so only a very close one is worth offering. */
function isSlip(name: string, typed: string): boolean {
  return (
    [...new Set(name + typed)].filter((letter) => !name.includes(letter) || !typed.includes(letter)).length <= 1 ||
    name.startsWith(typed.slice(0, -1))
  );
}

export function resolveSymbol(
  analysis: Analysis,
  kind: SymbolKind,
  words: Words,
  node: Node,
  owner?: StorySymbol,
  create?: () => Fix,
): StorySymbol | undefined {
  const symbol = analysis.find(kind, words.text, owner);
  if (symbol) return analysis.refer(symbol, words.span, node);
  return analysis.unknown(
    `unknown-${kind}`,
    `There is no ${nounFor(kind)} called ${quote(words.text)}.`,
    words,
    () =>
      analysis
        .all(kind)
        .filter((other) => other.owner === owner)
        .map(({ name }) => name),
    create?.(),
  );
}
