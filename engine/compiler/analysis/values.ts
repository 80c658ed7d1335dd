import { MAX_NUMBER } from '../../language/limits';
import { isStockTrait } from '../../language/traits';
import { STARTING_STATES, STATE_ADJECTIVES } from '../../language/words';
import type { Value } from '../program/value';
import { insertDeclaration, insertChild, setHoles } from '../syntax/placing';
import { isLowerCaseLetter } from '../syntax/tokens';
import { childOf, childrenOf, closest, declarationOf, type Node, textsOf } from '../syntax/tree';
import type { Fix } from '../text/diagnostic';
import { quote, series } from '../text/wording';
import { type Analysis, rawWords, sliceWords, withoutArticle, type Words } from './analysis';
import { isTemper, modelledIn } from './characters/modelled';
import { resolveTemper } from './characters/references';
import { entitiesCalled, isPlayerName, resolveEntity } from './entity-names';
import type { StorySymbol } from './model';
import { bindsIt, memberNames, membersOf, ownersOf, slotsAt } from './scope';
import { ownerOf, symbolOf } from './symbols';
import { findTimer } from './timers';

const IT: Value = { kind: 'it' };
const STORY: Value = { kind: 'story' };
/** Stands for a mood, or a degree of threat or of pressure, which only `is` can ask about. */
export const TEMPER: Value = { kind: 'word', word: '' };
const PLACES = new Map<string, Value>([
  ['here', { kind: 'here' }],
  ['offstage', { kind: 'offstage' }],
  ['a random adjacent room', { kind: 'adjacent' }],
]);

const NOT_THINGS = new Set<Value['kind']>(['number', 'text', 'counter', 'state', 'timer']);

export function readNumber(analysis: Analysis, { text, span }: Words): number {
  if (Math.abs(Number(text)) <= MAX_NUMBER) return Number(text);
  analysis.error('number-too-large', `A number can be at most ${MAX_NUMBER}.`, span);
  return 0;
}

export function literal(analysis: Analysis, words: Words): Value | undefined {
  if (isLowerCaseLetter(words.text.charCodeAt(0))) return undefined;
  if (/^-?\d+(\.\d+)?$/.test(words.text)) return { kind: 'number', number: readNumber(analysis, words) };
  return /^["“„]/.test(words.text) ? { kind: 'text', text: words.text.slice(1, -1) } : undefined;
}

function referAll(analysis: Analysis, symbols: readonly StorySymbol[], words: Words, node: Node): boolean {
  for (const symbol of symbols) analysis.refer(symbol, words.span, node);
  return symbols.length > 0;
}

function property(analysis: Analysis, of: Value, words: Words, node: Node): Value | undefined {
  const name = analysis.fold(words.text);
  if (name === 'location' || name === 'state') return { kind: name, of };
  if (referAll(analysis, membersOf(analysis, 'counter', name, of, node), words, node))
    return { kind: 'counter', of, name };
  if (referAll(analysis, membersOf(analysis, 'field', name, of, node), words, node)) return { kind: 'field', of, name };
  const known = (): string[] => [
    'location',
    'state',
    ...memberNames(analysis, 'field', of, node),
    ...memberNames(analysis, 'counter', of, node),
  ];
  return analysis.unknown(
    'unknown-property',
    `There is no field or counter ${quote(words.text)} here. There is ${series(known().map(quote), 'and')}.`,
    words,
    known,
  );
}

function ownerAsIt(analysis: Analysis, words: Words, node: Node): Value | undefined {
  return bindsIt(node)
    ? IT
    : analysis.error(
        'it-unbound',
        '“it” means the owner of a rule, and nothing owns this one. Write the thing’s name.',
        words.span,
      );
}

/** A name that holds only where it is written: a slot, a field, a role or a counter. */
function localName(analysis: Analysis, bare: Words, node: Node): Value | undefined {
  const name = analysis.fold(bare.text);
  if (slotsAt(analysis, node).has(name)) return { kind: 'slot', slot: name };
  const around = symbolOf(analysis, declarationOf(node));
  const field = around && analysis.find('field', name, around);
  if (field) {
    analysis.refer(field, bare.span, node);
    return { kind: 'field', of: IT, name };
  }
  const role = around && analysis.find('role', name, around);
  if (role) {
    analysis.refer(role, bare.span, node);
    const [entity] = entitiesCalled(analysis, withoutArticle(role.node.holes.entity ?? bare).text);
    return entity && { kind: 'entity', entity: entity.index };
  }
  const own = around && analysis.find('counter', name, around);
  const counter = own ?? analysis.find('counter', name);
  if (!counter) return undefined;
  analysis.refer(counter, bare.span, node);
  return { kind: 'counter', of: own ? IT : STORY, name };
}

/** Whatever a rule can name: an entity, one known only in play, or something of theirs. */
export function resolveValue(analysis: Analysis, written: Words, node: Node): Value | undefined {
  const words = rawWords(analysis, written);
  const bare = withoutArticle(words);
  const name = analysis.fold(bare.text);
  const isEntity = analysis.find('entity', name) !== undefined;
  const constant = isEntity ? undefined : literal(analysis, words);
  if (constant) return constant;
  if (name === 'it') return ownerAsIt(analysis, words, node);
  if (isPlayerName(name)) {
    const declared = analysis.find('entity', 'player');
    if (declared) analysis.refer(declared, bare.span, node);
    return { kind: 'player' };
  }
  if (name === 'story' && !isEntity) return STORY;
  if (name === 'actor' && !isEntity) return { kind: 'actor' };
  if (name === 'match' && closest(node.parent, 'each')) return { kind: 'match' };
  if (name === 'match' && !isEntity)
    return analysis.error('match-outside-each', '“the match” only means something inside an “each” block.', words.span);
  const local = localName(analysis, bare, node);
  if (local) return local;
  const timer = findTimer(analysis, words, node);
  if (timer !== undefined) return { kind: 'timer', timer };
  const owned = isEntity ? null : /^its\s+(?=\S)|^(.*\S)['’]s\s+(?=\S)|^(.*s)['’]\s+(?=\S)/.exec(words.text);
  if (owned && entitiesCalled(analysis, name).length === 0) {
    const ownerName = owned[1] ?? owned[2];
    const of = ownerName
      ? resolveValue(analysis, sliceWords(words, 0, ownerName.length), node)
      : ownerAsIt(analysis, words, node);
    return of && property(analysis, of, sliceWords(words, owned[0].length), node);
  }
  const entity = resolveEntity(analysis, words, node);
  return entity === undefined ? undefined : { kind: 'entity', entity };
}

export function resolveSubject(analysis: Analysis, words: Words, node: Node): Value | undefined {
  const value = resolveValue(analysis, words, node);
  if (!value || !NOT_THINGS.has(value.kind)) return value;
  return analysis.error(
    'not-a-thing',
    `${quote(words.text)} is not a thing in the story, and this needs one.`,
    words.span,
  );
}

export function resolvePlace(analysis: Analysis, words: Words, node: Node): Value | undefined {
  return (
    (analysis.find('entity', words.text) ? undefined : PLACES.get(words.text)) ?? resolveSubject(analysis, words, node)
  );
}

export function resolveCounter(analysis: Analysis, words: Words, node: Node): Value | undefined {
  const bare = withoutArticle(words);
  if (!/\s/.test(bare.text)) {
    const local = localName(analysis, bare, node);
    if (local?.kind === 'counter' || local?.kind === 'field') return local;
    const fix = {
      title: `Define the counter ${quote(bare.text)}`,
      change: [insertDeclaration(analysis, { form: 'define-counter', holes: { name: bare.text } })],
    };
    return analysis.unknown(
      'unknown-counter',
      `There is no counter called ${quote(bare.text)}.`,
      bare,
      () => analysis.names('counter'),
      fix,
    );
  }
  const value = resolveValue(analysis, words, node);
  return !value || value.kind === 'counter' || value.kind === 'field'
    ? value
    : analysis.error('unknown-counter', `${quote(words.text)} is not a counter.`, words.span);
}

function addState(analysis: Analysis, name: string, owner: Node | undefined): Fix | undefined {
  const line = childOf(owner, 'states');
  if (!owner || line?.broken) return undefined;
  const change = line
    ? setHoles(analysis, line, { names: [...textsOf(line.holes.names), name] })
    : [
        insertChild(analysis, owner, {
          form: 'states',
          holes: { names: [name === 'untouched' ? 'waiting' : 'untouched', name] },
        }),
      ];
  return { title: `Add the state ${quote(name)}`, change };
}

function unknownState(
  analysis: Analysis,
  code: string,
  words: Words,
  subject: Value,
  node: Node,
  others: readonly string[],
): undefined {
  const own = memberNames(analysis, 'state', subject, node);
  const owners = ownersOf(analysis, subject, node);
  const unnamed = owners ? 'the story' : 'anything';
  const who = owners?.[0] ? quote(owners[0].name) : unnamed;
  const choices =
    own.length > 0
      ? ` The states are ${series(own.map(quote), 'and')}.`
      : ' Declare states with a line such as “states: asleep, awake”.';
  const home = owners && (owners[0]?.node ?? analysis.header);
  return analysis.unknown(
    code,
    `${quote(words.text)} is not a state of ${who}.${choices}`,
    words,
    () => [...own, ...others],
    /\s/.test(words.text) ? undefined : addState(analysis, words.text, home),
  );
}

/** The state named by `change` or `becomes`. */
export function resolveState(analysis: Analysis, words: Words, subject: Value, node: Node): string | undefined {
  if (referAll(analysis, membersOf(analysis, 'state', words.text, subject, node), words, node))
    return analysis.fold(words.text);
  // From Chord 4.0.3, `change the gate to open` works the thing itself.
  if (analysis.dialect >= '4.1' && Object.hasOwn(STARTING_STATES, words.text)) return words.text;
  return unknownState(analysis, 'undeclared-state', words, subject, node, []);
}

function optionsOf(analysis: Analysis, subject: Value, node: Node): readonly string[] | undefined {
  if (subject.kind === 'timer')
    return childrenOf(analysis.all('timer')[subject.timer]?.node, 'timer-stage').flatMap(
      ({ holes }) => holes.word?.text ?? [],
    );
  let options: readonly string[] | undefined;
  if (subject.kind === 'slot') options = slotsAt(analysis, node).get(subject.slot);
  if (subject.kind === 'field')
    options = membersOf(analysis, 'field', subject.name, subject.of, node).flatMap((field) =>
      textsOf(field.node.holes.options),
    );
  return options?.length ? options : undefined;
}

function isFreeText(analysis: Analysis, subject: Value, node: Node): boolean {
  if (subject.kind === 'field')
    return membersOf(analysis, 'field', subject.name, subject.of, node).some(
      (field) => field.node.holes.type?.text === 'name',
    );
  if (subject.kind !== 'slot') return false;
  const action =
    closest(node, 'define-action') ?? analysis.find('action', closest(node, 'clause')?.holes.action?.text ?? '')?.node;
  return childrenOf(action, 'slot-greedy', 'slot-type').some(
    (line) =>
      line.holes.slot?.text === subject.slot && (line.form === 'slot-greedy' || line.holes.type?.text === 'topic'),
  );
}

/** What follows `is`, or names a case: a state, a built-in adjective, a field's value or another thing. */
export function resolveAgainst(analysis: Analysis, words: Words, subject: Value, node: Node): Value | undefined {
  const word = analysis.fold(words.text);
  const asWord: Value = { kind: 'word', word };
  const options = optionsOf(analysis, subject, node);
  if (options) {
    // Sharpee needs quotes around an option.
    const chosen = word.replace(/^"(.*)"$/, '$1');
    return options.some((option) => analysis.fold(option) === chosen)
      ? { kind: 'word', word: chosen }
      : analysis.unknown(
          'unknown-value',
          `${quote(words.text)} is not one of ${series(options.map(quote), 'or')}.`,
          words,
          () => options,
        );
  }
  const constant = literal(analysis, words);
  if (constant) return constant;
  if (word.includes(' ') || word === 'it') return resolveValue(analysis, words, node);
  if (referAll(analysis, membersOf(analysis, 'state', word, subject, node), words, node)) return asWord;
  const trait = analysis.find('trait', word);
  if (trait) analysis.refer(trait, words.span, node);
  if (
    trait ||
    isStockTrait(word) ||
    Object.hasOwn(STARTING_STATES, word) ||
    word === 'worn' ||
    isFreeText(analysis, subject, node)
  )
    return asWord;
  if (isPlayerName(word) || entitiesCalled(analysis, word, false).length > 0 || localName(analysis, words, node))
    return resolveValue(analysis, words, node);
  if (subject.kind === 'match') return asWord;
  const owner = subject.kind === 'it' ? ownerOf(analysis, node) : ownersOf(analysis, subject, node)?.[0];
  if (isTemper(analysis, word) && (owner?.kind !== 'entity' || modelledIn(analysis).has(owner))) {
    resolveTemper(analysis, words, node);
    return TEMPER;
  }
  return unknownState(analysis, 'unknown-value', words, subject, node, STATE_ADJECTIVES);
}
