import type { StockTrait } from '../../language/traits';

/** A thing that an action speaks of. In play it may come to nothing, as the key of a lock that has none. */
export type Term =
  /** `candidate` is each thing in turn that a list is picked from. */
  | { readonly kind: 'actor' | 'noun' | 'second' | 'player' | 'here' | 'candidate' }
  /** The door and the far room of the way that the command names. */
  | { readonly kind: 'door' | 'destination' }
  /** What the actor is aboard, and whom they are talking with. */
  | { readonly kind: 'vehicle' | 'partner' }
  /** `rival` is what the actor already wears on the same part of the body. A vehicle is boarded through its `hatch`. */
  | { readonly kind: 'holder' | 'room' | 'rival' | 'anchor' | 'hatch'; readonly of: Term }
  /** The thing that a trait names. */
  | { readonly kind: 'named'; readonly of: Term; readonly trait: StockTrait; readonly role: NamedRole }
  | { readonly kind: 'first'; readonly among: readonly Term[] };

/** The trait settings that name a thing. */
export type NamedRole = 'key' | 'tool';

export const actor: Term = { kind: 'actor' };
export const noun: Term = { kind: 'noun' };
export const second: Term = { kind: 'second' };
export const player: Term = { kind: 'player' };
/** The player's room, whoever acts. */
export const here: Term = { kind: 'here' };
export const candidate: Term = { kind: 'candidate' };
export const door: Term = { kind: 'door' };
export const destination: Term = { kind: 'destination' };
export const vehicle: Term = { kind: 'vehicle' };
export const partner: Term = { kind: 'partner' };

export const holderOf = (of: Term): Term => ({ kind: 'holder', of });
export const roomOf = (of: Term): Term => ({ kind: 'room', of });
export const rivalOf = (of: Term): Term => ({ kind: 'rival', of });
export const keyOf = (of: Term): Term => ({ kind: 'named', of, trait: 'lockable', role: 'key' });
export const anchorOf = (of: Term): Term => ({ kind: 'anchor', of });
export const hatchOf = (of: Term): Term => ({ kind: 'hatch', of });
export const toolOf = (of: Term, trait: StockTrait): Term => ({ kind: 'named', of, trait, role: 'tool' });

/** The first that comes to something. */
export const firstOf = (...among: Term[]): Term => ({ kind: 'first', among });
