import type { Direction, Kind } from '../../language/words';

// Everything here names entities by their symbol's key, which outlasts an edit, so that a card whose facts have not
// changed is equal to the one before.

export interface Named {
  readonly key: string;
  readonly name: string;
}

/** A chip: something worth knowing about an entity at a glance. */
export type Mark =
  | { readonly kind: 'score'; readonly id: string; readonly name: string; readonly worth: number }
  | { readonly kind: 'rules' | 'topics'; readonly count: number }
  | { readonly kind: 'ending'; readonly ending: 'win' | 'loss' | 'death' }
  | { readonly kind: 'state'; readonly name: string }
  | { readonly kind: 'trait'; readonly word: string };

/** A thing or person on a card. What it holds follows it, one deeper. */
export interface Occupant extends Named {
  readonly kind: Kind;
  readonly depth: number;
  readonly scenery: boolean;
  readonly isPlayer: boolean;
  readonly marks: readonly Mark[];
}

export interface BarrierNote {
  readonly kind: 'blocked' | 'deadly';
}

/** One direction out of one room. */
export interface Way {
  readonly room: string;
  readonly direction: Direction;
  readonly barriers: readonly BarrierNote[];
}

export interface DoorNote extends Named {
  readonly locked: boolean;
  readonly opener?: string;
}

/** An exit, together with the exit that comes straight back, if there is one. */
export interface Link {
  readonly id: string;
  readonly out: Way;
  readonly to: string;
  readonly back?: Way;
  readonly door?: DoorNote;
}

/** A way that leads to no other room: only blocked, only deadly, or back into its own room. */
export interface Stub extends Way {
  readonly loops: boolean;
  /** From a room aboard a vehicle. */
  readonly isOutside: boolean;
}

export interface Room extends Named {
  readonly region?: string;
  readonly start: boolean;
  readonly dark: 'always' | 'sometimes' | undefined;
  readonly marks: readonly Mark[];
  readonly rows: readonly Occupant[];
  readonly stubs: readonly Stub[];
}

export interface Region extends Named {
  readonly region?: string;
  readonly marks: readonly Mark[];
  /** Backdrops, which are in all of its rooms. */
  readonly rows: readonly Occupant[];
}

/** A one-way step between rooms that is not an exit: a leg of a patrol, a goal or a vehicle's route, a passage taken by a command, the way aboard, or the way from an expanse to a landmark. */
export interface Trail {
  readonly id: string;
  readonly kind: 'patrol' | 'goal' | 'passage' | 'route' | 'aboard' | 'landmark';
  /** Which leg of the patrol or the goal, or which of the room's passages. */
  readonly index: number;
  /** Who patrols, or the room that has the passage. */
  readonly owner: string;
  readonly from: string;
  readonly to: string;
  readonly label: string;
  /** The line that makes it, where that is not a patrol or a passage. */
  readonly site?: number;
  readonly isBothWays?: boolean;
}

export interface WorldGraph {
  readonly rooms: readonly Room[];
  readonly regions: readonly Region[];
  readonly links: readonly Link[];
  readonly trails: readonly Trail[];
  /** What is in no room at all. */
  readonly offstage: readonly Occupant[];
  /** What the player carries and wears. */
  readonly inventory: readonly Occupant[];
}
