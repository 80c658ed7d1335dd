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
