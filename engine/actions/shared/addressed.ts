import { actor, exists, not, type Party, partner, roomOf } from '../vocabulary';

/** For an action that names nothing. */
export const THE_ROOM: readonly Party[] = [{ thing: roomOf(actor) }];

/** A word goes to whoever the actor is talking with, or else to the room. */
export const PARTNER_OR_ROOM: readonly Party[] = [
  { thing: partner },
  { thing: roomOf(actor), when: not(exists(partner)) },
];
