import type { Model } from '../../compiler/analysis/model';
import type { Entity } from '../../compiler/program/entity';
import { byId, type EntityId } from '../../compiler/program/ids';
import type { Node } from '../../compiler/syntax/tree';
import { remembering } from '../../compiler/text/remembering';

/** The entities of a model by the keys of their symbols, which outlast an edit as their numbers do not. */
export interface EntityKeys {
  readonly keys: readonly string[];
  readonly ids: ReadonlyMap<string, EntityId>;
}

export const entityKeys: (model: Model) => EntityKeys = remembering((model: Model) => {
  const ids = new Map<string, EntityId>();
  const keys = model.draft.entities.map(({ site, name }, id) => {
    const node = model.sites[site];
    const symbol = node && model.declared.get(node)?.find(({ kind }) => kind === 'entity');
    // A supplied player has no symbol, and a broken story may declare one name twice.
    const wanted = symbol?.key ?? `entity:${name}`;
    const key = ids.has(wanted) ? `${wanted}#${id}` : wanted;
    ids.set(key, id);
    return key;
  });
  return { keys, ids };
});

export function keyOfEntity(model: Model, id: EntityId): string {
  return byId(entityKeys(model).keys, id);
}

export function entityByKey(model: Model, key: string): Entity | undefined {
  return model.draft.entities[entityKeys(model).ids.get(key) ?? -1];
}

/** The card for what is in no room. */
export const OFFSTAGE = 'offstage';

// A room's card has the room's key for its id. A row's id is `key@card` for a thing, and `card#part` for any other.

/** The key of the entity that a card, row or frame of the map stands for. */
export function keyOfItem(id: string): string {
  return id.replace(/[@#].*/s, '');
}

/** The card that a row is on. */
export function cardOfItem(id: string): string {
  return keyOfItem(id.slice(id.indexOf('@') + 1));
}

/** The `create` block of an entity. */
export function blockByKey(model: Model, key: string): Node | undefined {
  return model.sites[entityByKey(model, key)?.site ?? -1];
}
