import type { Site } from '../compiler/program/ids';
import type { Slot } from '../runtime/state/slots';
import type { Thing } from '../runtime/game';

/** Where a thing can be: with a holder, out of play, wherever the actor stands, or somewhere unknown. */
export type Whereabouts = Thing | 'nowhere' | 'underfoot' | 'anywhere';

/** A slot holds a value in a range: a flag, a state, a counter's range, a score. */
export interface ValueFact {
  readonly kind: 'value';
  readonly slot: Slot;
  readonly least: number;
  readonly most: number;
}

/** Clothes come off when they move, so this also speaks for `worn`. */
export interface PlaceFact {
  readonly kind: 'place';
  readonly thing: Thing;
  readonly holder: Whereabouts;
  /** Rather than at any depth. */
  readonly isDirect: boolean;
}

/** Something that can be true of a world. */
export type Fact =
  | ValueFact
  | PlaceFact
  /** The thing can be seen and handled, which depends on where it is and on all that holds it. A test may ask just that. */
  | { readonly kind: 'present'; readonly thing: Thing; readonly isAsked?: true }
  /** The thing has room for more; conceals nothing; has let go of all that it held. */
  | { readonly kind: 'space' | 'revealed' | 'emptied'; readonly thing: Thing }
  /** A room that needs light has it. */
  | { readonly kind: 'light' }
  /** True for the turn in which it happens. */
  | { readonly kind: 'event'; readonly name: string };

/**
 * How a fact bears on what needs it. Its being true `allows` or `forbids` what the player chose, or only `rewards` it.
 * Where the outcome may be unwelcome, a player could want it `either` way.
 */
export type Polarity = 'allows' | 'forbids' | 'rewards' | 'either';

export const OPPOSITE_POLARITY: Readonly<Record<Polarity, Polarity>> = {
  allows: 'forbids',
  forbids: 'allows',
  rewards: 'either',
  either: 'either',
};

export interface Need {
  readonly fact: Fact;
  readonly polarity: Polarity;
}

export const LIGHT: Fact = { kind: 'light' };

export const inRange = (slot: Slot, least: number, most: number): ValueFact => ({ kind: 'value', slot, least, most });
export const equals = (slot: Slot, value: number): ValueFact => inRange(slot, value, value);
export const anyValue = (slot: Slot): ValueFact => inRange(slot, -Infinity, Infinity);
export const heldBy = (thing: Thing, holder: Whereabouts): PlaceFact => ({
  kind: 'place',
  thing,
  holder,
  isDirect: true,
});
export const within = (thing: Thing, holder: Whereabouts): PlaceFact => ({
  kind: 'place',
  thing,
  holder,
  isDirect: false,
});
export const present = (thing: Thing): Fact => ({ kind: 'present', thing });
export const event = (name: string): Fact => ({ kind: 'event', name });

export const emitted = (name: string): Fact => event(`emit ${name}`);
export const soundPlayed = (sound: string): Fact => event(`sound ${sound}`);
export const deflectedTo = (topic: Site): Fact => event(`topic ${topic}`);
export const arrived = ({ id }: Thing): Fact => event(`arrival ${id}`);
/** A statement or a patrol has someone, or anyone, try an action. */
export const tried = (action: string, actor?: Thing): Fact => event(`action ${action} ${actor?.id ?? ''}`);

export function isAnyValue({ least, most }: ValueFact): boolean {
  return least === -Infinity && most === Infinity;
}

/** The same for all facts that are about one slot, event or quality of a thing. A thing's id is the slot of its place. */
export function subjectOf(fact: Fact): number | string {
  switch (fact.kind) {
    case 'value':
      return fact.slot;
    case 'place':
      return fact.thing.id;
    case 'event':
      return fact.name;
    case 'light':
      return fact.kind;
    default:
      return `${fact.kind} ${fact.thing.id}`;
  }
}

export function keyOf(fact: Fact): string {
  if (fact.kind === 'value') return `${fact.slot} ${fact.least} ${fact.most}`;
  if (fact.kind !== 'place') return `${subjectOf(fact)}`;
  return `${fact.thing.id} ${typeof fact.holder === 'string' ? fact.holder : fact.holder.id}`;
}

function isFloor(holder: Whereabouts): boolean {
  return holder === 'underfoot' || (typeof holder === 'object' && (holder.kind === 'room' || holder.kind === 'region'));
}

/** Whether making one fact true could make another true. */
export function overlaps(made: Fact, wanted: Fact): boolean {
  if (subjectOf(made) !== subjectOf(wanted)) return false;
  if (made.kind === 'value' && wanted.kind === 'value') return made.least <= wanted.most && wanted.least <= made.most;
  if (made.kind !== 'place' || wanted.kind !== 'place') return true;
  const holders = [made.holder, wanted.holder];
  if (made.holder === wanted.holder || holders.includes('anywhere')) return true;
  return holders.includes('underfoot') && holders.every(isFloor);
}

/** The ranges in which a value is not. */
export function outside({ slot, least, most }: ValueFact): ValueFact[] {
  return [inRange(slot, -Infinity, least - 1), inRange(slot, most + 1, Infinity)].filter(
    (range) => range.least < range.most,
  );
}
