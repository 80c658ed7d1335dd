import type { StockTrait, TraitTable } from '../../language/traits';
import type { Direction, Kind, StartingState, Strategy } from '../../language/words';
import type { EntityId, Sited, TraitId } from './ids';
import type { Branch, Condition, Rule } from './rules';
import type { Prose } from './text';
import type { Admission, Cell, Expanse, PushRoute, Vehicle } from './transport';
import type { NamedValue } from './value';

interface SettingTypes {
  entity: EntityId;
  entities: readonly EntityId[];
  rooms: readonly EntityId[];
  number: number;
  text: string;
  boolean: boolean;
  word: string;
}

type Settings<S> = {
  readonly [K in keyof S]?: S[K] extends { type: infer T extends keyof SettingTypes } ? SettingTypes[T] : never;
};

export interface TraitUse extends Sited {
  readonly while?: Condition;
}

/** The stock traits as written, with the settings that were given. Defaults, and what a kind implies, are the runtime's. */
export type StockTraits = { readonly [T in StockTrait]?: TraitUse & Settings<TraitTable[T]['settings']> };

export interface StoryTraitUse extends TraitUse {
  readonly trait: TraitId;
  readonly data: readonly NamedValue[];
}

/** One `states` line. Unless it is reversible, nothing goes back to an earlier state of the line. */
export interface StateSet extends Sited {
  readonly names: readonly string[];
  readonly reversible: boolean;
}

export interface Placement extends Sited {
  readonly relation: 'in' | 'on' | 'carried' | 'worn';
  readonly holder: EntityId;
  /** In an expanse. */
  readonly cell?: Cell;
}

export interface Exit extends Sited {
  readonly direction: Direction;
  readonly to: EntityId;
  readonly door?: EntityId;
  /** The return way of an exit written in the other room, whose site this has. */
  readonly inferred: boolean;
  readonly oneWay?: true;
  /** The exit does not exist otherwise. */
  readonly while?: Condition;
  /** It leads from a room aboard to wherever the vehicle is. `to` is then the room itself. */
  readonly isOutside?: true;
  readonly admits?: Admission;
}

export interface Barrier extends Sited {
  readonly kind: 'blocked' | 'deadly';
  readonly while?: Condition;
  readonly phrase: string;
}

/** Chord 4's one-way exit by command. */
export interface Passage extends Sited {
  readonly to: EntityId;
  readonly isOutside?: true;
  readonly door?: EntityId;
  readonly patterns: readonly string[];
  readonly while?: Condition;
  readonly barriers: readonly Barrier[];
}

export interface Topic extends Branch {
  /** A topic is about an entity, or has quoted spellings. */
  readonly entity?: EntityId;
  readonly spellings: readonly string[];
  /** In a translation, its spellings there. It is listed as the first. */
  readonly shown?: readonly string[];
}

/** An entity's name in a translation, which has no rule for its articles. */
export interface ShownName {
  readonly name: string;
  readonly definite: string;
  readonly indefinite: string;
  /** Other words that can be typed or tapped for it. */
  readonly others: readonly string[];
}

export interface Entity extends Sited {
  /** As declared, without its article. Chord 3.3's player is `player`. */
  readonly name: string;
  readonly article?: string;
  /** What players read in a translation. Saves and dice go by `name`, so that never changes. */
  readonly shown?: ShownName;
  /** In a translation, its descriptions as the story has them. The parser goes by their words. */
  readonly originalProse?: string;
  readonly aliases: readonly string[];
  /** A vehicle is lowered to what it is entered as, and an expanse to a room. `kindAsWritten` tells them apart. */
  readonly kind: Kind;
  readonly pronouns?: string;
  readonly traits: StockTraits;
  readonly storyTraits: readonly StoryTraitUse[];
  readonly starts: readonly StartingState[];
  readonly capacity?: number;
  readonly maxWeight?: number;
  /** Its own line, then those of its story traits. It is in one state of them all at a time, at first the first. */
  readonly states: readonly StateSet[];
  /** Absent for rooms, regions and doors, and for what starts out of play. */
  readonly place?: Placement;
  /** The further rooms or regions in which a backdrop is present. */
  readonly alsoIn?: readonly EntityId[];
  /** The region that directly holds this room or region; the site is the line that says so. */
  readonly region?: Sited & { readonly entity: EntityId };
  /** Where a move to this region ends. */
  readonly landing?: Sited & {
    readonly rooms: readonly EntityId[];
    readonly strategy?: Strategy;
    /** The rooms that statements set it to. */
    readonly later?: readonly EntityId[];
  };
  readonly vehicle?: Vehicle;
  readonly expanse?: Expanse;
  readonly admits?: Admission;
  readonly pushRoutes?: readonly PushRoute[];
  /** How many cells of an expanse are seen from it, or through it. */
  readonly sight?: number;
  readonly seenFromAfar?: Prose;
  /** A door's rooms, the declaring one first. */
  readonly sides?: readonly [EntityId, EntityId];
  readonly exits: readonly Exit[];
  /** A deadly one with no direction is the room itself. */
  readonly barriers: readonly (Barrier & { readonly direction?: Direction })[];
  readonly passages?: readonly Passage[];
  /** The first that applies replaces a room's name. */
  readonly headings?: readonly (Prose & { readonly while?: Condition })[];
  readonly description?: Prose;
  readonly firstTime?: Prose;
  readonly rules: readonly Rule[];
  readonly topics: readonly Topic[];
}

/** “the lamp”, whichever article it was declared with, and “Ada” as she is. */
export function definiteName(entity: Entity | undefined): string {
  return entity?.article ? `the ${entity.name}` : (entity?.name ?? '');
}

export function isPortable({ kind, traits, vehicle }: Entity): boolean {
  return !traits.scenery && !vehicle && (kind === 'thing' || kind === 'container' || kind === 'supporter');
}

export function kindAsWritten({ kind, vehicle, expanse }: Entity): Kind {
  if (vehicle) return 'vehicle';
  return expanse ? 'expanse' : kind;
}
