import type { FormId, PlayedForm, Rows as FormRows } from '../../language/forms';
import type { CHARACTER_STATEMENTS, CHARACTER_TESTS } from '../../language/forms/characters';
import type { CONVERSATION_STATEMENTS, CONVERSATION_TESTS, IS_TESTS } from '../../language/forms/conversations';
import type { CONDITIONS, GENERAL_CONDITIONS } from '../../language/forms/conditions';
import type { EXPANSE_TESTS } from '../../language/forms/expanses';
import type { VEHICLE_TESTS } from '../../language/forms/vehicles';
import type { ConditionId, EntityId, ScoreId, Sited, TimerId } from './ids';
import type { NamedValue, Value } from './value';

/** What each type of hole holds in a program. The rest keep their text: a phrase is its key, a state its name. */
interface LoweredTypes {
  number: number;
  entity: EntityId;
  score: ScoreId;
  timer: TimerId;
  'named-condition': ConditionId;
  subject: Value;
  place: Value;
  counter: Value;
  value: Value;
  inline: NamedValue;
  condition: Condition;
  requirement: Condition;
}

type Item<S> = S extends { type: 'choice'; words: readonly (infer W)[] }
  ? W
  : S extends { type: infer T extends keyof LoweredTypes }
    ? LoweredTypes[T]
    : string;
type Lowered<S> = S extends { list: string } ? readonly Item<S>[] : Item<S>;
// An inline `not` becomes a `not` around the whole condition, so no handler sees one.
type Holes<H> = { readonly [K in keyof H as H[K] extends { optional: true } ? never : K]: Lowered<H[K]> } & {
  readonly [K in Exclude<keyof H, 'not'> as H[K] extends { optional: true } ? K : never]?: Lowered<H[K]>;
};
type EachFormsHoles = { [F in FormId]: Holes<FormRows[F]['holes']> };
type EachFormsLine = { [F in FormId]: Sited & { readonly kind: F } & EachFormsHoles[F] };
interface HolesByForm extends EachFormsHoles {}
interface LinesByForm extends EachFormsLine {}

/** A form's holes, as a program holds them. */
export type LoweredHoles<F extends FormId> = HolesByForm[F];

/** The same with its kind and site, which is all there is to most statements and conditions. */
export type LoweredLine<F extends FormId> = LinesByForm[F];

type Rows<T extends Record<string, { holes: object }>> = {
  [K in keyof T]: Sited & { readonly kind: K } & Holes<T[K]['holes']>;
}[keyof T];

interface Junction extends Sited {
  readonly kind: 'and' | 'or';
  readonly parts: readonly Condition[];
}

interface Negation extends Sited {
  readonly kind: 'not';
  readonly part: Condition;
}

/** Stands for a test of something that is kept but not simulated. It never holds. */
interface Unsimulated extends Sited {
  readonly kind: 'unsimulated';
}

/** One member for each row of the table, with a field for each hole. A bare story state is lowered to `is`. */
export type SingleTest = Rows<typeof CONDITIONS & typeof GENERAL_CONDITIONS> | CastTest | TransportTest | Unsimulated;

/** The tests and statements of vehicles and expanses. */
export type TransportTest = Rows<typeof VEHICLE_TESTS & Omit<typeof EXPANSE_TESTS, 'sails-are'>> | SailsTest;
export type TransportStatement = LoweredLine<'send'> | Driving | Trimming;

interface SailsTest extends Sited {
  readonly kind: 'sails-are';
  readonly subject: Value;
  readonly setting: string;
}

/** `set the Dunes' landing to the Oasis`. */
interface Relanding extends Sited {
  readonly kind: 'set-landing';
  readonly region: EntityId;
  readonly room: EntityId;
  readonly when?: Condition;
}

/** The tests and statements of the character layer. */
export type CastTest = Rows<typeof CHARACTER_TESTS & typeof CONVERSATION_TESTS & typeof IS_TESTS>;
export type CastStatement = LoweredLine<keyof typeof CHARACTER_STATEMENTS | keyof typeof CONVERSATION_STATEMENTS>;

export type Condition = SingleTest | Junction | Negation;

export interface Branch extends Sited {
  readonly body: readonly Statement[];
}

export interface Case extends Branch {
  readonly value: string;
}

interface BlockBodies {
  'select-on': { readonly cases: readonly Case[] };
  select: { readonly alternatives: readonly Branch[] };
  ordinal: { readonly body: readonly Statement[] };
  each: { readonly body: readonly Statement[] };
}

type Blocks = { [K in keyof BlockBodies]: LoweredLine<K> & BlockBodies[K] }[keyof BlockBodies];

/** `Bo opens the gate`, matched to an action's grammar. */
export interface Act extends Sited {
  readonly kind: 'act';
  readonly actor: Value;
  readonly action: string;
  /** By the names of the grammar's slots. A direction is a word. */
  readonly slots: readonly NamedValue[];
  readonly when?: Condition;
}

export type PhraseStatement = LoweredLine<'phrase'> & {
  /** For a modelled person's line, which they remember having said. One that `discharges` clears their conscience. */
  readonly line?: 'plain' | 'discharges';
};

/** One member for each row of the table, with a field for each hole. */
export type Statement =
  | LoweredLine<Exclude<PlayedForm, keyof BlockBodies | 'act' | 'phrase'>>
  | Blocks
  | Act
  | PhraseStatement
  | Driving
  | Trimming
  | Relanding;

/** Narrows a union to one kind, for maps that have a handler for every kind. */
export type OfKind<U extends { kind: string }, K extends U['kind']> = U & { readonly kind: K };

export interface ActionTrigger {
  readonly kind: 'action';
  readonly phase: 'on' | 'after';
  /** A stock or story action. On a room or region, `entering` and `leaving` mean arriving and departing. */
  readonly action: string;
  /** Who must be acting. Chord 3.3 names nobody. `it` is the owner's own act. */
  readonly actor?: Value;
  /** From `anything as the <role>`: the part that the owner plays, in place of being the direct object. */
  readonly role?: string;
  /** From Chord 4's `giving to Bo`. */
  readonly second?: Value;
}

export type Trigger =
  | ActionTrigger
  | { readonly kind: 'every-turn' }
  | { readonly kind: 'timer'; readonly timer: TimerId }
  | { readonly kind: 'moves'; readonly who: Value }
  | { readonly kind: 'hearing'; readonly sound: string };

export interface Rule extends Branch {
  readonly trigger: Trigger;
  readonly while?: Condition;
  readonly once: boolean;
  /** Places a trait's rule against another trait's on the same thing. */
  readonly order?: { readonly relation: 'before' | 'after'; readonly trait: string };
}

/** `start` or `stop`, of a vehicle. */
interface Driving extends Sited {
  readonly kind: 'drive';
  readonly verb: 'start' | 'stop';
  readonly vehicle: EntityId;
  readonly bearing?: number;
  readonly when?: Condition;
}

/** `set` of an expanse's wind, to a bearing, or of a vehicle's sails, to the index of a setting. */
interface Trimming extends Sited {
  readonly kind: 'trim';
  readonly entity: EntityId;
  readonly value: number;
  readonly when?: Condition;
}
