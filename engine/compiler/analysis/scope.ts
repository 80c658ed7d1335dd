import { slotsIn } from '../../language/grammar';
import type { Value } from '../program/value';
import { childrenOf, closest, declarationOf, hasRole, type Node, textsOf } from '../syntax/tree';
import { remembering } from '../text/remembering';
import { addTo, type Analysis } from './analysis';
import { carriersOf, outlineOf, playerId } from './entity-names';
import type { Model, StorySymbol, SymbolOf } from './model';
import { ownerOf } from './symbols';

type MemberKind = 'state' | 'field' | 'counter';

export type Slots = ReadonlyMap<string, readonly string[]>;

export function patternLinesOf(action: Node): Node<'pattern'>[] {
  return childrenOf(action, 'grammar').flatMap((grammar) => childrenOf(grammar, 'pattern'));
}

/** An action's slots, each with the words that `means` and `directions` lines can put in it. */
export const slotsOf: (action: Node) => Slots = remembering((action: Node) => {
  const slots = new Map<string, string[]>();
  for (const pattern of patternLinesOf(action)) {
    for (const slot of slotsIn(pattern.holes.pattern?.text ?? '')) if (!slots.has(slot)) slots.set(slot, []);
    for (const { holes } of childrenOf(pattern, 'means')) addTo(slots, holes.slot?.text ?? '', holes.word?.text ?? '');
  }
  for (const [word = ''] of directionRowsOf(action)) addTo(slots, 'direction', word);
  return slots;
});

/** Each row of an action's `directions`: a word and then its synonyms. */
export function directionRowsOf(action: Node): string[][] {
  return childrenOf(action, 'directions').flatMap(({ children }) =>
    children.map((row) => (row.form === 'direction-words' ? textsOf(row.holes.words) : [])),
  );
}

const NO_SLOTS: Slots = new Map();

/** The slots that a line can name: those of its action, or of the action that its rule answers. */
export function slotsAt(names: Pick<Model, 'symbols'>, node: Node): Slots {
  const declaration = declarationOf(node);
  if (declaration.form === 'define-action') return slotsOf(declaration);
  const clause = closest(node, 'clause');
  if (!clause) return NO_SLOTS;
  const action = names.symbols.get(`action:${clause.holes.action?.text}`);
  if (action) return slotsOf(action.node);
  return clause.holes.role
    ? new Map([
        [clause.holes.role.text, []],
        ['item', []],
      ])
    : NO_SLOTS;
}

export function bindsIt(node: Node): boolean {
  return hasRole(declarationOf(node), 'binds-it');
}

/** Whose states, fields and counters a value could have. `undefined` in the list is the story; no list means anyone's. */
export function ownersOf(
  analysis: Analysis,
  value: Value,
  node: Node,
): readonly (StorySymbol | undefined)[] | undefined {
  const withTraits = (entity: StorySymbol | undefined): readonly StorySymbol[] =>
    entity ? outlineOf(analysis, entity).owners : [];
  if (value.kind === 'story') return [undefined];
  if (value.kind === 'entity') return withTraits(analysis.all('entity')[value.entity]);
  if (value.kind === 'player' && analysis.dialect === '3.3')
    return withTraits(analysis.all('entity')[analysis.once(playerId)]);
  if (value.kind === 'state') return ownersOf(analysis, value.of, node);
  const owner = value.kind === 'it' ? ownerOf(analysis, node) : undefined;
  if (owner?.kind === 'entity') return withTraits(owner);
  const carriers = owner && carriersOf(analysis, owner);
  if (!carriers) return undefined;
  const owners = new Set([owner]);
  for (const carrier of carriers) for (const other of withTraits(carrier)) owners.add(other);
  return [...owners];
}

/** The states, fields or counters of this name that `value` could have. */
export function membersOf<K extends MemberKind>(
  analysis: Analysis,
  kind: K,
  name: string,
  value: Value,
  node: Node,
): readonly SymbolOf<K>[] {
  const namesakes = analysis.named(kind, name);
  if (namesakes.length === 0) return namesakes;
  const owners = ownersOf(analysis, value, node);
  if (!owners) return namesakes.filter(({ owner }) => owner);
  const members: SymbolOf<K>[] = [];
  for (const owner of owners) {
    const member = analysis.find(kind, name, owner);
    if (member) members.push(member);
  }
  return members;
}

export function memberNames(analysis: Analysis, kind: MemberKind, value: Value, node: Node): string[] {
  const owners = ownersOf(analysis, value, node);
  return [
    ...new Set(
      analysis
        .all(kind)
        .filter(({ owner }) => (owners ? owners.includes(owner) : owner))
        .map(({ name }) => name),
    ),
  ];
}
