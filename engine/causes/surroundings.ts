import type { Thing } from '../runtime/game';
import type { Cast } from './cast';
import { type Context, contextFor, type Footprint } from './cause';
import { factsOfLight, readCondition } from './conditions';
import { equals, type Fact, heldBy, LIGHT, present } from './facts';

/** What the facts that no slot holds come down to. */

export function isLight({ traits }: Thing): boolean {
  return (traits['light-source'] ?? traits.flammable) !== undefined;
}

function noteLight(context: Context): void {
  const { cast, notes } = context;
  const darkRooms = cast.rooms.filter(({ needsLight }) => needsLight);
  for (const room of darkRooms) readCondition({ ...context, it: [room] }, room.traits.dark?.while);
  for (const thing of darkRooms.length > 0 ? cast.game.things : []) {
    const isWorn = thing.traits['night-vision'] !== undefined && thing.worn >= 0;
    if (isLight(thing) || isWorn) notes.need(present(thing), 'allows');
    for (const fact of isWorn ? [equals(thing.worn, 1)] : factsOfLight(thing)) notes.need(fact, 'allows');
  }
}

/** A thing is brought along, found or uncovered, and what it may hold is got at. */
function notePresence({ cast, notes }: Context, thing: Thing): void {
  const holder = cast.declaredHolder(thing);
  const facts: Fact[] = [LIGHT];
  if (holder) facts.push(present(holder));
  if (!thing.fixed) facts.push(...cast.players.map((player) => heldBy(thing, player)));
  if (thing.concealed >= 0) facts.push(equals(thing.concealed, 0));
  if (thing.open >= 0) facts.push(equals(thing.open, 1));
  if (thing.kind === 'person' && !cast.players.includes(thing)) facts.push({ kind: 'emptied', thing });
  if (thing.entity.capacity !== undefined) facts.push({ kind: 'space', thing });
  for (const fact of facts) notes.need(fact, 'allows');
}

/** The facts that help to make one true. There are none for a fact that causes make directly. */
export function supportsOf(cast: Cast, fact: Fact): Footprint {
  const context = contextFor(cast);
  if (fact.kind === 'light') noteLight(context);
  if (fact.kind === 'present') notePresence(context, fact.thing);
  if (fact.kind === 'space' && !cast.players.includes(fact.thing))
    for (const thing of cast.game.things)
      if (cast.declaredHolder(thing) === fact.thing) context.notes.need(present(thing), 'allows');
  return context.notes.footprint;
}
