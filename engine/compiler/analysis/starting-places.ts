import type { Model } from './model';

/** What holds an entity at the start, innermost first. */
export function holdersOf({ draft }: Model, entity: number | undefined): number[] {
  const holders: number[] = [];
  for (
    let at = draft.entities[entity ?? -1]?.place;
    at && !holders.includes(at.holder);
    at = draft.entities[at.holder]?.place
  )
    holders.push(at.holder);
  return holders;
}

export function roomOf(model: Model, entity: number | undefined): number | undefined {
  return [entity, ...holdersOf(model, entity)].find((id) => model.draft.entities[id ?? -1]?.kind === 'room');
}
