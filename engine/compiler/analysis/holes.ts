import { FORMS } from '../../language/forms';
import type { HoleType } from '../../language/holes';
import type { NamedValue, Value } from '../program/value';
import { splitOutsideBrackets, type Token, tokenize } from '../syntax/tokens';
import type { Hole, Node } from '../syntax/tree';
import { foldName } from '../text/names';
import { quote } from '../text/wording';
import { type Analysis, present, rawWords, sliceWords, type Words } from './analysis';
import { entitiesCalled, resolveEntity } from './entity-names';
import { resolveAction, resolvePhrase, resolveScore, resolveSymbol } from './references';
import { findTimer } from './timers';
import {
  literal,
  readNumber,
  resolveAgainst,
  resolveCounter,
  resolvePlace,
  resolveState,
  resolveSubject,
  resolveValue,
} from './values';

export type Lowered = Record<string, unknown>;
/** Gives nothing once it has reported why. `earlier` holds the line's holes so far. */
type Lowering = (analysis: Analysis, hole: Hole, node: Node, earlier: Lowered) => unknown;

const asset =
  (kind: 'sound' | 'music' | 'image'): Lowering =>
  (analysis, hole, node) =>
    resolveSymbol(analysis, kind, hole, node)?.name;
const channel =
  (kind: 'ambient' | 'layer', implied: readonly string[]): Lowering =>
  (analysis, hole, node) =>
    implied.includes(hole.text) ? hole.text : resolveSymbol(analysis, kind, hole, node)?.name;

/** The items between a pair of brackets. */
export function bracketedItems(analysis: Analysis, written: Words): Words[] {
  const words = rawWords(analysis, written);
  const tokens: Token[] = tokenize(words.text, 0);
  return splitOutsideBrackets(tokens, 1, tokens.length - 1, ',')
    .filter(([from, to]) => from < to)
    .map(([from, to]) => sliceWords(words, tokens[from]!.start, tokens[to - 1]!.end));
}

const MOST_NESTED_DATA = 16;

function argument(analysis: Analysis, words: Words, node: Node, depth = 0): Value | undefined {
  if (depth > MOST_NESTED_DATA) return analysis.error('too-deep', 'These brackets are nested too deeply.', words.span);
  if (words.text.startsWith('['))
    return {
      kind: 'list',
      items: present(bracketedItems(analysis, words).map((item) => argument(analysis, item, node, depth + 1))),
    };
  if (words.text.startsWith('{')) {
    const fields = bracketedItems(analysis, words).map((item): NamedValue | undefined => {
      const key = /^(\S+)\s+/.exec(item.text);
      const value = key
        ? argument(analysis, sliceWords(item, key[0].length), node, depth + 1)
        : analysis.error('malformed-line', 'A field needs a name and a value.', item.span);
      return value && { name: key![1]!, value };
    });
    return { kind: 'record', fields: present(fields) };
  }
  const isName =
    /\s/.test(words.text) ||
    words.text === 'it' ||
    analysis.find('counter', words.text) ||
    entitiesCalled(analysis, words.text, false).length > 0;
  return (
    literal(analysis, words) ?? (isName ? resolveValue(analysis, words, node) : { kind: 'word', word: words.text })
  );
}

const LOWERINGS: Partial<Record<HoleType, Lowering>> = {
  number: (analysis, hole) => readNumber(analysis, hole),
  entity: (analysis, hole, node) => resolveEntity(analysis, hole, node, hole.spec.kinds),
  subject: resolveSubject,
  place: resolvePlace,
  counter: resolveCounter,
  value: (analysis, hole, node, earlier) =>
    hole.spec.of
      ? resolveAgainst(analysis, hole, earlier[hole.spec.of] as Value, node)
      : resolveValue(analysis, hole, node),
  state: (analysis, hole, node, earlier) => resolveState(analysis, hole, earlier[hole.spec.of!] as Value, node),
  score: resolveScore,
  phrase: resolvePhrase,
  action: resolveAction,
  argument: (analysis, hole, node) => argument(analysis, hole, node),
  'named-condition': (analysis, hole, node) => resolveSymbol(analysis, 'condition', hole, node)?.index,
  chapter: (analysis, hole, node) => resolveSymbol(analysis, 'chapter', hole, node) && foldName(hole.text),
  timer: (analysis, hole, node) =>
    findTimer(analysis, rawWords(analysis, hole), node) ??
    analysis.unknown('unknown-timer', `There is no timer called ${quote(hole.text)}.`, hole, () =>
      analysis.names('timer'),
    ),
  sound: asset('sound'),
  music: asset('music'),
  image: asset('image'),
  ambient: channel('ambient', ['main']),
  layer: channel('layer', ['background', 'main', 'overlay']),
  inline: (analysis, hole) => {
    const inner = lowerHoles(analysis, hole.node!, () => undefined);
    return inner && { name: inner.key ?? '', value: inner.value };
  },
};

/** A line's holes as the program holds them, or nothing if one of them is wrong. */
export function lowerHoles(analysis: Analysis, node: Node, condition: (node: Node) => unknown): Lowered | undefined {
  const lowered: Lowered = {};
  const lower = (item: Hole): unknown => {
    const { type } = item.spec;
    if (item.node && (type === 'condition' || type === 'requirement')) return condition(item.node);
    const lowering = LOWERINGS[type];
    return lowering ? lowering(analysis, item, node, lowered) : item.text;
  };
  let sound = !node.broken;
  for (const name in FORMS[node.form].holes) {
    const hole = node.holes[name];
    if (!hole || (hole.spec.of && lowered[hole.spec.of] === undefined)) continue;
    const one = (item: Hole): unknown => {
      const value = lower(item);
      sound &&= value !== undefined;
      return value;
    };
    lowered[name] = hole.items ? hole.items.map(one) : one(hole);
  }
  return sound ? lowered : undefined;
}
