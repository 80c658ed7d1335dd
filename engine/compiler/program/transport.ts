import type { CommandSet, Drive, Movement } from '../../language/transport-words';
import type { EntityId, Sited } from './ids';
import type { Condition } from './rules';

/** Counted from 0, east and then north. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A range of angles off the wind. */
export interface SailingBand {
  readonly least: number;
  readonly most: number;
  /** The turns for a step under each setting of the sails. 0 is stopped. */
  readonly paces: readonly number[];
}

export interface Vehicle extends Sited {
  readonly movement: Movement;
  readonly drive: Drive;
  readonly commands: readonly CommandSet[];
  /** A line's stops in order, or a flight's destinations. */
  readonly calls: readonly EntityId[];
  readonly isOneWay: boolean;
  readonly pace: number;
  readonly stride: number;
  readonly aboard: readonly EntityId[];
  readonly boardedThrough?: EntityId;
  /** The first row that holds places it. */
  readonly position: readonly (Sited & { readonly stop: EntityId; readonly when?: Condition })[];
  /** Least canvas first. */
  readonly sails: readonly string[];
  readonly sailsStart: number;
  readonly sailing?: { readonly bands: readonly SailingBand[]; readonly calm: number };
}

export interface Landmark extends Sited, Cell {
  readonly room: EntityId;
}

export interface Expanse extends Sited {
  readonly width: number;
  readonly height: number;
  readonly landmarks: readonly Landmark[];
  readonly visibility?: number;
  /** The turns between drifts. */
  readonly drift?: number;
  /** The bearing that it blows from, or `NO_BEARING`. */
  readonly wind: number;
}

/** Who may come into a room, or take an exit, other than on foot. */
export interface Admission extends Sited {
  readonly vehicles: readonly EntityId[];
  readonly pushing: boolean;
}

export interface PushRoute extends Sited {
  readonly from: EntityId;
  readonly to: EntityId;
}
