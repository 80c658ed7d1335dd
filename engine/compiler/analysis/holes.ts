import type { HoleType } from '../../language/holes';
import { STOCK_CHANNELS } from '../../language/words';
import type { Condition } from '../program/rules';
import type { NamedValue, Value } from '../program/value';
import { splitOutsideBrackets, tokenize } from '../syntax/tokens';
import { anyHoles, type ConditionNode, type Hole, isCondition, type Node } from '../syntax/tree';
import { foldName, foldTopic } from '../text/names';
import { type Analysis, present, rawWords, sliceWords, type Words } from './analysis';
import {
  resolveFact,
  resolveFactValue,
  resolveInfluence,
  resolveMood,
  resolveOwn,
  resolveTemper,
} from './characters/references';
import { entitiesCalled, resolveEntity } from './entity-names';
import { resolveAction, resolvePhrase, resolveScore, resolveSymbol } from './references';
import { resolveTimer } from './timers';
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

type Lowered = Record<string, unknown>;
/** Gives nothing once it has reported why. `subject` is the sibling hole that the spec's `of` names. */
type Lowering = (analysis: Analysis, hole: Hole, node: Node, subject: Value | undefined) => unknown;
/** Conditions hold holes and holes hold conditions, so the caller supplies this half. */
type ConditionLowering = (analysis: Analysis, node: ConditionNode) => Condition;

const asWritten: Lowering = (_, hole) => hole.text;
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
  const tokens = tokenize(words.text, 0);
  return splitOutsideBrackets(tokens, 1, tokens.length - 1, ',').flatMap(([from, to]) => {
    const [first, last] = [tokens[from], tokens[to - 1]];
    return from < to && first && last ? sliceWords(words, first.start, last.end) : [];
  });
}

const MOST_NESTED_DATA = 16;

/** A field's key, with the space after it: its words up to the first that can begin a value. */
function keyOf(analysis: Analysis, field: string): string | undefined {
  const beginsValue = (rest: string): boolean =>
    !/^(?!(?:the|an?|its)\s)[a-z][\w-]*\s/.test(rest) || entitiesCalled(analysis, rest).length > 0;
  return [...field.matchAll(/\s+/g)]
    .map(({ index, 0: space }) => field.slice(0, index + space.length))
    .find((key) => beginsValue(field.slice(key.length)));
}

function dataField(analysis: Analysis, words: Words, node: Node, depth = 0): NamedValue | undefined {
  const key = keyOf(analysis, words.text);
  if (!key) return analysis.error('malformed-line', 'A field needs a name and a value.', words.span);
  const value = argument(analysis, sliceWords(words, key.length), node, depth);
  return value && { name: key.trimEnd(), value };
}

function argument(analysis: Analysis, words: Words, node: Node, depth = 0): Value | undefined {
  if (depth > MOST_NESTED_DATA) return analysis.error('too-deep', 'These brackets are nested too deeply.', words.span);
  if (words.text.startsWith('['))
    return {
      kind: 'list',
      items: present(bracketedItems(analysis, words).map((item) => argument(analysis, item, node, depth + 1))),
    };
  if (words.text.startsWith('{')) {
    const fields = bracketedItems(analysis, words).map((item) => dataField(analysis, item, node, depth + 1));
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

const LOWERINGS: Readonly<Record<Exclude<HoleType, 'condition' | 'requirement' | 'inline'>, Lowering>> = {
  word: asWritten,
  words: asWritten,
  choice: asWritten,
  string: asWritten,
  rest: asWritten,
  pattern: asWritten,
  message: asWritten,
  trait: asWritten,
  'machine-state': asWritten,
  pronouns: asWritten,
  number: (analysis, hole) => readNumber(analysis, hole),
  entity: (analysis, hole, node) => resolveEntity(analysis, hole, node, hole.spec.kinds),
  subject: resolveSubject,
  place: resolvePlace,
  counter: resolveCounter,
  value: (analysis, hole, node, subject) =>
    subject ? resolveAgainst(analysis, hole, subject, node) : resolveValue(analysis, hole, node),
  state: (analysis, hole, node, subject) => subject && resolveState(analysis, hole, subject, node),
  score: resolveScore,
  phrase: resolvePhrase,
  action: resolveAction,
  argument: (analysis, hole, node) => argument(analysis, hole, node),
  'named-condition': (analysis, hole, node) => resolveSymbol(analysis, 'condition', hole, node)?.index,
  chapter: (analysis, hole, node) => resolveSymbol(analysis, 'chapter', hole, node) && foldName(hole.text),
  timer: resolveTimer,
  knowledge: (_, hole) => foldTopic(hole.text),
  mood: resolveMood,
  temper: resolveTemper,
  fact: resolveFact,
  'fact-value': resolveFactValue,
  influence: resolveInfluence,
  temperament: asWritten,
  code: asWritten,
  exchange: (analysis, hole, node) => resolveOwn('exchange', analysis, hole, node),
  thread: (analysis, hole, node) => resolveOwn('thread', analysis, hole, node),
  sound: asset('sound'),
  music: asset('music'),
  image: asset('image'),
  ambient: channel('ambient', STOCK_CHANNELS.ambient),
  layer: channel('layer', STOCK_CHANNELS.layer),
};

function lowerItem(
  analysis: Analysis,
  item: Hole,
  node: Node,
  subject: Value | undefined,
  condition: ConditionLowering,
): unknown {
  const { type } = item.spec;
  if (type !== 'condition' && type !== 'requirement' && type !== 'inline')
    return LOWERINGS[type](analysis, item, node, subject);
  if (isCondition(item.node)) return condition(analysis, item.node);
  // The parser takes the last word of `nerve Ash's nerve` for the whole value.
  if (item.node?.form === 'setting' && /['’]s$/.test(item.node.holes.key?.text ?? ''))
    return dataField(analysis, rawWords(analysis, item), node);
  const pair: Lowered = {};
  return item.node && lowerHolesInto(pair, analysis, item.node, condition)
    ? { name: pair.key ?? '', value: pair.value }
    : undefined;
}

/** Adds a line's holes to `lowered`, as the program holds them. Says whether all of them were right. */
export function lowerHolesInto(
  lowered: Lowered,
  analysis: Analysis,
  node: Node,
  condition: ConditionLowering,
): boolean {
  let isValid = !node.broken;
  const holes = anyHoles(node);
  for (const name in holes) {
    const hole = holes[name];
    if (!hole) continue;
    const { of } = hole.spec;
    const subject = of === undefined ? undefined : (lowered[of] as Value | undefined);
    if (of !== undefined && !subject) continue;
    if (hole.items) {
      const items = hole.items.map((item) => lowerItem(analysis, item, node, subject, condition));
      isValid &&= !items.includes(undefined);
      lowered[name] = items;
    } else {
      const value = lowerItem(analysis, hole, node, subject, condition);
      isValid &&= value !== undefined;
      lowered[name] = value;
    }
  }
  return isValid;
}
