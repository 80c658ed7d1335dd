/**
 * Everything that an author wrote has a site: a dense number, unique in the program. Events carry it, and the compiler's
 * model maps it back to the source. It does not survive an edit.
 */
export type Site = number;

export interface Sited {
  readonly site: Site;
}

/** Each of these is an index into the program's list of that name. */
export type EntityId = number;
export type TraitId = number;
export type ScoreId = number;
export type ConditionId = number;
export type TimerId = number;

/** What an id stands for. An id from another program, or from before an edit, fails here and not some steps later. */
export function byId<T>(list: readonly T[], id: number): T {
  const item = list[id];
  if (item === undefined) throw new RangeError(`Nothing has the id ${id}: there are ${list.length}.`);
  return item;
}
