import type { Node } from '../../compiler/syntax/tree';
import { blockOf, type EntityBlock } from '../entities';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { placementChange, type Relation } from '../placements';

export interface Placing {
  readonly thing: Node;
  /** Its block, or its name as typed. With none, or an empty name, the thing starts out of play. */
  readonly holder?: Node | string;
  readonly relation?: Relation;
}

function isThere({ entity: { place, region } }: EntityBlock, holder: EntityBlock, relation?: Relation): boolean {
  return (place?.holder ?? region?.entity) === holder.symbol.index && (!relation || relation === place?.relation);
}

/** Says where a thing starts. A room's holder is its region. */
export const placeThing: Gesture<Placing> = gesture((draft, { thing: node, holder: given = '', relation }) => {
  const thing = blockOf(draft.model, node);
  const holder = typeof given === 'string' && given.trim() === '' ? undefined : blockOf(draft.model, given);
  if (!holder || !isThere(thing, holder, relation)) draft.apply(placementChange(draft, thing, holder, relation));
  return `Move ${thing.written}`;
});
