import type { Model } from '../compiler/analysis/model';
import type { Entity } from '../compiler/program/entity';
import type { EntityId } from '../compiler/program/ids';
import type { Node } from '../compiler/syntax/tree';
import { isArea } from '../editing/placements';
import type { Chip } from '../graphs/board';
import { relationInWords } from '../graphs/naming';
import { chipsFor } from '../graphs/world/map-rows';
import { marksOf } from '../graphs/world/marks';
import { HOLDER_KINDS, type Kind } from '../language/words';
import type { Link } from './parts';

/** Where an entity starts, and what starts in it. */

const holderIdOf = ({ place, region }: Entity): EntityId | undefined => place?.holder ?? region?.entity;

export interface Place {
  /** It is a room or a region, which only a region can hold. */
  readonly isArea: boolean;
  /** The player of a story that declares none has no block. */
  readonly holder: { readonly name: string; readonly node: Node | undefined } | undefined;
  /** As in “carried by”. */
  readonly relation: string;
  readonly holderKinds: readonly Kind[];
  /** Left out unless it could be. */
  readonly isWorn: boolean | undefined;
}

export function placeOf({ draft, sites }: Model, entity: Entity): Place {
  const holder = draft.entities[holderIdOf(entity) ?? -1];
  const canBeWorn = holder?.kind === 'person' && entity.traits.wearable;
  return {
    isArea: isArea(entity.kind),
    holder: holder && { name: holder.name, node: sites[holder.site] },
    relation: relationInWords(entity.place?.relation),
    holderKinds: isArea(entity.kind) ? ['region'] : HOLDER_KINDS,
    isWorn: canBeWorn ? entity.place?.relation === 'worn' : undefined,
  };
}

export interface Holdings {
  readonly shown: readonly (Link & { readonly chips: readonly Chip[] })[];
  readonly more: number;
}

const MOST_HELD = 60;

export function holdingsOf(model: Model, holder: EntityId): Holdings {
  const [{ draft, sites }, marks] = [model, marksOf(model)];
  const held = draft.entities.flatMap((entity, id) => {
    const node = sites[entity.site];
    return node && holderIdOf(entity) === holder ? [{ node, text: entity.name, id }] : [];
  });
  const shown = held
    .slice(0, MOST_HELD)
    .map(({ node, text, id }) => ({ node, text, chips: chipsFor(text, marks(id)) }));
  return { shown, more: held.length - shown.length };
}
