import { slotsIn } from '../../language/grammar';
import type { Value } from '../program/value';
import { childrenOf, closest, declarationOf, holeItems, holeText, type Node } from '../syntax/tree';
import { type Analysis, present } from './analysis';
import { playerId, roster } from './entity-names';
import type { Model, StorySymbol } from './model';
import { ownerOf } from './symbols';

/** An action's slots, each with the words that `means` and `directions` lines can put in it. */
export function slotsOf(action: Node): Map<string, string[]> {
  const slots = new Map<string, string[]>();
  for (const pattern of childrenOf(action, 'grammar').flatMap((grammar) => childrenOf(grammar, 'pattern'))) {
    for (const slot of slotsIn(holeText(pattern, 'pattern') ?? '')) if (!slots.has(slot)) slots.set(slot, []);
    for (const means of childrenOf(pattern, 'means')) {
      const slot = holeText(means, 'slot') ?? '';
      slots.set(slot, [...(slots.get(slot) ?? []), holeText(means, 'word') ?? '']);
    }
  }
  const directions = childrenOf(action, 'directions').flatMap(({ children }) =>
    children.map((row) => holeItems(row, 'words')[0]?.text ?? ''),
  );
  if (directions.length > 0) slots.set('direction', [...(slots.get('direction') ?? []), ...directions]);
  return slots;
}

const NO_SLOTS: ReadonlyMap<string, readonly string[]> = new Map();

/** The slots that a line can name: those of its action, or of the action that its rule answers. */
export function slotsAt(names: Pick<Model, 'symbols'>, node: Node): ReadonlyMap<string, readonly string[]> {
  const declaration = declarationOf(node);
  if (declaration.form === 'define-action') return slotsOf(declaration);
  const clause = closest(node, 'clause');
  if (!clause) return NO_SLOTS;
  const action = names.symbols.get(`action:${holeText(clause, 'action')}`);
  if (action) return slotsOf(action.node);
  return clause.holes.role
    ? new Map([
        [clause.holes.role.text, []],
        ['item', []],
      ])
    : NO_SLOTS;
}

export function bindsIt(node: Node): boolean {
  return ['create', 'define-trait', 'define-topics', 'define-condition', 'define-timer'].includes(
    declarationOf(node).form,
  );
}

/** Whose states, fields and counters a value could have. `undefined` in the list is the story; no list means anyone's. */
export function ownersOf(
  analysis: Analysis,
  value: Value,
  node: Node,
): readonly (StorySymbol | undefined)[] | undefined {
  const { traits, carriers } = analysis.once(roster);
  const withTraits = (entity: StorySymbol | undefined): StorySymbol[] =>
    entity ? [entity, ...traits[entity.index]!] : [];
  if (value.kind === 'story') return [undefined];
  if (value.kind === 'entity') return withTraits(analysis.all('entity')[value.entity]);
  if (value.kind === 'player' && analysis.dialect === '3.3')
    return withTraits(analysis.all('entity')[analysis.once(playerId)]);
  if (value.kind === 'state') return ownersOf(analysis, value.of, node);
  const owner = value.kind === 'it' ? ownerOf(analysis, node) : undefined;
  if (owner?.kind === 'entity') return withTraits(owner);
  if (owner?.kind === 'trait' && carriers.has(owner))
    return [...new Set([owner, ...carriers.get(owner)!.flatMap(withTraits)])];
  return undefined;
}

/** The states, fields or counters of this name that `value` could have. */
export function membersOf(
  analysis: Analysis,
  kind: 'state' | 'field' | 'counter',
  name: string,
  value: Value,
  node: Node,
): readonly StorySymbol[] {
  const owners = ownersOf(analysis, value, node);
  return owners
    ? present(owners.map((owner) => analysis.find(kind, name, owner)))
    : analysis.named(kind, name).filter(({ owner }) => owner);
}

export function memberNames(
  analysis: Analysis,
  kind: 'state' | 'field' | 'counter',
  value: Value,
  node: Node,
): string[] {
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
