import type { ConditionId, EntityId, TimerId } from './ids';

/** Something that a rule can name. */
export type Value =
  | { readonly kind: 'entity'; readonly entity: EntityId }
  /** `it` is the rule's owner, or the thing that a named condition is being tried on. */
  | { readonly kind: 'player' | 'it' | 'actor' | 'match' | 'story' }
  /** What the command put in a grammar slot, or an action's role such as `item`. */
  | { readonly kind: 'slot'; readonly slot: string }
  | { readonly kind: 'location' | 'state'; readonly of: Value }
  /** A trait's data field. */
  | { readonly kind: 'field'; readonly of: Value; readonly name: string }
  /** `of` is the story for a counter of its own. */
  | { readonly kind: 'counter'; readonly of: Value; readonly name: string }
  | { readonly kind: 'timer'; readonly timer: TimerId }
  | { readonly kind: 'number'; readonly number: number }
  | { readonly kind: 'text'; readonly text: string }
  /** A state, a state adjective, a trait's name, a timer's stage, or the value of a field or slot. */
  | { readonly kind: 'word'; readonly word: string }
  /** Places, in Chord 4. `here` is the room of the rule's owner. */
  | { readonly kind: 'here' | 'offstage' | 'adjacent' }
  /** Only in the fields of an `emit`. */
  | { readonly kind: 'list'; readonly items: readonly Value[] }
  | { readonly kind: 'record'; readonly fields: readonly NamedValue[] };

export interface NamedValue {
  readonly name: string;
  readonly value: Value;
}

/** What an arc's step can count. */
export type Quantity =
  Value | { readonly kind: 'score' } | { readonly kind: 'matches'; readonly condition: ConditionId };
